package season

import (
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"tichu-bowl/bowling"
	"tichu-bowl/bowling/league"
	"tichu-bowl/internal/alias"
)

const alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"

// Put is PutBowler for what was typed. A bowler without initials gets some from their name.
func (l *League) Put(id league.BowlerID, bowler league.Bowler) (league.BowlerID, error) {
	bowler.Name, bowler.Initials = alias.Tidy(bowler.Name), alias.Tidy(bowler.Initials)
	if bowler.Initials == "" {
		bowler.Initials = suggestInitials(bowler.Name, func(initials string) bool {
			holder := l.FindInitials(initials)
			return holder != league.Nobody && holder != id
		})
	}
	return l.PutBowler(id, bowler)
}

// suggestInitials gives the first letters of a name's words, or the start of its one
// word. If those are taken, it tries the name's other letters and then any.
func suggestInitials(name string, taken func(string) bool) string {
	var firsts, letters []rune
	for word := range strings.FieldsSeq(strings.ToUpper(name)) {
		if usable := initialLetters(word); len(usable) > 0 {
			firsts, letters = append(firsts, usable[0]), append(letters, usable...)
		}
	}
	// A Korean name is a few syllables, however it is spaced.
	if len(firsts) < 2 || firsts[0] > 'Z' {
		firsts = letters
	}
	firsts = firsts[:min(len(firsts), bowling.MaxInitials)]
	if len(firsts) > 0 && !taken(string(firsts)) {
		return string(firsts)
	}
	stems := []string{string(firsts[:min(len(firsts), bowling.MaxInitials-1)])}
	for _, first := range alphabet {
		for _, second := range alphabet {
			stems = append(stems, string(first)+string(second))
		}
	}
	slices.Reverse(letters)
	for _, stem := range stems {
		for _, last := range append(slices.Clip(letters), []rune(alphabet)...) {
			if initials := stem + string(last); !taken(initials) {
				return initials
			}
		}
	}
	return ""
}

// initialLetters returns the letters of a word that initials may hold, without their accents.
func initialLetters(word string) (letters []rune) {
	for _, r := range word {
		for _, letter := range []rune{r, []rune(norm.NFD.String(string(r)))[0]} {
			if _, err := bowling.ParseInitials(string(letter)); err == nil {
				letters = append(letters, letter)
				break
			}
		}
	}
	return letters
}
