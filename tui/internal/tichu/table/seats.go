package table

import (
	"slices"
	"strconv"
	"strings"

	"tichu-bowl/internal/tichu/seat"
	"tichu-bowl/tichu"
	"tichu-bowl/tui/internal/kit"
)

// draw draws the far side of the table: three seats, the felt and the log.
func (s *publicState) draw(l layout) {
	left, right := s.near.Previous(), s.near.Next()
	if s.Clockwise {
		left, right = right, left
	}
	s.drawSideSeat(l.left, left)
	s.drawSideSeat(l.right, right)
	l.partner.Centre(0, s.seatLine(s.near.Partner())...)
	s.drawFelt(l.felt, l.cards)
	s.drawTicker(l.log)
	if l.side.W > 0 {
		sheetRows := min(len(s.Scores), 4) + 7
		s.drawSheet(l.side.Sub(0, 0, l.side.W, sheetRows))
		s.drawLog(l.side.Sub(0, sheetRows, l.side.W, l.side.H-sheetRows))
	}
}

func (s *publicState) drawSideSeat(c kit.Canvas, seat tichu.Seat) {
	for y, line := range []kit.Line{s.taggedName(seat), s.backs(seat), {s.won(seat)}, {s.state(seat)}, {s.note(seat)}} {
		c.Centre(y, line...)
	}
}

// taggedName is a player with their team and the tag of their call: "Mina(A-L)".
func (s *publicState) taggedName(at tichu.Seat) kit.Line {
	style := TeamStyle(at.Team())
	line := kit.Line{style.Of(s.Players[at] + "(" + at.Team().String())}
	if tag := seat.CallTag(s.Call(at)); tag != "" {
		line = append(line, s.env.Theme.CallTag(tag, style.Fg)...)
	}
	return append(line, style.Of(")"))
}

// seatLine is a seat on one row.
func (s *publicState) seatLine(seat tichu.Seat) kit.Line {
	line := s.taggedName(seat)
	for _, part := range []kit.Line{s.backs(seat), {s.won(seat)}, {s.state(seat)}, {s.note(seat)}} {
		if part.Width() > 0 {
			line = slices.Concat(line, kit.Line{kit.Plain.Of("  ")}, part)
		}
	}
	return line
}

func (s *publicState) backs(seat tichu.Seat) kit.Line {
	const most = 12
	left := s.Left(seat)
	if left == 0 {
		return nil
	}
	return kit.Line{TeamStyle(seat.Team()).Of(strings.Repeat("▒", min(left, most))), kit.Bold.Of(" " + strconv.Itoa(left))}
}

func (s *publicState) note(seat tichu.Seat) kit.Span {
	if s.hosting == nil {
		return kit.Span{}
	}
	return s.hosting.Note(seat)
}

func (s *publicState) won(seat tichu.Seat) kit.Span {
	if s.Won(seat) == 0 {
		return kit.Span{}
	}
	return kit.Muted.Of(s.env.T("table.won", s.Won(seat).Points()))
}

func (s *publicState) state(at tichu.Seat) kit.Span {
	return s.span(seat.State(s.Public, at, s.hosting != nil))
}
