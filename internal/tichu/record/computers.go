package record

import (
	"cmp"
	"slices"
	"strings"

	"tichu-bowl/internal/locale"
	"tichu-bowl/tichu"
)

// Seating fills the seats that people leave with computer players, each of its level.
func Seating(lang locale.Lang, people []string, levels []Level) (players Players, computers Computers) {
	spare := slices.DeleteFunc(strings.Fields(lang.T("table.computer-names")), func(name string) bool {
		return slices.ContainsFunc(people, func(person string) bool { return strings.EqualFold(person, name) })
	})
	copy(players[:], people)
	for seat := len(people); seat < len(players); seat++ {
		players[seat], computers[seat] = spare[seat-len(people)], levels[seat-len(people)]
	}
	return players, computers
}

// LevelsOr returns a level for each of three computer players: the one given or, if that
// is empty, those that the settings remember.
func LevelsOr(given Level, remembered []string) []Level {
	levels := slices.Repeat([]Level{cmp.Or(given, Strong)}, int(tichu.Seats)-1)
	for i, level := range remembered {
		if given == "" && i < len(levels) && slices.Contains(Levels(), Level(level)) {
			levels[i] = Level(level)
		}
	}
	return levels
}
