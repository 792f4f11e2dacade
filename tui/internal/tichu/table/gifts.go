package table

import (
	"slices"
	"strconv"

	"tichu-bowl/internal/message"
	"tichu-bowl/internal/text"
	"tichu-bowl/internal/tichu/seat"
	"tichu-bowl/tichu"
	"tichu-bowl/tui/internal/kit"
)

// giftWay is which way the cards of the exchange go.
type giftWay struct {
	label message.Key
	arrow string
}

var toOthers, fromOthers = giftWay{"table.gave", "←"}, giftWay{"table.received", "→"}

// state is what is public, seen from the seat whose cards are shown.
func (p promptContext) state() *publicState {
	return &publicState{Public: &p.game.Public, env: p.env, near: p.game.Seat}
}

// asSeated returns the other players from left to right.
func (s *publicState) asSeated() [3]tichu.Seat {
	left, opposite, right := seat.Places(s.Public, s.near)
	return [...]tichu.Seat{left, opposite, right}
}

// giftIndex is a player's place in the order in which gifts are typed and kept.
func (s *publicState) giftIndex(other tichu.Seat) int {
	others := s.near.Others()
	return slices.Index(others[:], other)
}

// gift is a player and their card, if it is chosen: "Alex ← 3♦".
func (s *publicState) gift(other tichu.Seat, cards []tichu.Card, way giftWay) kit.Line {
	line := kit.Line{TeamStyle(other.Team()).Of(s.Players[other]), kit.Muted.Of(" " + way.arrow + " ")}
	if i := s.giftIndex(other); i < len(cards) {
		return append(line, s.chip(cards[i]))
	}
	return append(line, kit.Muted.Of("__"))
}

func (s *publicState) giftsOf(others [3]tichu.Seat, cards []tichu.Card, way giftWay) kit.Line {
	gap := kit.Line{kit.Plain.Of("   ")}
	return slices.Concat(s.gift(others[0], cards, way), gap, s.gift(others[1], cards, way), gap, s.gift(others[2], cards, way))
}

// giftLine names the three cards, as their players sit.
func (s *publicState) giftLine(cards tichu.Gifts, way giftWay) kit.Line {
	return append(kit.Line{kit.Muted.Of(text.Pad(s.env.T(way.label), 11))}, s.giftsOf(s.asSeated(), cards[:], way)...)
}

// drawPlaces lays the three cards on the felt, each before its player. An empty
// place has its number in the typed order.
func (s *publicState) drawPlaces(l layout, cards []tichu.Card, way giftWay) {
	theme, felt, size := s.env.Theme, kit.Felt{W: l.felt.W, H: l.felt.H}, l.cards.size
	inside := theme.Felt(felt).Inside
	if inside.Dy() < size.Y+2 {
		s.drawOwnAside(l, s.giftsOf(s.asSeated(), cards, way))
		return
	}
	c := l.felt.Sub(inside.Min.X, inside.Min.Y, inside.Dx(), inside.Dy())
	c.Place(-inside.Min.X, -inside.Min.Y, theme.Felt(felt)) // Clears all but the border, which may carry a headline.
	name, detail := theme.FeltText(felt)
	c.Centre(c.H-1, detail.Of(s.env.Say(seat.OnFelt(s.Public).Detail)))
	width, lower := c.W/3, (c.H-size.Y-1)*2/3
	for column, other := range s.asSeated() {
		place, i := c.Sub((c.W-3*width)/2+column*width, lower*(1-column%2), width, size.Y+1), s.giftIndex(other)
		if i < len(cards) {
			l.cards.drawRow(place, cards[i:i+1], false)
		} else {
			empty := place.Place((width-size.X)/2, 0, theme.EmptyPlace(l.cards.large))
			empty.Centre((empty.H-1)/2, detail.Of(strconv.Itoa(i+1)))
		}
		place.Centre(size.Y, name.Of(s.Players[other]))
	}
}

// drawOwnAside gives a line the own seat's row, but for its name and badge if they fit.
func (s *publicState) drawOwnAside(l layout, line kit.Line) {
	own := s.taggedName(s.near)
	if badge := s.badge(s.near); badge != nil && own.Width()+badge.Width()+line.Width()+5 <= l.own.W {
		own = slices.Concat(own, kit.Line{kit.Plain.Of(" ")}, badge)
	}
	if own.Width()+line.Width()+4 > l.own.W {
		own, line = line, nil
	}
	s.drawOwnRule(l.own, own, line)
}

// drawReceived keeps who gave what in view until the first play, where no first look may have shown it.
func (p promptContext) drawReceived(l layout) {
	switch s := p.state(); {
	case !p.game.ShowsReceived() || p.lesson:
	case l.received.W > 0:
		l.received.Centre(0, s.giftLine(p.game.Received, fromOthers)...)
	default:
		s.drawOwnAside(l, s.giftsOf(s.asSeated(), p.game.Received[:], fromOthers))
	}
}

// drawExchanged draws what was given and what was received, a row each.
func (p promptContext) drawExchanged(gave, received kit.Canvas) {
	s := p.state()
	above, below := s.giftLine(p.game.Gave, toOthers), s.giftLine(p.game.Received, fromOthers)
	x := (gave.W - max(above.Width(), below.Width())) / 2
	gave.Text(x, 0, above...)
	received.Text(x, 0, below...)
}
