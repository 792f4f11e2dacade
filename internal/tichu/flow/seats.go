package flow

import (
	"iter"
	"math/bits"

	"tichu-bowl/tichu"
)

// Nobody stands where a seat would: a spectator, or no seat at all.
const Nobody = tichu.Seats

// Seats is a set of seats, so & and | are intersection and union.
type Seats uint8

// Everyone is all four seats.
const Everyone Seats = 1<<tichu.Seats - 1

// Only returns the set of one seat, which is empty for Nobody.
func Only(seat tichu.Seat) Seats { return 1 << seat & Everyone }

// Where returns the seats that pass a test.
func Where(test func(tichu.Seat) bool) Seats {
	var seats Seats
	for seat := range tichu.Seats {
		if test(seat) {
			seats |= Only(seat)
		}
	}
	return seats
}

// Has reports whether a seat is in the set.
func (s Seats) Has(seat tichu.Seat) bool { return s&Only(seat) != 0 }

// Len returns the number of seats.
func (s Seats) Len() int { return bits.OnesCount8(uint8(s)) }

// All yields the seats in turn order.
func (s Seats) All() iter.Seq[tichu.Seat] {
	return func(yield func(tichu.Seat) bool) {
		for seat := range tichu.Seats {
			if s.Has(seat) && !yield(seat) {
				return
			}
		}
	}
}

// From returns the first of the seats, going round from one, or Nobody.
func (s Seats) From(seat tichu.Seat) tichu.Seat {
	for range tichu.Seats {
		if s.Has(seat) {
			return seat
		}
		seat = seat.Next()
	}
	return Nobody
}

// Sole returns the seat of a set of one, and otherwise Nobody.
func (s Seats) Sole() tichu.Seat {
	if s.Len() != 1 {
		return Nobody
	}
	return s.From(0)
}
