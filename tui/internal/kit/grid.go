package kit

import (
	"image"
	"unicode/utf8"
)

// glyph is the grapheme in a cell. One of a single rune is that rune; a longer one
// is kept in Grid.joined, so that cells stay small and free of pointers.
type glyph rune

const (
	blank glyph = 0
	// covered stands in the cell under the right half of a wide character.
	covered glyph = -1
	// firstJoined and the values above it index Grid.joined.
	firstJoined glyph = utf8.MaxRune + 1
)

type cell struct {
	glyph glyph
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
	joined []string
	zones  []zone
	cursor *image.Point
	cut    string
}

// Reset blanks the grid at a size and returns a canvas over all of it.
func (g *Grid) Reset(width, height int) Canvas {
	if len(g.cells) != width*height {
		g.cells = make([]cell, width*height)
	}
	clear(g.cells)
	g.joined, g.cut = g.joined[:0], ""
	g.size, g.zones, g.cursor = image.Pt(width, height), g.zones[:0], nil
	return Canvas{W: width, H: height, grid: g, clip: image.Rect(0, 0, width, height)}
}

// Cursor returns where a text field wants the terminal's cursor, or nil.
func (g *Grid) Cursor() *image.Point { return g.cursor }

// CutOff returns a text of the frame that did not fit its room, if there is one.
func (g *Grid) CutOff() string { return g.cut }

// Click does what was drawn, topmost, at a cell.
func (g *Grid) Click(at image.Point) {
	for i := len(g.zones) - 1; i >= 0; i-- {
		if at.In(g.zones[i].area) {
			g.zones[i].click()
			return
		}
	}
}

func (g *Grid) glyphOf(grapheme string) glyph {
	if r, size := utf8.DecodeRuneInString(grapheme); size == len(grapheme) {
		return glyph(r)
	}
	g.joined = append(g.joined, grapheme)
	return firstJoined + glyph(len(g.joined)-1)
}

func (g *Grid) set(at image.Point, content glyph, style Style) {
	row := g.cells[at.Y*g.size.X:][:g.size.X]
	// Half a wide character cannot be shown.
	if row[at.X].glyph == covered {
		row[at.X-1].glyph = blank
	} else if at.X+1 < len(row) && row[at.X+1].glyph == covered {
		row[at.X+1].glyph = blank
	}
	if style.Bg == 0 {
		style.Bg = row[at.X].style.Bg
	}
	row[at.X] = cell{content, style}
}

// Rows renders the frame, without the blanks at the end of each row.
func (g *Grid) Rows(theme *Theme) []string {
	rows := make([]string, g.size.Y)
	out := make([]byte, 0, 16*g.size.X)
	for y := range rows {
		row := g.cells[y*g.size.X:][:g.size.X]
		for len(row) > 0 && row[len(row)-1] == (cell{}) {
			row = row[:len(row)-1]
		}
		out = out[:0]
		for len(row) > 0 {
			out, row = g.appendRun(out, row, theme)
		}
		rows[y] = theme.plain(string(out))
	}
	return rows
}

// appendRun appends the cells that share the first one's style, and returns the others.
func (g *Grid) appendRun(out []byte, row []cell, theme *Theme) ([]byte, []cell) {
	style := row[0].style
	before, after := theme.around(style)
	out = append(out, before...)
	for ; len(row) > 0 && row[0].style == style; row = row[1:] {
		switch content := row[0].glyph; {
		case content == covered:
		case content == blank:
			out = append(out, ' ')
		case content >= firstJoined:
			out = append(out, g.joined[content-firstJoined]...)
		default:
			out = utf8.AppendRune(out, rune(content))
		}
	}
	return append(out, after...), row
}
