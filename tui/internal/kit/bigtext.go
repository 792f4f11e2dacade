package kit

import (
	"image"
	"strings"
)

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
			for column, block := range font[at*(bigColumns+1):][:bigColumns] {
				if to := c.origin.Add(image.Pt(x+i*(bigColumns+1)+column, y+row)); to.In(c.clip) {
					c.grid.set(to, glyph(block), span.Style)
				}
			}
		}
	}
}

// HasBig says whether Big can draw all of a text.
func HasBig(s string) bool { return strings.Trim(s, bigCharacters) == "" }
