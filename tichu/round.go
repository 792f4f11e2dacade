package tichu

// Round is one deal, from the first eight cards to the count. It holds no
// pointer, so a copy is a clone.
type Round struct {
	Table
	hands   [Seats]CardSet
	undealt [Seats]CardSet
	gifts   [Seats]Gifts
}

// NewRound starts a round on a deal that holds each card once.
func NewRound(rules Rules, deal Deal) (Round, error) {
	r := Round{Table: Table{rules: rules, phase: Deciding, holding: everySeat}}
	var all CardSet
	for seat := range Seats {
		r.hands[seat] = SetOf(deal[seat][:firstLook]...)
		r.undealt[seat] = SetOf(deal[seat][firstLook:]...)
		r.left[seat] = firstLook
		all |= r.hands[seat] | r.undealt[seat]
	}
	if all != Deck {
		return Round{}, Refusal{Reason: BadDeal}
	}
	return r, nil
}

// Hand returns the cards that seat holds.
func (r *Round) Hand(seat Seat) CardSet { return r.hands[seat] }

// Apply carries out an action, or returns a Refusal and changes nothing.
func (r *Round) Apply(a Action) error {
	if a.Seat >= Seats || a.To >= Seats {
		return Refusal{Reason: BadAction}
	}
	switch a.Verb {
	case Pass:
		return r.pass(a.Seat)
	case Play:
		if r.phase != Playing && !r.BombWindow() {
			return r.wrongPhase()
		}
		c, err := combineHeld(r.hands[a.Seat], a.Cards, a.Rank)
		if err != nil {
			return err
		}
		return r.Play(a.Seat, c)
	case Take, GiveDragon:
		return r.take(a)
	case Wish:
		return r.makeWish(a.Seat, a.Rank)
	case CallLarge:
		return r.decide(a.Seat, Large)
	case DeclineLarge:
		return r.decide(a.Seat, NoCall)
	case Give:
		return r.give(a.Seat, a.Gifts)
	case CallSmall:
		return r.callSmall(a.Seat)
	}
	return Refusal{Reason: BadAction}
}
