package tichusetup

import (
	"cmp"
	"slices"
	"strings"

	"tichu-bowl/internal/locale"
	"tichu-bowl/internal/record"
	"tichu-bowl/internal/skill"
	"tichu-bowl/tichu"
)

// Seating fills the seats that people leave with computer players, each of its level.
func Seating(lang locale.Lang, people []string, levels []skill.Level) (players record.Players, computers record.Computers) {
	spare := slices.DeleteFunc(strings.Fields(lang.T("table.computer-names")), func(name string) bool {
		return slices.ContainsFunc(people, func(person string) bool { return strings.EqualFold(person, name) })
	})
	copy(players[:], people)
	for seat := len(people); seat < len(players); seat++ {
		players[seat], computers[seat] = spare[seat-len(people)], levels[seat-len(people)]
	}
	return players, computers
}

// Remembered returns the rules, the direction and the other choices of the last game.
func (e Env) Remembered() record.Header {
	rules, err := tichu.ParseRules(e.Settings.TichuRules)
	if err != nil {
		rules = tichu.House()
	}
	return record.Header{Rules: rules, Clockwise: e.Settings.Clockwise, NoHints: e.Settings.NoHints, Skipping: e.Settings.Skipping}
}

// Levels returns a level for each of three computer players: the one given or,
// if that is empty, those of the last game.
func (e Env) Levels(given skill.Level) []skill.Level {
	levels := slices.Repeat([]skill.Level{cmp.Or(given, skill.Strong)}, int(tichu.Seats)-1)
	for i, level := range e.Settings.Levels {
		if given == "" && i < len(levels) && slices.Contains(skill.Levels(), skill.Level(level)) {
			levels[i] = skill.Level(level)
		}
	}
	return levels
}
