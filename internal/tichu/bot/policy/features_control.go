package policy

import (
	"math/bits"

	"tichu-bowl/internal/tichu/bot/network"
	"tichu-bowl/internal/tichu/bot/plan"
	"tichu-bowl/tichu"
)

// The value network's features that set the four hands against each other: who
// can win the lead, and who can shed a play on another's.
const (
	vHeld         = vControl              // seat x rank x cards
	vFollows      = vHeld + 4*15*4        // seat x shape x the opponents' plays over it x under it x the partner's
	vAnswers      = vFollows + 4*3*3*3*4  // seat x its whole plays that beat the top
	vDog          = vAnswers + 4*4        // seat x the partner's cards x whether the partner has called
	vBestCards    = vDog + 4*8*2          // place from the highest x seat
	vBestPairs    = vBestCards + 4*places // the same
	vWorstCards   = vBestPairs + 4*places // place from the lowest x seat
	valueFeatures = vWorstCards + 4*places

	places = 6
)

// wholePlays is, for each kind and length, the ranks of a plan's parts.
type wholePlays [2 * (tichu.HandSize + 1)]uint16

// like returns the ranks of the parts that could lie in one trick with a play.
func (w *wholePlays) like(kind tichu.Kind, cards int) *uint16 {
	return &w[2*cards+flag(kind == tichu.FullHouse || kind == tichu.Stairs)]
}

func describeControl(d *network.Decision, r *tichu.Round, hands *[tichu.Seats]holding, split *[tichu.Seats]plan.Plan) {
	var whole [tichu.Seats]wholePlays
	for seat := range tichu.Seats {
		for _, part := range split[seat].Parts() {
			if part.Kind() < tichu.FourOfAKind {
				*whole[seat].like(part.Kind(), part.Len()) |= 1 << part.Rank()
			}
		}
	}
	var cards, pairs [tichu.Seats]plan.Tally
	for place := range int(tichu.Seats) {
		seat := (r.Turn() + tichu.Seat(place)) % tichu.Seats
		hand, partner := r.Hand(seat), seat.Partner()
		cards[place], pairs[place] = plan.Tally(hand&^(1<<tichu.Dog)), hands[seat].pairs
		describeHeld(d, vHeld+15*4*place, hand)
		for _, part := range split[seat].Parts() {
			if part.Kind() < tichu.FourOfAKind {
				d.Add(vFollows + 3*3*3*4*place + neighbours(&whole, seat, part))
			}
		}
		if top := r.Top(); top.Kind() != tichu.NoKind && !top.IsBomb() && hand != 0 {
			d.Add(vAnswers + 4*place + min(3, bits.OnesCount16(*whole[seat].like(top.Kind(), top.Len())>>(top.Rank()+1))))
		}
		if hand.Has(tichu.Dog) {
			d.Add(vDog + 16*place + dogsWorth(&r.Table, partner))
		}
	}
	describeOrder(d, vBestCards, cards, highestBit)
	describeOrder(d, vBestPairs, pairs, highestBit)
	describeOrder(d, vWorstCards, cards, func(t plan.Tally) plan.Tally { return t & -t })
}

// dogsWorth grades, from 0 to 15, how much a partner needs the lead.
func dogsWorth(t *tichu.Table, partner tichu.Seat) int {
	return 2*min(7, t.Left(partner)) + flag(CallStands(t, partner))
}

// neighbours grades the whole plays of the other seats that lie over and under one.
func neighbours(whole *[tichu.Seats]wholePlays, seat tichu.Seat, part plan.Part) int {
	kind, cards, under := part.Kind(), part.Len(), uint16(1)<<part.Rank()-1
	theirs := *whole[seat.Next()].like(kind, cards) | *whole[seat.Previous()].like(kind, cards)
	partners, over := *whole[seat.Partner()].like(kind, cards), ^(under<<1 | 1)
	return 36*shape(kind) + 12*min(2, bits.OnesCount16(theirs&over)) + 4*min(2, bits.OnesCount16(theirs&under)) +
		2*flag(partners&over != 0) + flag(partners&under != 0)
}

func highestBit(t plan.Tally) plan.Tally { return 1 << (bits.Len64(uint64(t)) - 1) }

// describeOrder says which seats hold the first few ranks, in the order that next picks them.
func describeOrder(d *network.Decision, group int, held [tichu.Seats]plan.Tally, next func(plan.Tally) plan.Tally) {
	rest := held[0] | held[1] | held[2] | held[3]
	for place := 0; place < places && rest != 0; place++ {
		// Equal cards share a place, and the Phoenix and the Dragon have one each.
		rank := next(rest)
		if rank < 1<<tichu.Phoenix {
			rank = 0xF << (4 * rank.Lowest())
		}
		for seat, ranks := range held {
			if ranks&rank != 0 {
				d.Add(group + 4*place + seat)
			}
		}
		rest &^= rank
	}
}
