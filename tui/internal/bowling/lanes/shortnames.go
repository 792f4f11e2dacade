package lanes

import (
	"slices"
	"strings"

	"tichu-bowl/bowling"
	"tichu-bowl/internal/text"
)

// name returns what the board calls a bowler in a sentence.
func (s *scoreboard) name(bowler bowling.Entrant) string { return s.nameWithin(bowler, wideNames) }

// nameWithin gives a league's bowler as much of their name as fits and is theirs alone on the board.
func (s *scoreboard) nameWithin(bowler bowling.Entrant, width int) string {
	switch {
	case s.options.single != nil:
		return s.options.single.Bowler
	case s.options.league == nil:
		return bowler.Initials
	}
	others := s.keeper.Match().Bowlers()
	for _, name := range shortNames(bowler.Name) {
		shared := func(other bowling.Bowler) bool {
			return other.Name != bowler.Name && slices.Contains(shortNames(other.Name), name)
		}
		if text.Width(name) <= width && (name == bowler.Name || !slices.ContainsFunc(others, shared)) {
			return name
		}
	}
	return bowler.Initials
}

// shortNames returns "Ann Lee", "Ann L", "Ann" and "Lee".
func shortNames(name string) []string {
	words := strings.Fields(name)
	if len(words) < 2 {
		return words
	}
	first, last := words[0], words[len(words)-1]
	return []string{name, first + " " + string([]rune(last)[0]), first, last}
}
