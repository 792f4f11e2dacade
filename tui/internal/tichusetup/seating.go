package tichusetup

import (
	"cmp"
	"slices"
	"strings"

	"tichu-bowl/internal/locale"
	"tichu-bowl/internal/record"
	"tichu-bowl/internal/skill"
	"tichu-bowl/internal/store"
	"tichu-bowl/tichu"
	"tichu-bowl/tui/internal/kit"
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

// Remembered returns the rules, the direction and the hints of the last game.
func (e Env) Remembered() record.Header {
	rules, err := tichu.ParseRules(e.Settings.TichuRules)
	if err != nil {
		rules = tichu.House()
	}
	return record.Header{Rules: rules, Clockwise: e.Settings.Clockwise, NoHints: e.Settings.NoHints}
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

// PlayNow deals a game for one person and three computer players.
func (e Env) PlayNow() kit.Screen {
	header, name := e.Remembered(), e.T("table.player")
	if last, err := record.ParseNames(strings.Join(e.Settings.TichuNames, ",")); err == nil {
		name = last[0]
	}
	header.Players, header.Computers = Seating(e.Lang, []string{name}, e.Levels(""))
	return e.Start(header)
}

// OwnName returns the name that this machine's player has given, or nothing.
func (e Env) OwnName() string {
	if names, err := record.ParseNames(e.Settings.OwnName); err == nil {
		return names[0]
	}
	return ""
}

// RememberOwnName keeps the name of this machine's player.
func (e Env) RememberOwnName(name string) {
	e.Settings.Remember("own-name", func(s *store.Settings) { s.OwnName = name })
}
