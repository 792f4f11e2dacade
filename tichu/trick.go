package tichu

// Play is Apply for a combination that has been read already, such as one from
// AppendPlays.
func (r *Round) Play(seat Seat, c Combination) error {
	if seat >= Seats {
		return Refusal{Reason: BadAction}
	}
	c, err := r.judge(seat, r.hands[seat], c)
	if err != nil {
		return err
	}
	if r.wished(c.cards) != 0 {
		r.wish = NoRank
	} else if !c.IsBomb() {
		r.noteUnmetWish(seat)
	}
	r.shed(seat, c.cards)
	r.top, r.topSeat, r.passed = c, seat, 0
	r.phase, r.turn = Playing, seat
	switch {
	case r.doubleWin(), r.settled() && !c.cards.Has(Dragon):
		r.collect(seat)
	case r.settled():
		r.phase = Taking
	case c.cards.Has(Dog):
		r.collect(seat)
		r.turn = r.holderFrom(seat.Partner())
	case c.cards.Has(MahJong):
		r.phase = Wishing
	default:
		r.turn = r.holderFrom(seat.Next())
	}
	return nil
}

func (r *Round) shed(seat Seat, cards CardSet) {
	r.hands[seat] &^= cards
	r.played[seat] |= cards
	r.trick |= cards
	r.left[seat] -= uint8(cards.Len())
	if r.left[seat] == 0 {
		r.out++
		r.place[seat] = r.out
		r.holding &^= only(seat)
	}
}

func (t *Table) noteUnmetWish(seat Seat) {
	if t.wish != NoRank && t.top.kind <= Single && t.top.Rank() < t.wish {
		t.lacks[seat] |= span(t.wish, t.wish)
	}
}

func (r *Round) pass(seat Seat) error {
	switch {
	case r.phase != Playing:
		return r.wrongPhase()
	case seat != r.turn:
		return Refusal{Reason: OutOfTurn, Seat: r.turn}
	case r.top.kind == NoKind:
		return Refusal{Reason: PassOnLead}
	case r.wish != NoRank && r.boundByWish(r.hands[seat]):
		return Refusal{Reason: WishUnmet, Rank: r.wish}
	}
	r.noteUnmetWish(seat)
	r.passed |= only(seat)
	if r.holding&^r.passed&^only(r.topSeat) == 0 {
		r.phase, r.turn = Taking, r.topSeat
	} else {
		r.turn = r.holderFrom(seat.Next())
	}
	return nil
}

func (r *Round) makeWish(seat Seat, rank Rank) error {
	switch {
	case r.phase != Wishing:
		return r.wrongPhase()
	case seat != r.turn:
		return Refusal{Reason: OutOfTurn, Seat: r.turn}
	case rank != NoRank && !rank.natural():
		return Refusal{Reason: NotARank, Text: rank.String()}
	}
	r.wish, r.phase, r.turn = rank, Playing, r.holderFrom(seat.Next())
	return nil
}

func (r *Round) take(a Action) error {
	dragon := r.top.cards.Has(Dragon)
	switch {
	case r.phase != Taking:
		return r.wrongPhase()
	case a.Seat != r.topSeat:
		return Refusal{Reason: NotYourTrick, Seat: r.topSeat}
	case dragon && a.Verb == Take:
		return Refusal{Reason: DragonKept}
	case !dragon && a.Verb == GiveDragon:
		return Refusal{Reason: NoDragon}
	case dragon && a.To.Team() == a.Seat.Team():
		return Refusal{Reason: DragonToOwn}
	case dragon:
		r.collect(a.To)
	default:
		r.collect(a.Seat)
	}
	r.turn = r.holderFrom(a.Seat)
	return nil
}

// collect clears the table into seat's tricks, and ends the round if it is settled.
func (t *Table) collect(seat Seat) {
	t.won[seat] |= t.trick
	t.trick, t.top, t.passed, t.phase = 0, Combination{}, 0, Playing
	if t.settled() {
		t.phase, t.wish = Over, NoRank
	}
}
