package bsw

import (
	"slices"

	"tichu-bowl/internal/message"
	"tichu-bowl/tichu"
)

const (
	// firstLook is how many cards are seen before Grand Tichu.
	firstLook = 8
	// usualMoves is room enough for nearly every round.
	usualMoves = 100
	// mostMoves is over three times what a round can hold, and bounds the search for its reading.
	mostMoves = 1000
)

// round is what a log says of one round, and what the referee makes of it.
type round struct {
	line int
	// part is the last heading read.
	part          lineKind
	eights, hands [tichu.Seats]tichu.CardSet
	grands        [tichu.Seats]bool
	// actors are those who called, gave or played in each seat. dealtTo has the names
	// beside the hands, which may be of players who left or changed seats before that.
	actors  [tichu.Seats][]string
	dealtTo [tichu.Seats]string
	// moves are the lines that stand for an action.
	moves  []line
	result *line

	reading
}

// parts says from which heading up to which a line may stand.
var parts = map[lineKind][2]lineKind{
	handsHeading:    {eightHeading, eightHeading},
	exchangeHeading: {handsHeading, handsHeading},
	playHeading:     {exchangeHeading, exchangeHeading},
	hand:            {eightHeading, handsHeading},
	grand:           {eightHeading, handsHeading},
	small:           {handsHeading, playHeading},
	give:            {exchangeHeading, exchangeHeading},
	bombHolders:     {exchangeHeading, playHeading},
	play:            {playHeading, playHeading},
	pass:            {playHeading, playHeading},
	wish:            {playHeading, playHeading},
	dragonGift:      {playHeading, playHeading},
	result:          {playHeading, playHeading},
}

func (r *round) read(l line) error {
	if allowed := parts[l.kind]; r.part < allowed[0] || r.part > allowed[1] {
		return message.Err("log.out-of-place")
	}
	if (l.kind == exchangeHeading || l.kind == small) && !r.dealt() {
		return message.Err("record.deal-missing")
	}
	if len(r.moves) >= mostMoves {
		return message.Err("log.round-too-long", mostMoves)
	}
	switch l.kind {
	case handsHeading, exchangeHeading:
		r.part = l.kind
	case playHeading:
		r.part, r.moves = l.kind, slices.Grow(r.moves, usualMoves)
	case hand:
		return r.readHand(l)
	case grand:
		r.noteActor(l)
		r.grands[l.seat] = true
	case small, give, play, pass:
		r.noteActor(l)
		r.moves = append(r.moves, l)
	case wish, dragonGift:
		r.moves = append(r.moves, l)
	case result:
		if r.result != nil {
			return message.Err("log.out-of-place")
		}
		r.result = new(l)
	}
	return nil
}

func (r *round) readHand(l line) error {
	cards, hands, size := tichu.SetOf(l.cards...), &r.eights, firstLook
	if r.part == handsHeading {
		hands, size = &r.hands, tichu.HandSize
	}
	twice := cards & (hands[0] | hands[1] | hands[2] | hands[3])
	switch eight := r.eights[l.seat]; {
	case hands[l.seat] != 0:
		return message.Err("log.out-of-place")
	case cards.Len() != size:
		return message.Err("log.hand-size", cards.Len())
	case twice != 0:
		return message.Err("record.deal-twice", twice)
	case r.part == handsHeading && (eight == 0 || eight&^cards != 0):
		return message.Err("log.not-the-eight")
	}
	hands[l.seat], r.dealtTo[l.seat] = cards, l.name
	return nil
}

func (r *round) noteActor(l line) {
	// A call that is cut off in its name is still a call.
	if !l.unended && !among(r.actors[l.seat], l.name) {
		r.actors[l.seat] = append(r.actors[l.seat], l.name)
	}
}

// names returns who played in a seat, of whom there is at least one.
func (r *round) names(seat tichu.Seat) []string {
	if len(r.actors[seat]) == 0 {
		return []string{r.dealtTo[seat]}
	}
	return r.actors[seat]
}

func (r *round) dealt() bool { return !slices.Contains(r.hands[:], 0) }

func (r *round) deal() tichu.Deal {
	var deal tichu.Deal
	for seat, eight := range r.eights {
		six := r.hands[seat] &^ eight
		copy(deal[seat][:firstLook], slices.Collect(eight.All()))
		copy(deal[seat][firstLook:], slices.Collect(six.All()))
	}
	return deal
}
