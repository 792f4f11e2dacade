package tichu

// Phase is what a round is waiting for.
type Phase uint8

// The phases of a round.
const (
	Deciding   Phase = iota + 1 // everyone decides on Grand Tichu
	Exchanging                  // everyone gives three cards
	Playing                     // Turn plays or passes
	Wishing                     // Turn has played the 1, and wishes
	Taking                      // Turn has won the trick, and takes it
	Over
)

// Table is what everyone can see of a round. It holds no hidden card.
type Table struct {
	rules Rules
	top   Combination
	trick CardSet

	played [Seats]CardSet
	won    [Seats]CardSet
	lacks  [Seats]CardSet
	left   [Seats]uint8
	calls  [Seats]Call
	place  [Seats]uint8
	out    uint8

	phase   Phase
	turn    Seat
	topSeat Seat
	wish    Rank
	holding seatSet
	passed  seatSet
	done    seatSet // who has decided, or given
}

// Rules returns the rules in force.
func (t *Table) Rules() Rules { return t.rules }

// Phase returns what the round is waiting for.
func (t *Table) Phase() Phase { return t.phase }

// Turn returns who must play, wish or take. Before the first lead see Awaits.
func (t *Table) Turn() Seat { return t.turn }

// Awaits reports whether the round cannot go on without an action from seat.
func (t *Table) Awaits(seat Seat) bool {
	switch t.phase {
	case Deciding, Exchanging:
		return !t.done.has(seat)
	case Playing, Wishing, Taking:
		return seat == t.turn
	}
	return false
}

// Top returns the combination to beat, which is of NoKind on an empty table.
func (t *Table) Top() Combination { return t.top }

// TopSeat returns who played the top combination.
func (t *Table) TopSeat() Seat { return t.topSeat }

// Trick returns all the cards on the table.
func (t *Table) Trick() CardSet { return t.trick }

// Wish returns the rank called for with the 1 and not yet played, or NoRank.
func (t *Table) Wish() Rank { return t.wish }

// Left returns how many cards seat holds.
func (t *Table) Left(seat Seat) int { return int(t.left[seat]) }

// Call returns the Tichu that seat has called.
func (t *Table) Call(seat Seat) Call { return t.calls[seat] }

// Passed reports whether seat has passed since the last play.
func (t *Table) Passed(seat Seat) bool { return t.passed.has(seat) }

// Place returns 1 if seat went out first, 2 if second, 3 if third, else 0.
func (t *Table) Place(seat Seat) int { return int(t.place[seat]) }

// Won returns the cards in the tricks that seat has taken or been given.
func (t *Table) Won(seat Seat) CardSet { return t.won[seat] }

// PlayedBy returns the cards that seat has played.
func (t *Table) PlayedBy(seat Seat) CardSet { return t.played[seat] }

// Played returns the cards that anyone has played.
func (t *Table) Played() CardSet { return t.played[0] | t.played[1] | t.played[2] | t.played[3] }

// Lacks returns the cards that seat has shown it cannot hold, by leaving a wish
// unmet when a single card would have met it.
func (t *Table) Lacks(seat Seat) CardSet { return t.lacks[seat] }

// settled reports whether enough players are out to end the round.
func (t *Table) settled() bool { return t.out == 3 || t.doubleWin() }

func (t *Table) doubleWin() bool {
	return t.holding == only(0)|only(2) || t.holding == only(1)|only(3)
}

// holderFrom returns seat or, if it is out, the next in turn who holds cards.
func (t *Table) holderFrom(seat Seat) Seat {
	for !t.holding.has(seat) {
		seat = seat.Next()
	}
	return seat
}
