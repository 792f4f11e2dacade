package lanes

import (
	"strconv"

	"github.com/charmbracelet/lipgloss"

	"tichu-bowl/bowling"
	"tichu-bowl/tui/internal/kit"
)

// The columns of the board: the name, ten frames, then the totals.
const (
	nameColumn  = 0
	firstFrame  = 1
	totalColumn = firstFrame + bowling.GameFrames

	headRows, bowlerRows = 3, 3
)

// board draws the frame boxes, and remembers how far they are scrolled.
type board struct{ top int }

// grid is the board's ruled lines. Its cells are inside them.
type grid struct {
	kit.Canvas
	widths []int
}

func (g grid) cell(column, y, height int) kit.Canvas {
	x := 1
	for _, width := range g.widths[:column] {
		x += width + 1
	}
	return g.Sub(x, y, g.widths[column], height)
}

// rule draws a row of the grid's lines.
func (g grid) rule(y int, left, fill, joint, right string) {
	x := g.Text(0, y, kit.Muted.Of(left))
	for i, width := range g.widths {
		if i == len(g.widths)-1 {
			joint = right
		}
		for range width {
			x = g.Text(x, y, kit.Muted.Of(fill))
		}
		x = g.Text(x, y, kit.Muted.Of(joint))
	}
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

// draw draws as many bowlers as fit, the one in focus among them, and returns
// the row after the board.
func (b *board) draw(env *kit.Env, c kit.Canvas, match bowling.Match, focus int) int {
	bowlers := match.Bowlers()
	shown := min(len(bowlers), (c.H-headRows)/bowlerRows)
	b.top = max(0, min(max(b.top, focus-shown+1), focus, len(bowlers)-shown))
	g := grid{c, []int{7, 5, 5, 5, 5, 5, 5, 5, 5, 5, 7, 4, 3}}
	g.draw(shown)
	g.cell(nameColumn, 1, 1).Centre(0, kit.Muted.Of(env.T("lanes.name")))
	for frame := range bowling.GameFrames {
		g.cell(firstFrame+frame, 1, 1).Centre(0, kit.Muted.Of(strconv.Itoa(frame+1)))
	}
	g.cell(totalColumn, 1, 1).Right(0, kit.Muted.Of(env.T("lanes.total")))
	g.cell(totalColumn+1, 1, 1).Right(0, kit.Muted.Of("MAX"))
	up, playing := match.Up()
	for row, bowler := range bowlers[b.top : b.top+shown] {
		y, name := headRows+row*bowlerRows, kit.Bold.Of(" "+bowler.Initials)
		if playing && up == b.top+row {
			name = kit.Accent.Of("▸" + bowler.Initials)
		}
		g.cell(nameColumn, y, 2).Text(0, 0, name)
		for i, frame := range bowler.Game.Frames() {
			drawFrame(g.cell(firstFrame+i, y, 2), frame)
		}
		g.cell(totalColumn, y, 2).Right(1, kit.Bold.Of(strconv.Itoa(bowler.Game.Total())))
		g.cell(totalColumn+1, y, 2).Right(1, kit.Muted.Of(strconv.Itoa(bowler.Game.Max())))
	}
	return headRows + shown*bowlerRows
}

func drawFrame(c kit.Canvas, frame bowling.Frame) {
	for i, mark := range frame.Marks {
		c.Text(1+2*i, 0, markStyle(frame.Balls[i], mark).Of(mark.String()))
	}
	if frame.Scored {
		c.Right(1, kit.Plain.Of(strconv.Itoa(frame.Total)+" "))
	}
}

func markStyle(ball bowling.Ball, mark bowling.Mark) kit.Style {
	switch {
	case mark == bowling.Strike:
		return kit.Bad.Strong()
	case mark == bowling.Spare:
		return kit.Blue.Strong()
	case mark == bowling.Foul:
		return kit.Purple.Strong()
	case ball.Split:
		return kit.Accent
	}
	return kit.Plain
}
