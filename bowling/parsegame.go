package bowling

import (
	"errors"
	"strings"
	"unicode/utf8"
)

// ParseGame reads a whole or partial game: items split by spaces, commas,
// semicolons or bars, in any letter case.
//
// If every item is F or a whole number from 0 to 10, each is a ball:
// "10 7 3 9 0". Otherwise each character is a ball, in marks: "X 7/ 9-", with
// "S8", "(8)" or "⑧" for a split. An item with a hyphen between its balls is a
// frame, "7-2 X 6-3", and is refused where it fits as marks too. Text without
// items is a game not yet begun.
func ParseGame(text string, scoring Scoring) (Game, error) {
	if allCounts(text) {
		return parseCounts(text, scoring)
	}
	g, err := parseMarks(text, scoring)
	if err != nil && meantAsCounts(text) {
		return parseCounts(text, scoring)
	}
	return g, err
}

func parseCounts(text string, scoring Scoring) (Game, error) {
	g := NewGame(scoring)
	for item := range strings.FieldsFuncSeq(text, isSeparator) {
		ball, ok := readCount(item)
		if !ok && !g.Finished() {
			return NewGame(scoring), g.refuseCount(item)
		}
		if err := g.roll(ball); err != nil {
			return NewGame(scoring), err
		}
	}
	return g, nil
}

func parseMarks(text string, scoring Scoring) (Game, error) {
	g := NewGame(scoring)
	frames := hyphens{alone: !strings.ContainsFunc(strings.TrimFunc(text, isSeparator), isSeparator)}
	for item := range strings.FieldsFuncSeq(text, isSeparator) {
		var err error
		if hyphenated(item) {
			err = frames.roll(&g, item)
		} else {
			err = g.rollMarks(item)
		}
		if err != nil {
			return NewGame(scoring), err
		}
	}
	return g, nil
}

// meantAsCounts says whether a game that fails as marks is counts with a typo,
// such as "10 11", so that the refusal should name the typo.
func meantAsCounts(text string) bool {
	var tens, others, typos int
	for item := range strings.FieldsFuncSeq(text, isSeparator) {
		switch ball, ok := readCount(item); {
		case ok && ball.Pins == RackPins:
			tens++
		case ok:
			others++
		case new(Game).refuseCount(item) != nil:
			typos++
		default:
			return false
		}
	}
	// Tens prove little: "10 10 72 81" is frames.
	return typos == 1 && tens > 0 || others >= typos && others > 0
}

// refuseCount says why an item that is no count cannot be a ball. It returns nil
// for marks.
func (g *Game) refuseCount(item string) error {
	first, size := utf8.DecodeRuneInString(item)
	switch {
	case isPositive(item):
		return Refusal{Reason: OverTen, Text: item, Frame: g.frame()}
	case isDash(first) && isPositive(item[size:]):
		return g.refuse(BelowZero)
	}
	err := new(Game).rollMarks(item)
	if refusal, ok := errors.AsType[Refusal](err); ok && refusal.Reason == NotABall {
		return err
	}
	return nil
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
