package policy

import (
	"tichu-bowl/internal/tichu/bot/plan"
	"tichu-bowl/tichu"
)

// The give network's own features. What has been picked already is in fGave.
const (
	fRecipient   = commonFeatures
	fGift        = fRecipient + 3   // recipient x rank
	fNeighbours  = fGift + 3*ranks  // cards of its rank x which of the two ranks on each side are held
	fSameAsGiven = fNeighbours + 64 // recipient x who else gets its rank
	giveFeatures = fSameAsGiven + 3*8
)

// The chance network's own features.
const (
	fCalling       = commonFeatures
	fFewestLeft    = fCalling + 2 // in an opponent's hand
	fTopsGone      = fFewestLeft + 15
	chanceFeatures = fTopsGone + 7
)

// describeGifts describes giving each of some cards to one seat.
func (e *encoder) describeGifts(p *Position, to int, cards []tichu.Card) {
	e.begin(p)
	describeHeld(e.Decision, fHeld, p.Hand)
	e.Add(fRecipient + to)
	counts := plan.TallyOf(p.Hand)
	for _, card := range cards {
		e.NewOption()
		rest, rank := p.Hand&^tichu.SetOf(card), card.Rank()
		e.describeHand(rest, e.plans.Of(rest))
		e.Add(fGift + ranks*to + int(rank))
		if card.Special() {
			continue
		}
		near := 0
		for _, other := range [...]tichu.Rank{rank - 2, rank - 1, rank + 1, rank + 2} {
			near = 2*near + flag(counts.Of(other) > 0)
		}
		e.Add(fNeighbours + 16*(counts.Of(rank)-1) + near)
		e.Add(fSameAsGiven + 8*to + othersThat(p.Seat, func(s tichu.Seat) bool { return p.knownWith(s).OfRank(rank) != 0 }))
	}
}

func (e *encoder) describeCall(p *Position, calling bool) {
	e.begin(p)
	describeHeld(e.Decision, fHeld, p.Hand)
	e.Add(fFewestLeft + min(e.left[0], e.left[1]))
	e.Add(fTopsGone + TopCards(p.Played()))
	e.describeHand(p.Hand, &e.current)
	e.NewOption()
	e.Add(fCalling + flag(calling))
}

// appendGiftChoices appends one card of each rank that may be given: that with
// the fewest of its suit nearby, so that a straight flush keeps its chance.
func appendGiftChoices(cards []tichu.Card, p *Position, toPartner bool) []tichu.Card {
	const nearbyInSuit = 0x1_1110_1111 // four ranks to each side of the middle one
	nearby := func(card tichu.Card) int {
		around := p.Hand << 16 >> card
		if card >= 16 {
			around = p.Hand >> (card - 16)
		}
		return (around & nearbyInSuit).Len()
	}
	for card := range Giftable(p, toPartner).All() {
		last := len(cards) - 1
		switch {
		case last < 0 || cards[last].Rank() != card.Rank():
			cards = append(cards, card)
		case nearby(card) < nearby(cards[last]):
			cards[last] = card
		}
	}
	return cards
}
