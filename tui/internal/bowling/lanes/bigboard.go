package lanes

import (
	"slices"
	"strconv"

	"tichu-bowl/bowling"
	"tichu-bowl/tui/internal/kit"
)

// The rows of a bowler's box on the boards that read from afar: one with big
// totals, and one with big marks too.
const bigTotalRows, bigMarkRows = kit.BigRows, kit.BigRows + 1

// enlarge gives the board the biggest figures at which every bowler stays in view,
// if there are any.
func (b *board) enlarge(c kit.Canvas, height, figures int) (grid, bool) {
	const leastName, widestName = 9, 16
	if !c.Roomy() || !b.env.Theme.Painted() {
		return grid{}, false
	}
	frames := append(slices.Repeat([]int{kit.BigWidth(2)}, bowling.GameFrames-1), kit.BigWidth(3))
	g := grid{theme: b.env.Theme, widths: slices.Concat([]int{0}, frames, []int{kit.BigWidth(3) + 2}, []int{4, 3}[:figures-1])}
	g.widths[nameColumn] = min(widestName, c.W-g.width())
	for _, rows := range []int{bigMarkRows, bigTotalRows} {
		if g.widths[nameColumn] >= leastName && g.height(slices.Repeat([]int{rows}, len(b.match.Bowlers()))...) <= height {
			b.rows = rows
			return g, true
		}
	}
	return grid{}, false
}

// drawBigFrame is drawFrame with big marks above the running total. A split has only its colour.
func (b *board) drawBigFrame(c kit.Canvas, at bowling.Place, frame bowling.Frame, awaited bool) {
	step := kit.BigWidth(1) + 1
	if frame.Scored {
		c.Right(kit.BigRows, kit.Bold.Of(strconv.Itoa(frame.Total)+" "))
	}
	for i, mark := range frame.Marks {
		place, x, style := at, i*step, markStyle(frame.Balls[i], mark)
		place.Ball = i
		if mark == bowling.Strike && len(frame.Marks) == 1 && at.Frame < bowling.GameFrames-1 {
			x = step / 2
		}
		if style == kit.Plain {
			style = kit.Muted // The strikes, the spares and the total stand out.
		}
		ball := c.Sub(x, 0, kit.BigWidth(1), kit.BigRows)
		if b.selected && b.cursor == place {
			style = kit.Selected
			ball.Fill(style)
		}
		ball.Big(0, 0, style.Of(mark.String()))
		ball.OnClick(func() { b.click(place) })
	}
	if awaited {
		c.Big(len(frame.Marks)*step, 0, kit.Accent.Of("_"))
	}
}
