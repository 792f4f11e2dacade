package scorepad

import (
	"fmt"
	"strconv"

	"tichu-bowl/internal/message"
	"tichu-bowl/internal/text"
	"tichu-bowl/internal/tichu/record"
	"tichu-bowl/tichu"
	"tichu-bowl/tui/internal/kit"
	"tichu-bowl/tui/internal/tichu/table"
)

// sheetRow is a round, counted from 0, or something that happened before it.
type sheetRow struct {
	index int
	event *message.Message
	// total is the running total after the round.
	total tichu.Score
}

// sheetRows returns the sheet's rows, and which of them is the chosen round's.
func (s *screen) sheetRows() (rows []sheetRow, chosen int) {
	var total tichu.Score
	written := s.pad.Written()
	for i := range len(written) + 1 {
		for _, swap := range s.pad.SwapsBefore(i) {
			rows = append(rows, sheetRow{index: i, event: &swap})
		}
		if i == s.chosen() {
			chosen = len(rows)
		}
		if i < len(written) {
			total = total.Plus(written[i].Score())
			rows = append(rows, sheetRow{index: i, total: total})
		}
	}
	if s.pad.Ended() {
		rows = append(rows, sheetRow{index: len(written), event: new(message.New("pad.ended"))})
	}
	return rows, chosen
}

// The widths of the sheet's columns. Each team has a score and a total.
const numberWidth, scoreWidth, totalWidth = 3, 5, 6

// drawSheet draws the latest rounds that fit or, during a correction, those around it.
func (s *screen) drawSheet(c kit.Canvas) {
	inside := c.Panel("#")
	for _, team := range teams {
		heading := " " + s.env.T("pad.team-total", team.String()) + " "
		c.Text(3+numberWidth+(int(team)+1)*(scoreWidth+totalWidth+1)-text.Width(heading), 0, table.TeamStyle(team).Of(heading))
	}
	rows, chosen := s.sheetRows()
	if len(rows) == 0 {
		inside.Centre(inside.H/2, kit.Muted.Of(s.env.T("pad.no-rounds")))
	}
	counted, top := len(s.pad.Rounds()), max(0, min(len(rows)-inside.H, chosen-inside.H/2))
	for y, row := range rows[top:min(len(rows), top+inside.H)] {
		line := inside.Sub(0, y, inside.W, 1)
		line.OnClick(func() { s.choose(row.index) })
		line.Text(0, 0, s.sheetLine(row, row.index < counted).Truncate(line.W)...)
	}
	if top > 0 {
		c.Text(c.W-3, 0, kit.Muted.Of("▲"))
	}
	if top+inside.H < len(rows) {
		c.Text(c.W-3, c.H-1, kit.Muted.Of("▼"))
	}
}

func (s *screen) sheetLine(row sheetRow, counted bool) kit.Line {
	if row.event != nil {
		return kit.Line{kit.Purple.Of(" → " + s.env.Say(*row.event))}
	}
	round, line, figures := s.pad.Written()[row.index], kit.Line{kit.Muted.Of(fmt.Sprintf(" %-*d", numberWidth-1, row.index+1))}, kit.Plain
	if !counted {
		figures = kit.Muted
	}
	if row.index == s.chosen() {
		line[0], figures = kit.Accent.Of("▸"+line[0].Text[1:]), kit.Accent
	}
	for _, team := range teams {
		total := ""
		if counted {
			total = strconv.Itoa(row.total[team])
		}
		line = append(line, figures.Of(fmt.Sprintf(" %+*d", scoreWidth, round.Score()[team])), table.TeamStyle(team).Of(text.PadLeft(total, totalWidth)))
	}
	line = append(line, kit.Plain.Of(" "))
	if !counted {
		return append(line, kit.Muted.Of(" "+s.env.T("pad.uncounted")))
	}
	return append(line, s.marksLine(round, s.pad.Seated(row.index))...)
}

func (s *screen) marksLine(round tichu.Tally, seated record.Players) (line kit.Line) {
	if round.DoubleWin {
		line = append(line, table.TeamStyle(round.Winners).Of(" "+s.env.T("pad.double-win")))
	}
	for seat := range tichu.Seats {
		points, style := round.CallPoints(seat), kit.Good
		if points < 0 {
			style = kit.Bad
		}
		if points != 0 {
			line = append(line, style.Of(fmt.Sprintf(" %s%+d", text.Truncate(seated[seat], record.NameWidth), points)))
		}
	}
	return line
}

// drawChart draws both teams' totals after each round.
func (s *screen) drawChart(c kit.Canvas) {
	const usualRounds = 8
	chart := kit.Chart{High: s.pad.Rules.Target, Steps: usualRounds}
	if limit := s.pad.Limit(); limit > 0 {
		chart.High, chart.Steps = 100, limit
	}
	for _, team := range teams {
		totals := []int{0}
		for i, score := range s.pad.Scores() {
			totals = append(totals, totals[i]+score[team])
		}
		chart.Series = append(chart.Series, kit.Series{Label: table.TeamStyle(team).Of(team.String()), Values: totals})
	}
	chart.Draw(c.Panel(s.env.T("pad.chart")))
}
