package kit

import "strings"

// BigRows is the height of big text, and bigColumns the width of one of its characters.
const BigRows, bigColumns = 3, 3

// bigCharacters are in the order of bigFont's columns.
const bigCharacters = "0123456789/-_ABCDEFGHIJKLMNOPQRSTUVWXYZ"

var bigFont = [BigRows][]rune{
	[]rune("█▀█ ▄█  ▀▀█ ▀▀█ █ █ █▀▀ █▀▀ ▀▀█ █▀█ █▀█   █         ▄▀▄ █▀▄ █▀▀ █▀▄ █▀▀ █▀▀ █▀▀ █ █ ▀█▀   █ █ █ █   █▄█ █▀█ ▄▀▄ █▀█ █▀█ █▀▄ ▄▀▀ ▀█▀ █ █ █ █ █ █ █ █ █ █ ▀▀█"),
	[]rune("█ █  █  █▀▀  ▀█ ▀▀█ ▀▀█ █▀█   █ █▀█ ▀▀█ ▄▀  ▀▀▀     █▀█ █▀▄ █   █ █ █▀  █▀  █ █ █▀█  █  ▄ █ █▀▄ █   █▀█ █ █ █ █ █▀▀ █▄█ █▀▄  ▀▄  █  █ █ █ █ ███ ▄▀▄  █  ▄▀ "),
	[]rune("▀▀▀ ▀▀▀ ▀▀▀ ▀▀▀   ▀ ▀▀▀ ▀▀▀   ▀ ▀▀▀ ▀▀▀ ▀       ▀▀▀ ▀ ▀ ▀▀  ▀▀▀ ▀▀  ▀▀▀ ▀   ▀▀▀ ▀ ▀ ▀▀▀ ▀▀▀ ▀ ▀ ▀▀▀ ▀ ▀ ▀ ▀  ▀  ▀     ▀ ▀ ▀ ▀▀   ▀  ▀▀▀  ▀  ▀ ▀ ▀ ▀  ▀  ▀▀▀"),
}

// BigWidth returns the columns that so many big characters take.
func BigWidth(characters int) int { return characters*(bigColumns+1) - 1 }

// Big draws digits, capitals and bowling marks in half blocks, for a painted theme. Other characters leave a gap.
func (c Canvas) Big(x, y int, span Span) {
	for i, character := range []rune(span.Text) {
		at := strings.IndexRune(bigCharacters, character)
		if at < 0 {
			continue
		}
		for row, font := range bigFont {
			c.Text(x+i*(bigColumns+1), y+row, span.Style.Of(string(font[at*(bigColumns+1):][:bigColumns])))
		}
	}
}

// HasBig says whether Big can draw all of a text.
func HasBig(s string) bool { return strings.Trim(s, bigCharacters) == "" }
