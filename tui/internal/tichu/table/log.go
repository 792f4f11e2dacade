package table

import (
	"slices"

	"tichu-bowl/internal/tichu/flow"
	"tichu-bowl/internal/tichu/seat"
	"tichu-bowl/tui/internal/kit"
)

// describeEvent puts an event in a line of the log.
func (s *publicState) describeEvent(e flow.Event) kit.Line {
	deed := seat.Describe(s.Public, e)
	who, did := kit.Style{Fg: TeamStyle(e.Seat.Team()).Fg}.Of(deed.Who), s.span(deed.Line)
	switch {
	case deed.Who == "":
		return kit.Line{did}
	case deed.Cards != nil:
		return append(kit.Line{who}, inline(s.env.Lang, deed.Cards)...)
	}
	return kit.Line{who, did.Style.Of(" " + did.Text)}
}

// drawTicker fits as many of the latest events as it can on one row.
func (s *publicState) drawTicker(c kit.Canvas) {
	var row kit.Line
	for _, e := range slices.Backward(s.Events) {
		longer := s.describeEvent(e)
		if row != nil {
			longer = slices.Concat(longer, kit.Line{kit.Muted.Of(" › ")}, row)
			if longer.Width() > c.W {
				break
			}
		}
		row = longer
	}
	c.Centre(0, row...)
}

func (s *publicState) drawLog(c kit.Canvas) {
	c = c.Panel(s.env.T("table.log"))
	var rows []kit.Line
	for _, e := range s.Events[max(0, len(s.Events)-c.H):] {
		rows = append(rows, nil)
		for _, span := range s.describeEvent(e) {
			if last := rows[len(rows)-1]; last != nil && append(last, span).Width() > c.W {
				rows = append(rows, nil)
			}
			rows[len(rows)-1] = append(rows[len(rows)-1], span)
		}
	}
	c.Rows(0, 0, rows[max(0, len(rows)-c.H):])
}
