package lanes

import (
	"strings"

	"github.com/charmbracelet/lipgloss"

	"tichu-bowl/tui/internal/kit"
)

// The rows that the headings and each bowler take, a ruled line included.
const headRows, bowlerRows = 3, 3

// grid is the board's ruled lines. Its cells are inside them.
type grid struct {
	kit.Canvas
	widths []int
}

func gridWidth(widths []int) int {
	width := 1
	for _, w := range widths {
		width += w + 1
	}
	return width
}

func (g grid) cell(column, y int) kit.Canvas {
	return g.Sub(gridWidth(g.widths[:column]), y, g.widths[column], 2)
}

func (g grid) rule(y int, left, fill, joint, right string) {
	cells := make([]string, len(g.widths))
	for i, width := range g.widths {
		cells[i] = strings.Repeat(fill, width)
	}
	g.Text(0, y, kit.Muted.Of(left+strings.Join(cells, joint)+right))
}

func (g grid) draw(bowlers int) {
	b := lipgloss.RoundedBorder()
	last := headRows + bowlers*bowlerRows - 1
	g.rule(0, b.TopLeft, b.Top, b.MiddleTop, b.TopRight)
	for y := 1; y < last; y++ {
		if (y+1)%bowlerRows == 0 {
			g.rule(y, b.MiddleLeft, b.Top, b.Middle, b.MiddleRight)
		} else {
			g.rule(y, b.Left, " ", b.Left, b.Right)
		}
	}
	g.rule(last, b.BottomLeft, b.Bottom, b.MiddleBottom, b.BottomRight)
}
