package lanes

import (
	"slices"

	"tichu-bowl/tui/internal/kit"
)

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

// light draws the borders of a row of boxes again, in the colour of the bowler who is up.
func (g grid) light(c kit.Canvas, row int, boxes ...int) {
	if row < 0 {
		return
	}
	x, y := 0, g.height(boxes[:row]...)-1
	for column, width := range g.widths {
		c.Place(x, y, g.theme.FrameBox(kit.FrameBox{
			W: width, H: boxes[row], Lit: true,
			Above: true, Below: row < len(boxes)-1, Left: column > 0, Right: column < len(g.widths)-1,
		}))
		x += width + g.theme.FrameGap().X
	}
}

// shownLine is a bowler in view, and the rows of text that they have.
type shownLine struct{ bowler, rows int }

// box is the bowlers who share a row of boxes.
type box []shownLine

func heights(boxes []box) []int {
	rows := make([]int, len(boxes))
	for i, box := range boxes {
		for _, line := range box {
			rows[i] += line.rows
		}
	}
	return rows
}

// boxes lays out count bowlers from the first. Each has a box of two rows; on a
// compact board a team shares one, and only the cursor's bowler has the second
// row, of running totals.
func (b *board) boxes(first, count int, compact bool) []box {
	var boxes []box
	bowlers := b.match.Bowlers()
	for i := first; i < first+count; i++ {
		line := shownLine{i, b.rows}
		if compact && i != b.cursor.Bowler {
			line.rows = 1
		}
		if compact && i > first && bowlers[i].Team == bowlers[i-1].Team {
			boxes[len(boxes)-1] = append(boxes[len(boxes)-1], line)
		} else {
			boxes = append(boxes, box{line})
		}
	}
	return boxes
}

// boxUp returns which of the boxes has the bowler who is up, or -1.
func (b *board) boxUp(boxes []box) int {
	up, playing := b.match.Up()
	return slices.IndexFunc(boxes, func(lines box) bool {
		return playing && lines[0].bowler <= up && up <= lines[len(lines)-1].bowler
	})
}

// layOut fits as many bowlers as it can into a height, scrolled as little from
// first as shows the cursor. A league's board turns compact before it scrolls.
func (b *board) layOut(g grid, height, first int) []box {
	all := len(b.match.Bowlers())
	fits := func(boxes []box) bool { return g.height(heights(boxes)...) <= height }
	compact := b.teams != nil && !fits(b.boxes(0, all, false))
	for count := all; ; count-- {
		from := max(first, b.cursor.Bowler-count+1)
		from = max(0, min(from, b.cursor.Bowler, all-count))
		if boxes := b.boxes(from, count, compact); count == 1 || fits(boxes) {
			return boxes
		}
	}
}
