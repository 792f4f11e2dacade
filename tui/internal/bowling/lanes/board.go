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
	of    func(bowling.Result) int
}

// columns returns the board's widths and totals. In a small window the score
// with handicap takes the place of the best possible, which the prompt then gives.
func columns(match bowling.Match, roomy bool) ([]int, []figure) {
	withHandicap := func(r bowling.Result) int { return r.Score() + r.Handicap }
	figures := []figure{{"lanes.total", kit.Bold, bowling.Result.Score}}
	if handicapped(match) {
		figures = append(figures, figure{"lanes.with-handicap", kit.Good, withHandicap})
	}
	figures = append(figures, figure{"lanes.max", kit.Muted, bowling.Result.Max})
	if !roomy {
		return slices.Concat([]int{7}, slices.Repeat([]int{5}, 9), []int{7, 4, 3}), figures[:2]
	}
	totals := slices.Repeat([]int{5}, len(figures))
	return slices.Concat([]int{12}, slices.Repeat([]int{7}, 9), []int{9}, totals), figures
}

// board is what one drawing of the frame boxes needs.
type board struct {
	absentLabel func(bowling.Entrant) message.Key
	env         *kit.Env
	match       bowling.Match
	// league and teams are nil outside a league.
	league *League
	teams  teamNames
	cursor bowling.Place
	// selected brackets the ball at the cursor. Otherwise the place of the next
	// ball of the active game is marked.
	selected bool
	active   bowling.Game
	name     func(bowler bowling.Entrant, width int) string
	click    func(bowling.Place)
	// rows is the height of a bowler's box, which draw chooses.
	rows int
}

// chooseGrid returns the boxes and the totals for a window, of which the board may take a height.
func (b *board) chooseGrid(c kit.Canvas, height int) (grid, []figure) {
	widths, figures := columns(b.match, c.Roomy())
	if g, fits := b.enlarge(c, height, len(figures)); fits {
		return g, figures
	}
	g := grid{b.env.Theme, widths}
	b.rows = bowlerText
	if b.league != nil {
		widths[nameColumn] = max(widths[nameColumn], min(widths[nameColumn]+c.W-g.width(), wideNames+1))
	}
	return g, figures
}

// draw draws the bowlers who fit above some rows, scrolled from the first. It
// returns the canvas under the board, and the first bowler now in view.
func (b *board) draw(c kit.Canvas, rowsUnder, first int) (kit.Canvas, int) {
	g, figures := b.chooseGrid(c, c.H-rowsUnder)
	bowlers := b.match.Bowlers()
	boxes := b.layOut(g, c.H-rowsUnder, first)
	rows := heights(boxes)
	height := g.height(rows...)
	c = c.Middle(g.width(), height+rowsUnder+2)
	cells := g.draw(c, rows...)
	g.light(c, b.boxUp(boxes), rows...)
	b.drawHeadings(cells[0], figures)
	first = boxes[0][0].bowler
	next := first
	for i, box := range boxes {
		if team := bowlers[next].Team; b.teams != nil && (i == 0 || team != bowlers[next-1].Team) {
			name := text.Truncate(b.teams.of(b.env.Lang, team), nameWidth)
			c.Text(g.widths[nameColumn]+3, g.height(rows[:i]...)-1, teamStyle(team).Strong().Of(" "+name+" "))
		}
		y := 0
		for _, line := range box {
			b.drawBowler(rowsOf(cells[1+i], y, line.rows), line.bowler, bowlers[line.bowler], figures)
			y, next = y+line.rows, line.bowler+1
		}
	}
	if first > 0 {
		c.Text(2, g.height()-1, kit.Accent.Of(" ▲"+strconv.Itoa(first)+" "))
	}
	if below := len(bowlers) - next; below > 0 {
		c.Text(2, height-1, kit.Accent.Of(" ▼"+strconv.Itoa(below)+" "))
	}
	return c.Sub(1, height, c.W-2, c.H-height), first
}

// rowsOf returns the same rows of each box.
func rowsOf(boxes []kit.Canvas, y, rows int) []kit.Canvas {
	parts := make([]kit.Canvas, len(boxes))
	for i, box := range boxes {
		parts[i] = box.Sub(0, y, box.W, rows)
	}
	return parts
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
	result := bowler.Results()[b.cursor.Game]
	b.drawName(boxes[nameColumn], index, bowler, result)
	switch tenth := boxes[firstFigure-1]; result.Kind {
	case bowling.Absent:
		tenth.Centre(tenth.H-1, kit.Accent.Of(b.env.T(b.absentLabel(result.Starter))))
	case bowling.TotalAlone:
		tenth.Centre(tenth.H-1, kit.Muted.Of(b.env.T("lanes.total-alone")))
	default:
		for i, frame := range result.Game.Frames() {
			b.drawFrame(boxes[firstFrame+i], bowling.Place{Game: b.cursor.Game, Bowler: index, Frame: i}, frame)
		}
	}
	missed := b.cursor.Game < b.match.GamesDone() && !result.Begun()
	if bowler.Withdrawn || missed {
		figures = figures[:1]
	}
	for i, figure := range figures {
		box, value := boxes[firstFigure+i], strconv.Itoa(figure.of(result))
		if i > 0 || b.rows == bowlerText {
			box.Right(box.H-1, figure.style.Of(value))
			continue
		}
		up, playing := b.match.Up()
		box.Big(box.W-1-kit.BigWidth(len(value)), 0, figure.style.Chosen(playing && up == index).Of(value))
	}
	if total := boxes[firstFigure]; b.league != nil && b.league.Point != nil {
		total.Text(0, total.H-1, b.league.Point(index, b.cursor.Game))
	}
}

func teamStyle(team int) kit.Style {
	styles := []kit.Style{kit.Purple, kit.Blue, kit.Pink, kit.Good}
	return styles[team%len(styles)]
}

func (b *board) drawName(c kit.Canvas, index int, bowler bowling.Bowler, result bowling.Result) {
	name, note := text.Truncate(b.name(result.Bowler(), c.W-1), c.W-1), absence(b.env.Lang, bowler)
	big := b.rows == bigMarkRows && b.league == nil && name == bowler.Initials && kit.HasBig(name) && kit.BigWidth(len(name)) <= c.W
	switch up, playing := b.match.Up(); {
	case big:
		c.Middle(max(kit.BigWidth(len(name)), c.W-2), c.H).Big(0, 0, kit.Plain.Chosen(playing && up == index).Of(name))
		c = c.Sub(0, kit.BigRows-1, c.W, bowlerText) // The note goes under it.
	case playing && up == index:
		c.Sub(0, 0, c.W, 1).Fill(kit.Selected)
		c.Text(0, 0, kit.Selected.Of("▸"+name))
	case c.H == 1 && bowler.Away:
		c.Text(0, 0, kit.Muted.Of("·"+name))
	default:
		c.Text(1, 0, kit.Bold.Of(name))
	}
	x := 1
	if bowler.Team > 0 && b.teams == nil {
		x = c.Text(x, 1, teamStyle(bowler.Team).Strong().Of(teamLetter(bowler.Team)+" "))
	}
	switch {
	case note.Text != "":
	case handicapped(b.match):
		note = kit.Muted.Of("+" + strconv.Itoa(result.Handicap))
	case result.Shared():
		note = kit.Muted.Of(b.env.T("lanes.took-over"))
	}
	if x = c.Text(x, 1, note); big && x+len(name) < c.W {
		c.Right(1, kit.Muted.Of(name)) // Big letters as narrow as M and W are easily mistaken.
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
	if b.rows == bigMarkRows {
		b.drawBigFrame(c, at, frame, awaited)
		return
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
