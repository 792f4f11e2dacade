package table

import (
	"strings"

	"tichu-bowl/internal/text"
	"tichu-bowl/internal/tichu/seat"
	"tichu-bowl/tichu"
	"tichu-bowl/tui/internal/kit"
)

// drawCount draws how a finished round was scored, and returns the room that it
// leaves for the score sheet.
func (s *publicState) drawCount(c kit.Canvas) kit.Canvas {
	c = c.Middle(100, 20).Inset(1, 0)
	width := c.W * 3 / 5
	panel := c.Sub(0, 0, width, c.H).Panel(s.env.T("table.round", s.Round))
	var rows []kit.Line
	for _, finisher := range seat.Order(s.Public) {
		name := s.name(finisher.Seat)
		rows = append(rows, kit.Line{name, kit.Plain.Of(strings.Repeat(" ", 19-text.Width(name.Text))), s.span(finisher.Line)})
	}
	rows = append(rows, teamsRow(panel.W))
	for _, row := range seat.Count(s.Public) {
		label := s.span(row.Line)
		rows = append(rows, scoreRow(panel.W, label, label.Style.Of(row.Figures[tichu.TeamA]), label.Style.Of(row.Figures[tichu.TeamB])))
	}
	panel.Rows(0, 0, rows)
	panel.Rule(panel.H - 2)
	panel.Text(0, panel.H-1, figuresRow(panel.W, kit.Bold, s.env.T("table.this-round"), s.Result().Score)...)
	return c.Sub(width, 0, c.W-width, c.H)
}
