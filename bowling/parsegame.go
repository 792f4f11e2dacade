package bowling

import "strings"

// ParseGame reads a whole or partial game: items split by spaces, commas,
// semicolons or bars, in any letter case.
//
// If every item is F or a whole number from 0 to 10, each is a ball:
// "10 7 3 9 0". Otherwise each character is a ball, in marks: "X 7/ 9-", with
// "S8", "(8)" or "⑧" for a split. Text without items is a game not yet begun.
func ParseGame(text string, scoring Scoring) (Game, error) {
	g := NewGame(scoring)
	counts := allCounts(text)
	for item := range strings.FieldsFuncSeq(text, isSeparator) {
		var err error
		if counts {
			ball, _ := readCount(item)
			err = g.roll(ball)
		} else {
			err = g.rollMarks(item)
		}
		if err != nil {
			return NewGame(scoring), err
		}
	}
	return g, nil
}

func allCounts(text string) bool {
	for item := range strings.FieldsFuncSeq(text, isSeparator) {
		if _, ok := readCount(item); !ok {
			return false
		}
	}
	return true
}

func readCount(item string) (Ball, bool) {
	if item == "F" || item == "f" {
		return Ball{Foul: true}, true
	}
	pins, ok := wholeNumber(item)
	return Ball{Pins: pins}, ok
}

func (g *Game) rollMarks(item string) error {
	if item == "10" && g.done < GameFrames {
		return g.refuse(AmbiguousTen)
	}
	for item != "" {
		ball, rest, err := g.readMark(item)
		if err != nil {
			return err
		}
		// With fewer pins standing, as in "810", the digits cannot mean ten.
		ten := item[len(item)-len(rest)-1] == '1' && strings.HasPrefix(rest, "0")
		if ten && g.standing() == RackPins {
			return g.refuse(AmbiguousTen)
		}
		if err := g.roll(ball); err != nil {
			return err
		}
		item = rest
	}
	return nil
}
