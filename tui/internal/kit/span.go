package kit

import "tichu-bowl/internal/text"

// Span is a piece of text in one style.
type Span struct {
	Text  string
	Style Style
}

// Line is a row of text in several styles.
type Line []Span

// Width returns the columns that the line takes.
func (l Line) Width() int {
	columns := 0
	for _, span := range l {
		columns += text.Width(span.Text)
	}
	return columns
}

// Lines wraps text to a width, in one style.
func Lines(style Style, s string, width int) []Line {
	var lines []Line
	for _, line := range text.Wrap(s, width) {
		lines = append(lines, Line{style.Of(line)})
	}
	return lines
}

// Truncate shortens the line to columns, ending it with an ellipsis if it was longer.
func (l Line) Truncate(columns int) Line {
	if l.Width() <= columns {
		return l
	}
	var kept Line
	for _, span := range l {
		if room := columns - kept.Width(); text.Width(span.Text) >= room {
			return append(kept, span.Style.Of(text.Truncate(span.Text+" ", room)))
		}
		kept = append(kept, span)
	}
	return kept
}
