package tichu

// View is all that one seat may know: the table and its own cards.
type View struct {
	Table
	Seat Seat
	Hand CardSet
	// Gave is set once the seat has given, Received once all four have.
	Gave, Received Gifts
}

// View returns what seat knows.
func (r *Round) View(seat Seat) View {
	view := View{Table: r.Table, Seat: seat, Hand: r.hands[seat], Gave: r.gifts[seat]}
	if r.phase >= Playing {
		view.Received = r.received(seat)
	}
	return view
}

// Judge says what the cards would count as if the seat played them now, or
// returns the Refusal that playing them would. Where only a bomb may be played,
// any other cards from the hand are NotABomb.
func (v *View) Judge(cards CardSet, phoenix Rank) (Combination, error) {
	c, err := combineHeld(v.Hand, cards, phoenix)
	held := cards != 0 && cards&^v.Hand == 0
	if held && v.BombWindow() && !v.onTurn(v.Seat) && !c.IsBomb() {
		return c, Refusal{Reason: NotABomb}
	}
	if err != nil {
		return c, err
	}
	return v.judge(v.Seat, v.Hand, c)
}

// Imagine returns the round as it would be, after the exchange, if the players
// held these hands. They must be the unplayed cards, in the right numbers.
func (t *Table) Imagine(hands [Seats]CardSet) (Round, error) {
	if t.phase < Playing {
		return Round{}, t.wrongPhase()
	}
	all := t.Played()
	for seat := range Seats {
		if all |= hands[seat]; hands[seat].Len() != t.Left(seat) {
			return Round{}, Refusal{Reason: BadDeal}
		}
	}
	if all != Deck {
		return Round{}, Refusal{Reason: BadDeal}
	}
	return Round{Table: *t, hands: hands}, nil
}

// WithoutLead returns the table as it is known before the first lead, when Turn
// would give away who holds the 1.
func (t *Table) WithoutLead() Table {
	known := *t
	if known.Played() == 0 {
		known.turn = 0
	}
	return known
}

// AsIfTurn returns the table as it would be if seat had to play now, so that a
// player can weigh cards ahead of their turn.
func (t *Table) AsIfTurn(seat Seat) Table {
	ahead := *t
	if ahead.phase >= Playing && !ahead.settled() {
		ahead.phase, ahead.turn = Playing, seat%Seats
	}
	return ahead
}
