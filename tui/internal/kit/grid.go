package kit

import (
	"image"
	"strings"

	"tichu-bowl/internal/text"
)

// covered stands in the cell under the right half of a wide character.
const covered rune = -1

type cell struct {
	r     rune // zero for a blank
	style Style
}

type zone struct {
	area  image.Rectangle
	click func()
}

// Grid is one frame: its cells, what can be clicked, and where the cursor is.
// All text passes through it, so no frame outgrows its window and no control
// character reaches the terminal.
type Grid struct {
	size   image.Point
	cells  []cell
	zones  []zone
	cursor *image.Point
}

// Reset blanks the grid at a size and returns a canvas over all of it.
func (g *Grid) Reset(width, height int) Canvas {
	if len(g.cells) != width*height {
		g.cells = make([]cell, width*height)
	}
	clear(g.cells)
	g.size, g.zones, g.cursor = image.Pt(width, height), g.zones[:0], nil
	return Canvas{W: width, H: height, grid: g, clip: image.Rect(0, 0, width, height)}
}

// Cursor returns where a text field wants the terminal's cursor, or nil.
func (g *Grid) Cursor() *image.Point { return g.cursor }

// Click does what was drawn, topmost, at a cell.
func (g *Grid) Click(at image.Point) {
	for i := len(g.zones) - 1; i >= 0; i-- {
		if at.In(g.zones[i].area) {
			g.zones[i].click()
			return
		}
	}
}

func (g *Grid) set(at image.Point, r rune, style Style) {
	row := g.cells[at.Y*g.size.X:][:g.size.X]
	// Half a wide character cannot be shown.
	if row[at.X].r == covered {
		row[at.X-1].r = 0
	} else if at.X+1 < len(row) && row[at.X+1].r == covered {
		row[at.X+1].r = 0
	}
	if style.Bg == 0 {
		style.Bg = row[at.X].style.Bg
	}
	row[at.X] = cell{r, style}
}

// Rows renders the frame, without the blanks at the end of each row.
func (g *Grid) Rows(theme *Theme) []string {
	rows := make([]string, g.size.Y)
	var out strings.Builder
	for y := range rows {
		row := g.cells[y*g.size.X:][:g.size.X]
		for len(row) > 0 && row[len(row)-1] == (cell{}) {
			row = row[:len(row)-1]
		}
		out.Reset()
		out.Grow(3 * len(row))
		for len(row) > 0 {
			row = row[writeRun(&out, row, theme):]
		}
		rows[y] = out.String()
	}
	return rows
}

// writeRun writes the cells that share the first one's style, and counts them.
func writeRun(out *strings.Builder, row []cell, theme *Theme) int {
	before, after := theme.around(row[0].style)
	out.WriteString(before)
	n := 0
	for ; n < len(row) && row[n].style == row[0].style; n++ {
		switch r := row[n].r; {
		case r == covered:
		case r == 0:
			out.WriteByte(' ')
		case theme.ASCII:
			out.WriteRune(text.ASCII(r))
		default:
			out.WriteRune(r)
		}
	}
	out.WriteString(after)
	return n
}
