package bowling

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// readMark reads the ball that text starts with, and returns the rest of text.
// It leaves to roll the question of whether that ball is possible.
func (g *Game) readMark(text string) (Ball, string, error) {
	r, size := utf8.DecodeRuneInString(text)
	rest := text[size:]
	switch {
	case isDigit(r):
		return Ball{Pins: int(r - '0')}, rest, nil
	case isDash(r):
		return Ball{}, rest, nil
	case r == '/' && !g.second && g.done < GameFrames:
		return Ball{}, "", g.refuse(SpareOnFirst)
	case r == '/':
		return Ball{Pins: g.standing()}, rest, nil
	case isCross(r):
		return Ball{Pins: RackPins}, rest, nil
	case r == 'F' || r == 'f':
		return Ball{Foul: true}, rest, nil
	case r >= '①' && r <= '⑩':
		return Ball{Pins: int(r-'①') + 1, Split: true}, rest, nil
	case (r == 'S' || r == 's') && rest != "" && isDigit(rune(rest[0])):
		return Ball{Pins: int(rest[0] - '0'), Split: true}, rest[1:], nil
	case r == '(':
		count, after, closed := strings.Cut(rest, ")")
		if pins, ok := wholeNumber(count); ok && closed {
			return Ball{Pins: pins, Split: true}, after, nil
		}
	}
	return Ball{}, "", Refusal{Reason: NotABall, Text: text[:size]}
}

// wholeNumber reads 0 to 10 in their plain spelling alone, since "05" and "-1"
// are two marks each.
func wholeNumber(text string) (n int, ok bool) {
	if len(text) == 1 && isDigit(rune(text[0])) {
		return int(text[0] - '0'), true
	}
	return RackPins, text == "10"
}

func isDigit(r rune) bool { return r >= '0' && r <= '9' }

func isSeparator(r rune) bool {
	if r < utf8.RuneSelf {
		return r == ' ' || r == ',' || r == ';' || r == '|' || r >= '\t' && r <= '\r'
	}
	return r == '│' || unicode.IsSpace(r)
}

// isDash takes what word processors make of a hyphen, the minus sign, and the
// Korean vowel that is commonly typed for a dash.
func isDash(r rune) bool { return r == '-' || r >= '‐' && r <= '―' || r == '−' || r == 'ㅡ' }

func isCross(r rune) bool {
	switch r {
	case 'X', 'x', '×', '✕', '✖', '⨯':
		return true
	}
	return false
}
