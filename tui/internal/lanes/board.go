package lanes

import (
	"slices"
	"strconv"

	"tichu-bowl/bowling"
	"tichu-bowl/internal/message"
	"tichu-bowl/internal/text"
	"tichu-bowl/tui/internal/kit"
)

// The columns of the board: the name, ten frames, then the totals.
const (
	nameColumn  = 0
	firstFrame  = 1
	firstFigure = firstFrame + bowling.GameFrames
)

// figure is a column of totals.
type figure struct {
	head  message.Key
	style kit.Style
	of    func(game bowling.Game, handicap int) int
}

// columns returns the board's widths and totals. In a small window the score
// with handicap takes the place of the best possible, which the prompt then gives.
func columns(format bowling.Format, roomy bool) ([]int, []figure) {
	scratch := func(g bowling.Game, _ int) int { return g.Total() }
	withHandicap := func(g bowling.Game, handicap int) int { return g.Total() + handicap }
	best := func(g bowling.Game, _ int) int { return g.Max() }
	figures := []figure{{"lanes.total", kit.Bold, scratch}}
	if format.Percent > 0 {
		figures = append(figures, figure{"lanes.with-handicap", kit.Good, withHandicap})
	}
	figures = append(figures, figure{"lanes.max", kit.Muted, best})
	if !roomy {
		return slices.Concat([]int{7}, slices.Repeat([]int{5}, 9), []int{7, 4, 3}), figures[:2]
	}
	totals := slices.Repeat([]int{5}, len(figures))
	return slices.Concat([]int{12}, slices.Repeat([]int{7}, 9), []int{9}, totals), figures
}

// board is what one drawing of the frame boxes needs.
type board struct {
	env    *kit.Env
	match  bowling.Match
	cursor bowling.Place
	// selected brackets the ball at the cursor. Otherwise the place of the next
	// ball of the active game is marked.
	selected bool
	active   bowling.Game
	name     func(bowling.Bowler) string
	click    func(bowling.Place)
}

// draw draws as many bowlers as fit, scrolled as little as shows the cursor. It
// returns the canvas under the board, and the first bowler now in view.
func (b *board) draw(c kit.Canvas, first int) (kit.Canvas, int) {
	count := len(b.match.Bowlers())
	widths, figures := columns(b.match.Format(), c.Roomy())
	g := grid{b.env.Theme, widths}
	shown := min(count, (c.H-rowsUnderBoard-g.height(0))/g.bowlerHeight())
	first = max(first, b.cursor.Bowler-shown+1)
	first = max(0, min(first, b.cursor.Bowler, count-shown))
	height := g.height(shown)
	c = c.Middle(g.width(), height+rowsUnderBoard+2)
	cells := g.draw(c, shown)
	b.drawHeadings(cells[0], figures)
	for row, bowler := range b.match.Bowlers()[first : first+shown] {
		b.drawBowler(cells[1+row], first+row, bowler, figures)
	}
	if first > 0 {
		c.Text(2, g.height(0)-1, kit.Accent.Of(" ▲"+strconv.Itoa(first)+" "))
	}
	if below := count - first - shown; below > 0 {
		c.Text(2, height-1, kit.Accent.Of(" ▼"+strconv.Itoa(below)+" "))
	}
	return c.Sub(1, height, c.W-2, c.H-height), first
}

func (b *board) drawHeadings(boxes []kit.Canvas, figures []figure) {
	boxes[nameColumn].Centre(0, kit.Muted.Of(b.env.T("lanes.name")))
	for frame := range bowling.GameFrames {
		boxes[firstFrame+frame].Centre(0, kit.Muted.Of(strconv.Itoa(frame+1)))
	}
	for i, figure := range figures {
		boxes[firstFigure+i].Right(0, kit.Muted.Of(b.env.T(figure.head)))
	}
}

func (b *board) drawBowler(boxes []kit.Canvas, index int, bowler bowling.Bowler, figures []figure) {
	game := bowler.Games()[b.cursor.Game]
	b.drawName(boxes[nameColumn], index, bowler)
	for i, frame := range game.Frames() {
		b.drawFrame(boxes[firstFrame+i], bowling.Place{Game: b.cursor.Game, Bowler: index, Frame: i}, frame)
	}
	for i, figure := range figures {
		boxes[firstFigure+i].Right(1, figure.style.Of(strconv.Itoa(figure.of(game, bowler.Handicap))))
	}
}

func teamStyle(team int) kit.Style {
	styles := []kit.Style{kit.Purple, kit.Blue, kit.Pink, kit.Good}
	return styles[team%len(styles)]
}

func (b *board) drawName(c kit.Canvas, index int, bowler bowling.Bowler) {
	name := text.Truncate(b.name(bowler), c.W-1)
	if up, playing := b.match.Up(); playing && up == index {
		c.Text(0, 0, kit.Accent.Of("▸"+name))
	} else {
		c.Text(1, 0, kit.Bold.Of(name))
	}
	x := 1
	if bowler.Team > 0 {
		x = c.Text(x, 1, teamStyle(bowler.Team).Strong().Of(teamLetter(bowler.Team)+" "))
	}
	if note := absence(b.env.Lang, bowler); note.Text != "" {
		c.Text(x, 1, note)
	} else if b.match.Format().Percent > 0 {
		c.Text(x, 1, kit.Muted.Of("+"+strconv.Itoa(bowler.Handicap)))
	}
}

// drawFrame draws a frame box. A split is ringed, and the ball being corrected
// bracketed, so that both show without colour.
func (b *board) drawFrame(c kit.Canvas, at bowling.Place, frame bowling.Frame) {
	left := (c.W - 3) / 2
	awaited := !b.selected && b.cursor.Bowler == at.Bowler && b.active.FramesDone() == at.Frame
	if awaited {
		frame = b.active.Frames()[at.Frame]
	}
	if at.Frame == bowling.GameFrames-1 {
		left--
	}
	if frame.Scored {
		c.Sub(0, 1, c.W-left, 1).Right(0, kit.Plain.Of(strconv.Itoa(frame.Total)))
	}
	for i, mark := range frame.Marks {
		place, x, style := at, left+2*i, markStyle(frame.Balls[i], mark)
		place.Ball = i
		if mark == bowling.Strike && len(frame.Marks) == 1 && at.Frame < bowling.GameFrames-1 {
			x += 2
		}
		if frame.Balls[i].Split {
			c.Text(x-1, 0, style.Of("( )"))
		}
		c.Text(x, 0, style.Of(mark.String()))
		c.Sub(x-1, 0, 3, 2).OnClick(func() { b.click(place) })
		if b.selected && b.cursor == place {
			defer c.Text(x-1, 0, kit.Selected.Of("["+mark.String()+"]")) // Over its neighbour's ring.
		}
	}
	if awaited {
		c.Text(left+2*len(frame.Marks), 0, kit.Accent.Of("_"))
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
