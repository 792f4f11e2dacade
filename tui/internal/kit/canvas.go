package kit

import (
	"image"
	"strings"

	"tichu-bowl/internal/text"
)

// Canvas is a rectangle of a Grid to draw in. Whatever falls outside is cut off.
type Canvas struct {
	W, H   int
	grid   *Grid
	origin image.Point
	clip   image.Rectangle
}

// Sub returns a part of the canvas.
func (c Canvas) Sub(x, y, w, h int) Canvas {
	w, h = max(w, 0), max(h, 0)
	origin := c.origin.Add(image.Pt(x, y))
	return Canvas{w, h, c.grid, origin, c.clip.Intersect(image.Rect(0, 0, w, h).Add(origin))}
}

// Middle returns a part of the canvas at its centre, no larger than the canvas.
func (c Canvas) Middle(w, h int) Canvas {
	w, h = min(w, c.W), min(h, c.H)
	return c.Sub((c.W-w)/2, (c.H-h)/2, w, h)
}

// Inset returns the canvas without a margin on each side.
func (c Canvas) Inset(x, y int) Canvas { return c.Sub(x, y, c.W-2*x, c.H-2*y) }

// Roomy reports whether a screen's whole canvas fits the larger layouts.
func (c Canvas) Roomy() bool { return c.W >= 116 && c.H >= 33 }

// Text draws spans from a cell, and returns the column after them.
func (c Canvas) Text(x, y int, spans ...Span) int {
	for _, span := range spans {
		for rest := span.Text; rest != ""; {
			grapheme, width := text.Grapheme(rest)
			at := c.origin.Add(image.Pt(x, y))
			if width > 0 && at.In(c.clip) && at.X+width <= c.clip.Max.X {
				c.grid.set(at, c.grid.glyphOf(grapheme), span.Style)
				for i := 1; i < width; i++ {
					c.grid.set(at.Add(image.Pt(i, 0)), covered, span.Style)
				}
			} else if grapheme != " " && at.X+width > c.clip.Max.X && at.Y >= c.clip.Min.Y && at.Y < c.clip.Max.Y {
				c.grid.cut = span.Text
			}
			rest, x = rest[len(grapheme):], x+width
		}
	}
	return x
}

// Place draws a block with its top left corner on a cell, and returns the room
// inside its border and padding.
func (c Canvas) Place(x, y int, block Block) Canvas {
	for row, line := range block.Lines {
		if block.cells == nil {
			c.Text(x, y+row, line...)
			continue
		}
		for column, cell := range block.cells[row] {
			if at := c.origin.Add(image.Pt(x+column, y+row)); at.In(c.clip) {
				c.grid.set(at, cell.glyph, cell.style)
			}
		}
	}
	inside := block.Inside
	return c.Sub(x+inside.Min.X, y+inside.Min.Y, inside.Dx(), inside.Dy())
}

// Centre draws spans in the middle of a row.
func (c Canvas) Centre(y int, spans ...Span) {
	c.Text(max(0, (c.W-Line(spans).Width())/2), y, spans...)
}

// Right draws spans at the end of a row.
func (c Canvas) Right(y int, spans ...Span) { c.Text(c.W-Line(spans).Width(), y, spans...) }

// Rows draws lines under one another, from a cell.
func (c Canvas) Rows(x, y int, lines []Line) {
	for i, line := range lines {
		c.Text(x, y+i, line...)
	}
}

// Paragraph draws wrapped text from a row, and returns the row after it.
func (c Canvas) Paragraph(y int, style Style, s string) int {
	for _, line := range text.Wrap(s, c.W) {
		c.Text(0, y, style.Of(line))
		y++
	}
	if y > c.H {
		c.grid.cut = s
	}
	return y
}

// Tail draws wrapped text and, if it does not fit, drops its start: after a long
// path come the file's name and what is wrong with it.
func (c Canvas) Tail(style Style, s string) {
	lines := text.Wrap(s, c.W)
	if len(lines) > c.H && c.H > 0 {
		lines = text.Wrap(s, c.W-1)
		lines = lines[len(lines)-c.H:]
		lines[0] = "…" + lines[0]
	}
	for y, line := range lines {
		c.Text(0, y, style.Of(line))
	}
}

// Note draws a problem as Tail does or, if there is none, another note.
func (e *Env) Note(c Canvas, problem error, note Span) {
	if problem != nil {
		note = Bad.Of(e.Error(problem))
	}
	c.Tail(note.Style, note.Text)
}

// Rule draws a line across a row.
func (c Canvas) Rule(y int) { c.Text(0, y, Muted.Of(strings.Repeat("─", c.W))) }

// Fill blanks the canvas in a style.
func (c Canvas) Fill(style Style) {
	for y := c.clip.Min.Y; y < c.clip.Max.Y; y++ {
		for x := c.clip.Min.X; x < c.clip.Max.X; x++ {
			c.grid.set(image.Pt(x, y), blank, style)
		}
	}
}

// Clear blanks the canvas, backgrounds too, and hides the mouse targets under it.
func (c Canvas) Clear() {
	c.Fill(Plain)
	for y := c.clip.Min.Y; y < c.clip.Max.Y; y++ {
		clear(c.grid.cells[y*c.grid.size.X:][c.clip.Min.X:c.clip.Max.X])
	}
	c.OnClick(func() {})
}

// Panel draws a rounded box with a title, and returns the room inside it.
func (c Canvas) Panel(title string) Canvas {
	inside := c.Inset(1, 1)
	c.Text(0, 0, Muted.Of("╭"+strings.Repeat("─", inside.W)+"╮"))
	for y := 1; y < c.H-1; y++ {
		c.Text(0, y, Muted.Of("│"))
		c.Text(c.W-1, y, Muted.Of("│"))
	}
	c.Text(0, c.H-1, Muted.Of("╰"+strings.Repeat("─", inside.W)+"╯"))
	if title != "" {
		c.Text(2, 0, Bold.Of(" "+title+" "))
	}
	return inside.Inset(1, 0)
}

// OnClick makes the canvas a mouse target.
func (c Canvas) OnClick(do func()) { c.grid.zones = append(c.grid.zones, zone{c.clip, do}) }

// Cursor puts the terminal's own cursor on a cell, which is where an input
// method composes Korean.
func (c Canvas) Cursor(x, y int) {
	if at := c.origin.Add(image.Pt(x, y)); at.In(c.clip) {
		c.grid.cursor = &at
	}
}
