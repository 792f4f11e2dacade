package tichu

func (r *Round) decide(seat Seat, call Call) error {
	switch {
	case r.phase != Deciding:
		return r.wrongPhase()
	case r.done.has(seat):
		return Refusal{Reason: AlreadyDecided, Seat: seat}
	}
	r.calls[seat] = call
	if r.done |= only(seat); r.done != everySeat {
		return nil
	}
	for s := range Seats {
		r.hands[s] |= r.undealt[s]
		r.undealt[s], r.left[s] = 0, HandSize
	}
	r.phase, r.done = Exchanging, 0
	return nil
}

func (r *Round) give(seat Seat, gifts Gifts) error {
	switch {
	case r.phase != Exchanging:
		return r.wrongPhase()
	case r.done.has(seat):
		return Refusal{Reason: AlreadyGiven, Seat: seat}
	}
	var cards CardSet
	for _, card := range gifts {
		switch {
		case !r.hands[seat].Has(card):
			return Refusal{Reason: NotHeld, Cards: SetOf(card)}
		case cards.Has(card):
			return Refusal{Reason: CardTwice, Cards: SetOf(card)}
		}
		cards |= SetOf(card)
	}
	r.gifts[seat] = gifts
	if r.done |= only(seat); r.done == everySeat {
		r.exchange()
	}
	return nil
}

func (r *Round) exchange() {
	for seat := range Seats {
		received := r.received(seat)
		r.hands[seat] = r.hands[seat]&^SetOf(r.gifts[seat][:]...) | SetOf(received[:]...)
		if r.hands[seat].Has(MahJong) {
			r.turn = seat
		}
	}
	r.phase = Playing
}

func (r *Round) received(seat Seat) Gifts {
	return Gifts{r.gifts[seat.Next()][2], r.gifts[seat.Partner()][1], r.gifts[seat.Previous()][0]}
}

func (r *Round) callSmall(seat Seat) error {
	if reason := r.smallObstacle(seat); reason != "" {
		return Refusal{Reason: reason, Seat: seat}
	}
	r.calls[seat] = Small
	return nil
}
