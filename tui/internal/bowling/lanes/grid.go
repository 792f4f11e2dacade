package lanes

import "tichu-bowl/tui/internal/kit"

// The rows of text in a heading's box and in a bowler's.
const headingText, bowlerText = 1, 2

// grid is the scoreboard's boxes, which share their borders: a row of headings,
// then the rows of bowlers. Its sizes follow the theme's frame box.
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

// height returns the rows taken by the headings, and by boxes of so many rows of text.
func (g grid) height(boxes ...int) int {
	height := 1 + headingText + g.theme.FrameGap().Y
	for _, rows := range boxes {
		height += rows + g.theme.FrameGap().Y
	}
	return height
}

// draw draws the boxes and returns the room in each, by row and column.
func (g grid) draw(c kit.Canvas, boxes ...int) [][]kit.Canvas {
	cells := make([][]kit.Canvas, 1+len(boxes))
	gap, y := g.theme.FrameGap(), 0
	for row, height := range append([]int{headingText}, boxes...) {
		x := 0
		cells[row] = make([]kit.Canvas, len(g.widths))
		for column, width := range g.widths {
			cells[row][column] = c.Place(x, y, g.theme.FrameBox(kit.FrameBox{
				W: width, H: height,
				Above: row > 0, Below: row < len(boxes), Left: column > 0, Right: column < len(g.widths)-1,
			}))
			x += width + gap.X
		}
		y += height + gap.Y
	}
	return cells
}
