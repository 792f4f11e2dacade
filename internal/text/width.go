package text

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/charmbracelet/x/ansi"
)

// Grapheme returns the first character of s as a reader sees it, with its marks
// and joined parts, and the columns that it takes. Suits and box lines take one
// in every locale. What takes none, such as a control character, must not be drawn.
func Grapheme(s string) (grapheme string, columns int) {
	r, size := utf8.DecodeRuneInString(s)
	if columns = commonWidth(r); columns > 0 {
		next, _ := utf8.DecodeRuneInString(s[size:])
		if size == len(s) || commonWidth(next) > 0 {
			return s[:size], columns
		}
	} else if size == 0 || isControl(r) {
		return s[:size], 0
	}
	grapheme, columns = ansi.FirstGraphemeCluster(s, ansi.GraphemeWidth)
	if !utf8.ValidString(grapheme) {
		return s[:size], ansi.StringWidth(string(r))
	}
	return grapheme, columns
}

// commonWidth is the width of the runes that make up nearly all of a frame, and
// zero for the rest. No two of them join, which spares the search for a grapheme's end.
func commonWidth(r rune) int {
	switch {
	case r >= ' ' && r <= '~', r >= '─' && r <= '▟':
		return 1
	case r >= '가' && r <= '힣':
		return 2
	}
	return 0
}

func isControl(r rune) bool {
	return unicode.In(r, unicode.Cc, unicode.Bidi_Control, unicode.Zl, unicode.Zp)
}

// Width returns the columns that s takes. An escape sequence is not skipped:
// all of it but the control character is drawn as text.
func Width(s string) int {
	total := 0
	for s != "" {
		grapheme, columns := Grapheme(s)
		s, total = s[len(grapheme):], total+columns
	}
	return total
}

// Printable drops the control characters of s and replaces its invalid bytes, so
// that a library which heeds escape sequences finds none in it.
func Printable(s string) string {
	return strings.Map(func(r rune) rune {
		if isControl(r) {
			return -1
		}
		return r
	}, s)
}

// Pad adds spaces to make s as wide as columns.
func Pad(s string, columns int) string { return s + strings.Repeat(" ", max(0, columns-Width(s))) }

// PadLeft is Pad for text set to the right.
func PadLeft(s string, columns int) string { return strings.Repeat(" ", max(0, columns-Width(s))) + s }

// Truncate shortens s to columns, ending it with an ellipsis if it was longer.
func Truncate(s string, columns int) string {
	if Width(s) <= columns {
		return s
	}
	if columns < 1 {
		return ""
	}
	return s[:fit(s, columns-1)] + "…"
}

// TruncateMiddle is Truncate for text whose end matters as much as its start.
func TruncateMiddle(s string, columns int) string {
	excess := Width(s) - columns
	if excess <= 0 || columns < 3 {
		return Truncate(s, columns)
	}
	head := fit(s, columns/3)
	tail := s[head:]
	// Two more columns go: one for the ellipsis, one in case a wide character straddles the cut.
	return s[:head] + "…" + tail[fit(tail, excess+2):]
}

// fit returns how many bytes of s fit into columns. ansi.Truncate can overshoot
// where a mark follows an ASCII character.
func fit(s string, columns int) int {
	for at := 0; at < len(s); {
		grapheme, width := Grapheme(s[at:])
		if width > columns {
			return at
		}
		at, columns = at+len(grapheme), columns-width
	}
	return len(s)
}

// Wrap breaks s into lines of at most columns, at spaces where it can.
// ansi.Wrap would also break after every hyphen, as in "Mina(A-L)" or "7-10".
func Wrap(s string, columns int) []string {
	var lines []string
	for line := range strings.SplitSeq(s, "\n") {
		for {
			end := fit(line, max(columns, 2))
			if end == len(line) {
				break
			}
			if space := strings.LastIndexByte(line[:end+1], ' '); space > 0 {
				end = space
			}
			lines, line = append(lines, line[:end]), strings.TrimLeft(line[end:], " ")
		}
		lines = append(lines, line)
	}
	return lines
}

// ASCII returns a plain stand-in, of the same width, for a symbol that the
// program draws. Letters of any script are left alone.
func ASCII(r rune) rune {
	const symbols, plain = "♠♦♥♣─━│·›▸▲▼←→↑↓…“”‘’–—×±•●○◂✓★◆▒░", `sdhc-=|->>^v<>^v~""''--x~*Oo<+**#.`
	switch at := strings.IndexRune(symbols, r); {
	case r < 0x80:
		return r
	case at >= 0:
		return rune(plain[len([]rune(symbols[:at]))])
	case r >= '─' && r <= '╿':
		return '+'
	case r >= '▀' && r <= '▟':
		return '#'
	case r >= '⠀' && r <= '⣿':
		return '.'
	case r >= '①' && r <= '⑨':
		return '1' + r - '①'
	}
	return r
}
