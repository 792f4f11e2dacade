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
	// sideRows is what a side takes beside its line-up: two borders, the totals and the points.
	sideRows = 4
)

// columns is where a grid's columns lie: the name, the average and the handicap, the
// games in view, and the series.
type columns struct{ nameWidth, first, games int }

func (k columns) figure(c kit.Canvas, column, y int) kit.Canvas {
	return c.Sub(k.nameWidth+column*cellWidth, y, cellWidth, 1)
}

// game returns the cell of a game or, for the one after the last, of the series. It is empty if out of view.
func (k columns) game(c kit.Canvas, game, games, y int) kit.Canvas {
	switch {
	case game == games:
		return k.figure(c, 2+k.games, y)
	case game < k.first || game >= k.first+k.games:
		return c.Sub(0, 0, 0, 0)
	}
	return k.figure(c, 2+game-k.first, y)
}

func (g *grid) Draw(c kit.Canvas) {
	g.at()
	rules := g.Rules()
	c = c.Middle(max(78, leastNameWidth+4+(3+rules.Games)*cellWidth), 2*(rules.Lineup+sideRows)+5)
	kit.Buttons(c.Sub(0, c.H-1, c.W, 1), -1, g.commands().KeyedButtons(g.env.Env))
	c = c.Sub(0, 0, c.W, c.H-1)
	if g.note.Text == "" {
		c.Centre(c.H-1, kit.Muted.Of(text.Truncate(g.describe(), c.W)))
		c = c.Sub(0, 0, c.W, c.H-1)
	}
	c = g.drawNote(c)

	var k columns
	k.games = min(rules.Games, (c.W-4-leastNameWidth)/cellWidth-3)
	k.first, k.nameWidth = max(0, g.game-k.games+1), c.W-4-(3+k.games)*cellWidth
	height := rules.Lineup + sideRows
	cursor := g.row/rules.Lineup*height + 1 + g.row%rules.Lineup
	top := max(0, min(cursor-c.H/2, len(g.match())*height-c.H))
	for i, side := range g.match() {
		g.drawSide(c.Sub(0, i*height-top, c.W, height), k, side, i*rules.Lineup)
	}
}

// describe says whose game the cursor is on.
func (g *grid) describe() string {
	t, cell := g.env.T, g.cell()
	name := g.env.Say(g.BowlerName(cell.Bowler))
	switch {
	case cell.Finisher != league.Nobody:
		return t("season.shared-cell", g.game+1, name, g.Bowler(cell.Finisher).Name)
	case cell.State == league.Pending && cell.Balls.FramesDone() > 0:
		return t("season.cell-on-board", g.game+1, name, cell.Balls.FramesDone())
	case !cell.HasAverage && cell.Bowler != league.Nobody && cell.State == league.Pending:
		return t("season.cell-no-average", g.game+1, name)
	}
	return t("season.cell", g.game+1, name, cell.Handicap)
}

func (g *grid) drawSide(frame kit.Canvas, k columns, side league.Side, firstRow int) {
	t, games, c := g.env.T, g.Rules().Games, frame.Panel("")
	frame.Text(2, 0, kit.Blue.Strong().Of(" "+text.Truncate(g.TeamName(side.Team), k.nameWidth-2)+" "))
	// The headings stand on the border.
	headings := frame.Sub(3, 0, c.W, 1)
	k.figure(headings, 0, 0).Right(0, kit.Muted.Of(" "+t("season.average-heading")+" "))
	k.figure(headings, 1, 0).Right(0, kit.Muted.Of(" "+t("season.handicap-heading")+" "))
	k.game(headings, games, games, 0).Right(0, kit.Muted.Of(" "+t("season.sum-heading")+" "))
	for game := range games {
		k.game(headings, game, games, 0).Right(0, kit.Bold.Of(" "+strconv.Itoa(game+1)+" "))
	}
	for place, scores := range side.Places {
		g.drawPlace(c.Sub(0, place, c.W, 1), k, scores, firstRow+place)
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
	c.Text(0, 0, style.Of(text.Truncate(strings.Join(slices.Compact(names), " › "), k.nameWidth)))
	// With a substitute, these follow the cursor's game.
	average, current := "-", scores[g.game]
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
	case g.Rules().Percent == 0:
		label = t("season.total")
	}
	c.Text(0, 0, kit.Bold.Of(label))
	c.Text(0, 1, kit.Plain.Of(points))
	for at, total := range side.Totals {
		sum, won := strconv.Itoa(total.Pins), kit.Muted
		if side.Unopposed {
			sum = fmt.Sprintf("%+d", total.Scratch-total.Target)
		}
		if total.Won > 0 {
			won = kit.Good.Strong()
		}
		if total.Complete {
			k.game(c, at, games, 0).Right(0, kit.Bold.Of(sum))
		}
		k.game(c, at, games, 1).Right(0, won.Of(report.Points(total)))
	}
}
