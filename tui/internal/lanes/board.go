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
	of    func(bowling.Bowler, bowling.Game) int
}

// columns returns the board's widths and totals. In a small window the score
// with handicap takes the place of the best possible, which the prompt then gives.
func columns(format bowling.Format, roomy bool) ([]int, []figure) {
	figures := []figure{{"lanes.total", kit.Bold, func(_ bowling.Bowler, g bowling.Game) int { return g.Total() }}}
	if format.Percent > 0 {
		figures = append(figures, figure{"lanes.with-handicap", kit.Good, func(b bowling.Bowler, g bowling.Game) int { return g.Total() + b.Handicap }})
	}
	figures = append(figures, figure{"lanes.max", kit.Muted, func(_ bowling.Bowler, g bowling.Game) int { return g.Max() }})
	if !roomy {
		return slices.Concat([]int{7}, slices.Repeat([]int{5}, 9), []int{7, 4, 3}), figures[:2]
	}
	return slices.Concat([]int{12}, slices.Repeat([]int{7}, 9), []int{9}, slices.Repeat([]int{5}, len(figures))), figures
}

// drawBoard draws as many bowlers as fit, the one at the cursor among them, and
// returns the part of the canvas under the board.
func (m *Model) drawBoard(c kit.Canvas, roomy bool, spareRows int) kit.Canvas {
	match, focus, facing := m.log.Match(), m.cursor(), m.facing()
	bowlers := match.Bowlers()
	widths, figures := columns(match.Format(), roomy)
	g := grid{m.env.Theme, widths}
	shown := min(len(bowlers), (c.H-spareRows-g.height(0))/g.bowlerHeight())
	height := g.height(shown)
	m.top = max(0, min(max(m.top, focus.Bowler-shown+1), focus.Bowler, len(bowlers)-shown))
	c = c.Middle(g.width(), height+spareRows+2)
	cells := g.draw(c, shown)
	cells[0][nameColumn].Centre(0, kit.Muted.Of(m.env.T("lanes.name")))
	for frame := range bowling.GameFrames {
		cells[0][firstFrame+frame].Centre(0, kit.Muted.Of(strconv.Itoa(frame+1)))
	}
	for i, figure := range figures {
		cells[0][firstFigure+i].Right(0, kit.Muted.Of(m.env.T(figure.head)))
	}
	for row, bowler := range bowlers[m.top : m.top+shown] {
		boxes, game := cells[1+row], bowler.Games()[focus.Game]
		m.drawName(boxes[nameColumn], m.top+row, bowler)
		for i, frame := range game.Frames() {
			m.drawFrame(boxes[firstFrame+i], bowling.Place{Game: focus.Game, Bowler: m.top + row, Frame: i}, frame, focus, &facing)
		}
		for i, figure := range figures {
			boxes[firstFigure+i].Right(1, figure.style.Of(strconv.Itoa(figure.of(bowler, game))))
		}
	}
	if m.top > 0 {
		c.Text(2, g.height(0)-1, kit.Accent.Of(" ▲"+strconv.Itoa(m.top)+" "))
	}
	if below := len(bowlers) - m.top - shown; below > 0 {
		c.Text(2, height-1, kit.Accent.Of(" ▼"+strconv.Itoa(below)+" "))
	}
	return c.Sub(1, height, c.W-2, c.H-height)
}

func (m *Model) name(bowler bowling.Bowler) string {
	if m.lone != nil {
		return m.lone.Bowler
	}
	return bowler.Initials
}

func teamStyle(team int) kit.Style {
	styles := []kit.Style{kit.Purple, kit.Blue, kit.Pink, kit.Good}
	return styles[team%len(styles)]
}

func (m *Model) drawName(c kit.Canvas, index int, bowler bowling.Bowler) {
	name := text.Truncate(m.name(bowler), c.W-1)
	if up, playing := m.log.Match().Up(); playing && up == index {
		c.Text(0, 0, kit.Accent.Of("▸"+name))
	} else {
		c.Text(1, 0, kit.Bold.Of(name))
	}
	x := 1
	if bowler.Team > 0 {
		x = c.Text(x, 1, teamStyle(bowler.Team).Strong().Of(teamLetter(bowler.Team)+" "))
	}
	if absence := m.absence(bowler); absence.Text != "" {
		c.Text(x, 1, absence)
	} else if m.log.Match().Format().Percent > 0 {
		c.Text(x, 1, kit.Muted.Of("+"+strconv.Itoa(bowler.Handicap)))
	}
}

// drawFrame draws a frame box. A split is ringed, and the ball being corrected
// bracketed, so that both show without colour.
func (m *Model) drawFrame(c kit.Canvas, at bowling.Place, frame bowling.Frame, cursor bowling.Place, facing *bowling.Game) {
	left := (c.W - 3) / 2
	awaited := (m.fix == nil || m.fix.asking()) && cursor.Bowler == at.Bowler && facing.FramesDone() == at.Frame
	if awaited {
		frame = facing.Frames()[at.Frame]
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
		c.Sub(x-1, 0, 3, 2).OnClick(func() { m.moveTo(place) })
		if m.fix != nil && !awaited && cursor == place {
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
