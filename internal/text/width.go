package text

import (
	"strings"

	"github.com/mattn/go-runewidth"
)

// RuneWidth returns the columns that r takes. Suits and box lines take one in
// every locale.
func RuneWidth(r rune) int {
	if r >= ' ' && r <= '~' || r >= '─' && r <= '▟' {
		return 1
	}
	narrow := runewidth.Condition{StrictEmojiNeutral: true}
	return narrow.RuneWidth(r)
}

// Width returns the columns that s takes.
func Width(s string) int {
	columns := 0
	for _, r := range s {
		columns += RuneWidth(r)
	}
	return columns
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

// fit returns how many bytes of s fit into columns.
func fit(s string, columns int) int {
	for at, r := range s {
		if columns -= RuneWidth(r); columns < 0 {
			return at
		}
	}
	return len(s)
}

// Wrap breaks s into lines of at most columns, at spaces where it can.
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
	case r >= '①' && r <= '⑨':
		return '1' + r - '①'
	}
	return r
}
