package table

import (
	"slices"
	"strconv"
	"strings"

	"tichu-bowl/internal/tichu/seat"
	"tichu-bowl/tichu"
	"tichu-bowl/tui/internal/kit"
)

// draw draws the four seats, the felt and the log.
func (s *publicState) draw(l layout) {
	left, opposite, right := seat.Places(s.Public, s.near)
	if l.cards.large {
		s.drawBoxedSeat(l.left, left)
		s.drawBoxedSeat(l.partner, opposite)
		s.drawBoxedSeat(l.right, right)
	} else {
		s.drawSideSeat(l.left, left)
		s.drawSideSeat(l.right, right)
		l.partner.Centre(0, s.seatLine(opposite, s.backs(opposite), s.lastPlayLine(opposite)).Truncate(l.partner.W)...)
	}
	s.drawFelt(l.felt, l.cards)
	s.drawTicker(l.log)
	s.drawOwnSeat(l)
	if side := l.side; side.W > 0 {
		const goneRows = 5
		sheetRows := min(len(s.Scores), side.H-19, 3) + 7
		s.drawSheet(side.Sub(0, 0, side.W, sheetRows))
		s.drawGone(side.Sub(0, sheetRows, side.W, goneRows))
		s.drawLog(side.Sub(0, sheetRows+goneRows, side.W, side.H-sheetRows-goneRows))
	}
}

// drawOwnSeat heads the hand with its player, on a rule in their team's colour.
func (s *publicState) drawOwnSeat(l layout) {
	var held kit.Line
	if left := s.Left(s.near); left > 0 {
		held = kit.Line{kit.Plain.Of(s.env.T("table.holds", left))}
	}
	if l.cards.large {
		s.drawOwnRule(l.own, s.seatLine(s.near, held, s.lastPlayLine(s.near)), nil)
	} else {
		s.drawOwnRule(l.own, s.seatLine(s.near, held, nil), s.goneLine())
	}
}

// drawOwnRule centres a line on the rule or, with an aside that fits, sets one at each end.
func (s *publicState) drawOwnRule(c kit.Canvas, line, aside kit.Line) {
	c.Text(0, 0, kit.Style{Fg: TeamStyle(s.near.Team()).Fg}.Of(strings.Repeat("─", c.W)))
	line, aside = padded(line), padded(aside)
	room := c.W - aside.Width() - line.Width()
	if room < 0 {
		aside, room = nil, c.W-line.Width()
	}
	c.Text(max(0, min(room-1, (c.W-line.Width())/2)), 0, line...)
	c.Right(0, aside...)
}

func padded(line kit.Line) kit.Line {
	if line == nil {
		return nil
	}
	return slices.Concat(kit.Line{kit.Plain.Of(" ")}, line, kit.Line{kit.Plain.Of(" ")})
}

// drawBoxedSeat draws a seat of a large table. Its last play lies beside the rest in
// a wide box, and under it in a tall one.
func (s *publicState) drawBoxedSeat(c kit.Canvas, at tichu.Seat) {
	const factsWidth, factsHeight = 19, 4
	state := seat.Standing(s.Public, at, s.hosting != nil)
	inside := c.Place(0, 0, s.env.Theme.SeatBox(kit.SeatBox{W: c.W, H: c.H, Team: TeamStyle(at.Team()).Fg, Awaited: state.Tone == seat.Accent}))
	name := s.taggedName(at)
	if name.Width()+2 <= inside.W {
		name = padded(name)
	}
	c.Centre(0, name...)
	c.Centre(c.H-1, s.badge(at)...)
	facts, play := inside.Sub(0, 1, inside.W, factsHeight), inside.Sub(0, 1+factsHeight, inside.W, inside.H-factsHeight-1)
	if c.W > 3*c.H {
		facts, play = inside.Sub(0, 0, factsWidth, inside.H), inside.Sub(factsWidth, 0, inside.W-factsWidth, inside.H)
	}
	for y, line := range []kit.Line{s.backs(at), {s.won(at)}, {s.note(at)}} {
		facts.Centre(y+facts.H-factsHeight+1, line...)
	}
	if cards := seat.LaidOut(seat.LastPlay(s.Public, at)); cards != nil {
		facts.Centre(0, s.span(state))
		s.drawCards(play, cards, false)
	} else {
		play.Centre((play.H-1)/2, s.span(state))
	}
}

func (s *publicState) drawSideSeat(c kit.Canvas, at tichu.Seat) {
	y := 0
	for _, line := range []kit.Line{s.taggedName(at), s.badge(at), s.backs(at), {s.won(at)}, {s.state(at)}, {s.note(at)}} {
		if line.Width() > 0 {
			c.Centre(y, line...)
			y++
		}
	}
	s.drawCards(c.Sub(0, y, c.W, min(3, c.H-y)), seat.LaidOut(seat.LastPlay(s.Public, at)), false)
}

// badge is the word for a seat's call, if it has made one.
func (s *publicState) badge(at tichu.Seat) kit.Line {
	if s.Call(at) == tichu.NoCall {
		return nil
	}
	return s.env.Theme.CallBadge(s.env.T(seat.CallBadge(s.Call(at))), s.Call(at) == tichu.Large)
}

func (s *publicState) lastPlayLine(at tichu.Seat) kit.Line {
	return s.chips(seat.LaidOut(seat.LastPlay(s.Public, at)))
}

// taggedName is a player with their team and the tag of their call: "Mina(A-L)".
func (s *publicState) taggedName(at tichu.Seat) kit.Line {
	style := TeamStyle(at.Team())
	tag := seat.CallTag(s.Call(at))
	line := kit.Line{style.Of(s.Players[at] + "(" + at.Team().String())}
	if tag != "" {
		line = append(line, s.env.Theme.CallTag(tag, style.Fg)...)
	}
	return append(line, style.Of(")"))
}

// seatLine is a seat on one row.
func (s *publicState) seatLine(seat tichu.Seat, held, played kit.Line) kit.Line {
	line := s.taggedName(seat)
	for _, part := range []kit.Line{s.badge(seat), held, {s.won(seat)}, {s.state(seat)}, {s.note(seat)}, played} {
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
	return s.span(seat.Standing(s.Public, at, s.hosting != nil))
}
