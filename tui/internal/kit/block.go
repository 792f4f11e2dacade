package kit

import (
	"image"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/charmbracelet/lipgloss"
	"github.com/charmbracelet/x/ansi"

	"tichu-bowl/internal/text"
)

// Block is what a lipgloss style rendered, read back into spans for Canvas.Place.
// It keeps colours and bold. Blocks are shared, so its lines must not be changed.
type Block struct {
	W, H  int
	Lines []Line
	// Inside is the part within the margin, border and padding.
	Inside image.Rectangle
	// cells are the lines ready to copy, if every grapheme is one narrow rune.
	cells [][]cell
}

// render renders rows of plain text. Control characters go first, so every escape
// sequence in the result is lipgloss's own.
func render(style lipgloss.Style, rows ...string) Block {
	printable := make([]string, len(rows))
	for i, row := range rows {
		printable[i] = text.Printable(row)
	}
	var b Block
	for row := range strings.SplitSeq(style.Render(strings.Join(printable, "\n")), "\n") {
		line := parseLine(row)
		b.Lines, b.W, b.H = append(b.Lines, line), max(b.W, line.Width()), b.H+1
	}
	left := style.GetMarginLeft() + style.GetBorderLeftSize() + style.GetPaddingLeft()
	top := style.GetMarginTop() + style.GetBorderTopSize() + style.GetPaddingTop()
	b.Inside = image.Rect(0, 0, b.W-style.GetHorizontalFrameSize(), b.H-style.GetVerticalFrameSize()).Add(image.Pt(left, top))
	b.cells = narrowCells(b.Lines)
	return b
}

// narrowCells returns lines as cells, or nil if they hold a wide or joined grapheme.
func narrowCells(lines []Line) [][]cell {
	rows := make([][]cell, len(lines))
	for y, line := range lines {
		rows[y] = make([]cell, 0, line.Width())
		for _, span := range line {
			for at, r := range span.Text {
				grapheme, columns := text.Grapheme(span.Text[at:])
				if columns != 1 || len(grapheme) != utf8.RuneLen(r) {
					return nil
				}
				rows[y] = append(rows[y], cell{glyph(r), span.Style})
			}
		}
	}
	return rows
}

// renderEmpty renders a style around w by h blank cells.
func renderEmpty(style lipgloss.Style, w, h int) Block {
	return render(style.Width(w+style.GetHorizontalPadding()).Height(h+style.GetVerticalPadding()), "")
}

// parseLine splits a rendered row at its SGR sequences, the only kind that lipgloss writes.
func parseLine(row string) Line {
	var line Line
	var style Style
	for row != "" {
		plain, rest, _ := strings.Cut(row, "\x1b[")
		if plain != "" {
			line = append(line, style.Of(plain))
		}
		var parameters string
		parameters, row, _ = strings.Cut(rest, "m")
		style = style.with(parameters)
	}
	return line
}

// with returns the style after the parameters of an SGR sequence.
func (s Style) with(parameters string) Style {
	var codes []int
	for field := range strings.SplitSeq(parameters, ";") {
		code, _ := strconv.Atoi(field) // An empty one is zero.
		codes = append(codes, code)
	}
	for i := 0; i < len(codes); i++ {
		switch code := codes[i]; {
		case code == ansi.AttrReset:
			s = Plain
		case code == ansi.AttrBold:
			s.Bold = true
		case code == ansi.AttrExtendedForegroundColor && i+2 < len(codes):
			s.Fg, i = Colour(codes[i+2]), i+2
		case code == ansi.AttrExtendedBackgroundColor && i+2 < len(codes):
			s.Bg, i = Colour(codes[i+2]), i+2
		case code/10 == 3, code/10 == 9:
			s.Fg = basicColour(code)
		case code/10 == 4, code/10 == 10:
			s.Bg = basicColour(code)
		}
	}
	return s
}

// basicColour reads an SGR code for one of the first 16 colours.
func basicColour(code int) Colour {
	const black, firstBright = 16, 90
	switch {
	case code >= firstBright:
		return Colour(8 + code%10)
	case code%10 == 0:
		return black // Colour zero is the terminal's default.
	}
	return Colour(code % 10)
}

// cacheLimit is several times the blocks of one kind that a frame shows.
const cacheLimit = 128

// cache keeps rendered blocks, and starts again when it is full.
type cache[K comparable] map[K]Block

func (c *cache[K]) get(key K, render func() Block) Block {
	block, found := (*c)[key]
	if !found {
		if *c == nil || len(*c) >= cacheLimit {
			*c = cache[K]{}
		}
		block = render()
		(*c)[key] = block
	}
	return block
}
