package leagues

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"tichu-bowl/bowling/league"
	"tichu-bowl/internal/bowling/season/report"
	"tichu-bowl/internal/text"
	"tichu-bowl/tui/internal/kit"
)

const (
	cellWidth, leastNameWidth = 7, 16
	// pointsWidth is the room beside a score for its bowler's own points.
	pointsWidth = 4
	// sideRows is what a side takes beside its line-up: two borders, the totals and the points.
	sideRows = 4
)

// columns is where a grid's columns lie: the name, the average and the handicap, the games in
// view and the series, each with room for its points, and on a club's night the total with handicap.
type columns struct{ nameWidth, first, games, points int }

func (k columns) figure(c kit.Canvas, column, y int) kit.Canvas {
	return c.Sub(k.nameWidth+column*cellWidth, y, cellWidth, 1)
}

// game returns the cell of a game or, for the one after the last, of the series. It is empty if out of view.
func (k columns) game(c kit.Canvas, game, games, y int) kit.Canvas {
	score, _ := k.gameAndPoints(c, game, games, y)
	return score
}

func (k columns) gameAndPoints(c kit.Canvas, game, games, y int) (score, points kit.Canvas) {
	column := game - k.first
	switch {
	case game == games:
		column = k.games
	case column < 0 || column >= k.games:
		return c.Sub(0, 0, 0, 0), c.Sub(0, 0, 0, 0)
	}
	// The points borrow a column from their score.
	x, width := k.nameWidth+2*cellWidth+column*(cellWidth+k.points), cellWidth-min(1, k.points)
	return c.Sub(x, y, width, 1), c.Sub(x+width, y, cellWidth+k.points-width, 1)
}

// columnsIn lays out a width, and returns the one that would show every game.
func (g *grid) columnsIn(width int) (k columns, whole int) {
	const frameWidth = 4
	fixed := frameWidth + 2*cellWidth
	if g.singles() {
		fixed += cellWidth
	} else if g.match()[0].PlaceTotals != nil {
		k.points = pointsWidth
	}
	each := cellWidth + k.points
	k.games = min(g.Rules().Games, (width-fixed-leastNameWidth)/each-1)
	k.first, k.nameWidth = max(0, g.game-k.games+1), width-fixed-(k.games+1)*each
	return k, fixed + leastNameWidth + 8 + (g.Rules().Games+1)*each
}

func (g *grid) Draw(c kit.Canvas) {
	if g.nobodyCame() {
		c.Centre(c.H/2-1, kit.Plain.Of(g.env.T("league.nobody-yet")))
		return
	}
	g.at()
	const noteRows = 3
	commands, height := g.commands(), g.lineup()+sideRows
	sides := 2 * height
	if g.singles() {
		sides = g.lineup() + 2
	}
	_, whole := g.columnsIn(c.W)
	c = c.Middle(max(78, min(whole, c.W-2)), sides+noteRows+len(commands))
	for i, row := range commands {
		kit.Buttons(c.Sub(0, c.H-len(commands)+i, c.W, 1), -1, row.KeyedButtons(g.env.Env))
	}
	c = c.Sub(0, 0, c.W, c.H-len(commands))
	if g.note.Text == "" {
		c.Centre(c.H-1, kit.Muted.Of(text.Truncate(g.describe(), c.W)))
		c = c.Sub(0, 0, c.W, c.H-1)
	}
	c = g.drawNote(c)

	k, _ := g.columnsIn(c.W)
	if g.singles() {
		g.drawClub(c.Sub(0, 0, c.W, min(c.H, sides)), k)
		return
	}
	cursor := g.row/g.lineup()*height + 1 + g.row%g.lineup()
	top := max(0, min(cursor-c.H/2, len(g.match())*height-c.H))
	for i, side := range g.match() {
		g.drawSide(c.Sub(0, i*height-top, c.W, height), k, side, i*g.lineup())
	}
}

// drawClub draws a night without teams, whose rows scroll under their headings.
func (g *grid) drawClub(frame kit.Canvas, k columns) {
	side := g.match()[0]
	c := g.drawPanel(frame, k, g.env.T("league.came", len(side.Places)))
	frame.Sub(3, 0, c.W, 1).Right(0, kit.Muted.Of(" "+g.env.T("season.total")+" "))
	top := max(0, min(g.row-c.H/2, len(side.Places)-c.H))
	if hidden := len(side.Places) - c.H; hidden > 0 {
		frame.Text(2, frame.H-1, kit.Accent.Of(fmt.Sprintf(" ▲%d ▼%d ", top, hidden-top)))
	}
	for place := top; place < min(len(side.Places), top+c.H); place++ {
		row, pins := c.Sub(0, place-top, c.W, 1), 0
		g.drawPlace(row, k, side.Places[place], place)
		for _, score := range side.Places[place] {
			if score.Own() {
				pins += score.Scratch + score.Handicap
			}
		}
		if pins > 0 {
			row.Right(0, kit.Good.Of(strconv.Itoa(pins)))
		}
	}
}

// describe says whose game the cursor is on.
func (g *grid) describe() string {
	t, cell := g.env.T, g.cell()
	name := g.env.Say(g.BowlerName(cell.Bowler))
	side, _ := g.at()
	switch {
	case marked(g.Sheet(g.week, side.Team), g.game):
		return t("league.cell-forfeited", g.game+1)
	case !g.singles() && side.Totals[g.game].Forfeit:
		return t("league.cell-too-few", g.game+1, g.Rules().FewestBowlers())
	case g.singles() && cell.State == league.Absent:
		return t("league.cell-sits-out", g.game+1, name)
	case g.OwnFigures(g.week, cell.Bowler) != league.Figures{}:
		return t("league.cell-set", g.game+1, name, cell.Handicap)
	case cell.Finisher != league.Nobody:
		return t("season.shared-cell", g.game+1, name, g.Bowler(cell.Finisher).Name)
	case cell.State == league.Pending && cell.Balls.FramesDone() > 0:
		return t("season.cell-on-board", g.game+1, name, cell.Balls.FramesDone())
	case !cell.HasAverage && cell.Bowler != league.Nobody && cell.State == league.Pending && !g.Bowler(cell.Bowler).Handicap.Set && g.Rules().Percent > 0:
		return t("season.cell-no-average", g.game+1, name)
	}
	return t("season.cell", g.game+1, name, cell.Handicap)
}

// drawPanel draws a frame with its headings, and returns the room in it.
func (g *grid) drawPanel(frame kit.Canvas, k columns, title string) kit.Canvas {
	t, games, c := g.env.T, g.Rules().Games, frame.Panel("")
	frame.Text(2, 0, kit.Blue.Strong().Of(" "+text.Truncate(title, k.nameWidth-2)+" "))
	// The headings stand on the border.
	headings := frame.Sub(3, 0, c.W, 1)
	k.figure(headings, 0, 0).Right(0, kit.Muted.Of(" "+t("season.average-heading")+" "))
	k.figure(headings, 1, 0).Right(0, kit.Muted.Of(" "+t("season.handicap-heading")+" "))
	k.game(headings, games, games, 0).Right(0, kit.Muted.Of(" "+t("season.sum-heading")+" "))
	for game := range games {
		k.game(headings, game, games, 0).Right(0, kit.Bold.Of(" "+strconv.Itoa(game+1)+" "))
	}
	return c
}

func (g *grid) drawSide(frame kit.Canvas, k columns, side league.Side, firstRow int) {
	c := g.drawPanel(frame, k, g.TeamName(side.Team))
	for place, scores := range side.Places {
		g.drawPlace(c.Sub(0, place, c.W, 1), k, scores, firstRow+place)
	}
	for place, totals := range side.PlaceTotals {
		for at, total := range totals {
			if _, beside := k.gameAndPoints(c, at, len(totals)-1, place); total.Won > 0 {
				won := "+" + total.Won.String()
				beside.Text(min(1, beside.W-len(won)), 0, kit.Good.Of(won))
			}
		}
	}
	g.drawTotals(c.Sub(0, len(side.Places), c.W, 2), k, side)
}

func (g *grid) drawPlace(c kit.Canvas, k columns, scores []league.Score, row int) {
	var names []string
	series := 0
	for game, score := range scores {
		names = append(names, g.env.Say(g.BowlerName(score.Bowler)))
		if score.Finisher != league.Nobody {
			names = append(names, g.Bowler(score.Finisher).Name)
		}
		if report.Mark(score) != "" {
			series += score.Scratch
		}
		g.drawCell(k.game(c, game, len(scores), 0), score, row, game)
	}
	style := kit.Plain.Chosen(row == g.row)
	names = slices.Compact(names)
	who := strings.Join(names, " › ")
	if len(names) > 1 && text.Width(who) > k.nameWidth { // The line under the grid names the others.
		who = "… › " + names[len(names)-1]
	}
	c.Text(0, 0, style.Of(text.Truncate(who, k.nameWidth)))
	// With a substitute, these follow the cursor's game.
	average, current := "-", scores[g.game]
	if g.singles() { // A game that is sat out has no handicap.
		current = slices.MaxFunc(scores, func(a, b league.Score) int { return a.Handicap - b.Handicap })
	}
	if current.HasAverage {
		average = strconv.Itoa(current.Average)
	}
	k.figure(c, 0, 0).Right(0, kit.Muted.Of(average))
	k.figure(c, 1, 0).Right(0, kit.Muted.Of(strconv.Itoa(current.Handicap)))
	if series > 0 {
		k.game(c, len(scores), len(scores), 0).Right(0, kit.Plain.Of(strconv.Itoa(series)))
	}
}

func (g *grid) drawCell(c kit.Canvas, score league.Score, row, game int) {
	c.OnClick(func() { g.after(func(int) { g.row, g.game = row, game })(0) })
	mark, style := report.Mark(score), kit.Bold
	if g.singles() && score.State == league.Absent {
		mark = "-"
	}
	if score.State != league.Bowled {
		mark, style = cmp.Or(mark, "·"), kit.Muted
	}
	if row != g.row || game != g.game {
		c.Right(0, style.Of(mark))
		return
	}
	if typed := g.typed.Value(); typed != "" {
		mark = text.Truncate(typed, cellWidth-2)
	}
	c.Right(0, kit.Selected.Of("▸"+text.PadLeft(mark, cellWidth-3)))
}

func (g *grid) drawTotals(c kit.Canvas, k columns, side league.Side) {
	t, games := g.env.T, g.Rules().Games
	label, points := t("season.with-handicap"), t("season.points-won", side.Won)
	switch {
	case side.Forfeit:
		c.Text(0, 1, kit.Bad.Of(t("season.forfeits", g.TeamName(side.Team))))
		return
	case side.Unopposed:
		label = t("season.over-target")
	case side.Series().Pins == side.Series().Scratch && g.Rules().Percent == 0:
		label = t("season.total")
	}
	c.Text(0, 0, kit.Bold.Of(label))
	c.Text(0, 1, kit.Plain.Of(points))
	for at, total := range side.Totals {
		sum, won := strconv.Itoa(total.Pins), kit.Muted
		if total.Unopposed {
			sum = fmt.Sprintf("%+d", total.Scratch-total.Target)
		}
		if total.Won > 0 {
			won = kit.Good.Strong()
		}
		if total.Forfeit {
			k.game(c, at, games, 0).Right(0, kit.Bad.Of(t("league.forfeit-cell")))
		} else if total.Complete {
			k.game(c, at, games, 0).Right(0, kit.Bold.Of(sum))
		}
		k.game(c, at, games, 1).Right(0, won.Of(report.Points(total)))
	}
}
