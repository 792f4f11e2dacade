package lanes

import "tichu-bowl/tui/internal/kit"

// The rows of text in a heading's box and in a bowler's.
const headingText, bowlerText = 1, 2

// grid is the scoreboard's boxes, which share their borders: a row of headings,
// then a row for each bowler. Its sizes follow the theme's frame box.
type grid struct {
	theme  *kit.Theme
	widths []int
}

func (g grid) width() int {
	width := 1
	for _, w := range g.widths {
		width += w + g.theme.FrameGap().X
	}
	return width
}

func (g grid) bowlerHeight() int { return bowlerText + g.theme.FrameGap().Y }

// height returns the rows that the headings and some bowlers take.
func (g grid) height(bowlers int) int {
	return 1 + headingText + g.theme.FrameGap().Y + bowlers*g.bowlerHeight()
}

// draw draws the boxes and returns the room in each, by row and column.
func (g grid) draw(c kit.Canvas, bowlers int) [][]kit.Canvas {
	cells := make([][]kit.Canvas, 1+bowlers)
	gap, y := g.theme.FrameGap(), 0
	for row := range cells {
		x, height := 0, bowlerText
		if row == 0 {
			height = headingText
		}
		cells[row] = make([]kit.Canvas, len(g.widths))
		for column, width := range g.widths {
			cells[row][column] = c.Place(x, y, g.theme.FrameBox(kit.FrameBox{
				W: width, H: height,
				Above: row > 0, Below: row < bowlers, Left: column > 0, Right: column < len(g.widths)-1,
			}))
			x += width + gap.X
		}
		y += height + gap.Y
	}
	return cells
}
