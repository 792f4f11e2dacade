package table

import (
	"fmt"
	"strings"

	"tichu-bowl/internal/message"
	"tichu-bowl/tichu"
	"tichu-bowl/tui/internal/kit"
)

// drawCount draws how a finished round was scored, and returns the room that it
// leaves for the score sheet.
func (s *publicState) drawCount(c kit.Canvas) kit.Canvas {
	c = c.Middle(100, 20).Inset(1, 0)
	width := c.W * 3 / 5
	panel := c.Sub(0, 0, width, c.H).Panel(s.env.T("table.round", s.Round))
	rows := s.orderRows()
	rows = append(rows, teamsRow(panel.W))
	rows = append(rows, s.cardRows(panel.W)...)
	rows = append(rows, s.callRows(panel.W)...)
	for y, row := range rows {
		panel.Text(0, y, row...)
	}
	panel.Rule(panel.H - 2)
	panel.Text(0, panel.H-1, figuresRow(panel.W, kit.Bold, s.env.T("table.this-round"), s.Result().Score)...)
	return c.Sub(width, 0, c.W-width, c.H)
}

func (s *publicState) orderRows() []kit.Line {
	var rows []kit.Line
	for _, place := range []int{1, 2, 3, 0} {
		for seat := range tichu.Seats {
			if s.Place(seat) != place {
				continue
			}
			state := s.state(seat)
			if place == 0 {
				state = kit.Muted.Of(s.env.T("table.left-with", s.Left(seat)))
			}
			name := kit.Line{s.name(seat)}
			rows = append(rows, append(name, kit.Plain.Of(strings.Repeat(" ", 19-name.Width())), state))
		}
	}
	return rows
}

func (s *publicState) cardRows(width int) []kit.Line {
	result := s.Result()
	if result.DoubleWin {
		return []kit.Line{figuresRow(width, kit.Accent, s.env.T("table.double-win"), result.Cards)}
	}
	first, other, last := result.First.Team(), result.Last.Team().Other(), s.Players[result.Last]
	tricks := result.Cards
	tricks[first] -= result.LastTricks
	tricks[other] -= result.LastHand
	return []kit.Line{
		figuresRow(width, kit.Plain, s.env.T("table.count-tricks"), tricks),
		teamRow(width, kit.Plain, s.env.T("table.count-last-tricks", last, s.Players[result.First]), first, result.LastTricks),
		teamRow(width, kit.Plain, s.env.T("table.count-last-hand", last, other), other, result.LastHand),
	}
}

func (s *publicState) callRows(width int) []kit.Line {
	var rows []kit.Line
	for seat, points := range s.Result().Calls {
		seat, style, key := tichu.Seat(seat), kit.Good, message.Key("table.call-made")
		if points < 0 {
			style, key = kit.Bad, "table.call-lost"
		}
		if points != 0 {
			call := [...]message.Key{tichu.Small: "table.small", tichu.Large: "table.large"}[s.Call(seat)]
			rows = append(rows, teamRow(width, style, s.env.T(key, s.Players[seat], call), seat.Team(), points))
		}
	}
	return rows
}

// teamRow is points that go to one team.
func teamRow(width int, style kit.Style, label string, team tichu.Team, points int) kit.Line {
	var figures [2]kit.Span
	figures[team] = style.Of(fmt.Sprintf("%+d", points))
	return scoreRow(width, style.Of(label), figures[tichu.TeamA], figures[tichu.TeamB])
}
