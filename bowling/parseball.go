package bowling

import (
	"strings"
	"unicode/utf8"
)

// ParseBall reads one ball typed at the scoreboard: 0 to 10 or a single mark.
// The ball it returns is one that the game accepts.
func ParseBall(text string, game Game) (Ball, error) {
	ball, err := game.readBall(strings.TrimSpace(text))
	if err == nil {
		err = game.check(ball)
	}
	if err != nil {
		return Ball{}, err
	}
	return ball, nil
}

func (g *Game) readBall(text string) (Ball, error) {
	if text == "" {
		return Ball{}, Refusal{Reason: NoBall}
	}
	if pins, ok := wholeNumber(text); ok {
		return Ball{Pins: pins}, nil
	}
	// Any number out of range stands in for the one typed, which may overflow.
	if isPositive(text) {
		return Ball{Pins: RackPins + 1}, nil
	}
	first, size := utf8.DecodeRuneInString(text)
	if isDash(first) && isPositive(text[size:]) {
		return Ball{Pins: -1}, nil
	}
	ball, rest, err := g.readMark(text)
	if text != "/" && (err != nil || rest != "") {
		return Ball{}, Refusal{Reason: NotABall, Text: text}
	}
	return ball, err
}

// isPositive says whether text is digits that do not start with 0.
func isPositive(text string) bool {
	return text != "" && text[0] != '0' && strings.TrimLeftFunc(text, isDigit) == ""
}
