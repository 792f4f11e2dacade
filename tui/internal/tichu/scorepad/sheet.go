package scorepad

import (
	"fmt"

	"tichu-bowl/tichu"
	"tichu-bowl/tui/internal/kit"
	"tichu-bowl/tui/internal/tichu/table"
)

// drawSheet draws the latest rounds that fit or, during a correction, those around it.
func (s *screen) drawSheet(c kit.Canvas) {
	inside := c.Panel("")
	c.Text(2, 0, kit.Bold.Of(" # "))
	for _, team := range teams {
		c.Text(10+6*int(team), 0, table.TeamStyle(team).Of(" "+team.String()+" "))
	}
	written, counted := s.pad.Written(), len(s.pad.Rounds())
	top := max(0, min(len(written)-inside.H, s.chosen()-inside.H/2))
	for i := top; i < min(len(written), top+inside.H); i++ {
		row := inside.Sub(0, i-top, inside.W, 1)
		row.OnClick(func() { s.choose(i) })
		row.Text(0, 0, s.sheetLine(i, i < counted).Truncate(row.W)...)
	}
	if top > 0 {
		c.Text(c.W-3, 0, kit.Muted.Of("▲"))
	}
	if top+inside.H < len(written) {
		c.Text(c.W-3, c.H-1, kit.Muted.Of("▼"))
	}
}

func (s *screen) sheetLine(index int, counted bool) kit.Line {
	round, number, figures := s.pad.Written()[index], kit.Muted.Of(fmt.Sprintf(" %-3d", index+1)), kit.Plain
	if !counted {
		figures = kit.Muted
	}
	if index == s.chosen() {
		number, figures = kit.Accent.Of(fmt.Sprintf("▸%-3d", index+1)), kit.Accent
	}
	score := round.Score()
	line := kit.Line{number, figures.Of(fmt.Sprintf("%6d%6d ", score[tichu.TeamA], score[tichu.TeamB]))}
	if !counted {
		return append(line, kit.Muted.Of(" "+s.env.T("pad.uncounted")))
	}
	if round.DoubleWin {
		line = append(line, table.TeamStyle(round.Winners).Of(" "+s.env.T("pad.double-win")))
	}
	for seat := range tichu.Seats {
		points, style := round.CallPoints(seat), kit.Good
		if points < 0 {
			style = kit.Bad
		}
		if points != 0 {
			line = append(line, style.Of(fmt.Sprintf(" %s%+d", s.pad.Seated(index)[seat], points)))
		}
	}
	return line
}

// drawChart draws both teams' totals after each round.
func (s *screen) drawChart(c kit.Canvas) {
	const usualRounds = 8
	chart := kit.Chart{High: s.pad.Rules.Target, Steps: usualRounds}
	for _, team := range teams {
		totals := []int{0}
		for i, score := range s.pad.Scores() {
			totals = append(totals, totals[i]+score[team])
		}
		chart.Series = append(chart.Series, kit.Series{Label: table.TeamStyle(team).Of(team.String()), Values: totals})
	}
	chart.Draw(c.Panel(s.env.T("pad.chart")))
}
