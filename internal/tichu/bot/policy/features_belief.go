package policy

import (
	"tichu-bowl/internal/tichu/bot/plan"
	"tichu-bowl/tichu"
)

// The belief network places the unseen cards one at a time, from the highest. An
// option is one card in one seat's hand, given the cards placed before it.
const (
	bTopsUnseen = 0               // the situation: aces and better
	bLeft       = bTopsUnseen + 7 // seat x cards
	bCall       = bLeft + 4*15    // seat x call
	bRank       = bCall + 4*3     // an option: seat x rank
	bRoom       = bRank + 3*ranks // cards that the hand still lacks
	bShare      = bRoom + 15      // that, in tenths of the cards to place
	bOfRank     = bShare + 11     // of this rank: placed here x played by it x still to place
	bRankPlaced = bOfRank + 4*4*4 // rank x whether one is placed here
	bPlayedAs   = bRankPlaced + 2*ranks
	bRun        = bPlayedAs + 4*3*2 // ranks in a row placed just above x cards of the nearest
	bShape      = bRun + 6*3        // cards in the hand x ranks placed there x whether this is a new one
	bDeclined   = bShape + 8*6*2    // passed or skipped x single or pair x times x placed x high
	bRankSize   = bDeclined + 2*2*3*3*3
	bRankCall   = bRankSize + 4*ranks // rank x what it and its partner have called
	bTops       = bRankCall + 4*ranks // aces and better, placed or played x call
	bLetGo      = bTops + 7*4         // passed on a lower triple or full house x placed
	bReceived   = bLetGo + 4          // partner or not x how the card that it gave compares
	bGift       = bReceived + 2*5     // partner or not x the rank that it gave
	bLed        = bGift + 2*ranks     // the shape of its last lead x whether this is higher

	beliefFeatures = bLed + 3*2
)

// Hands is a guess at who holds what.
type Hands = [tichu.Seats]tichu.CardSet

// Known returns the hands as far as they are certain, and the cards to place.
func (p *Position) Known() (Hands, tichu.CardSet) {
	var hands Hands
	unplaced := p.Unseen()
	hands[p.Seat] = p.Hand
	for _, seat := range p.Seat.Others() {
		hands[seat] = p.knownWith(seat)
		if p.Played() == 0 && p.Turn() == seat {
			hands[seat] |= tichu.SetOf(tichu.MahJong)
		}
		unplaced &^= hands[seat]
	}
	return hands, unplaced
}

// AppendHolders appends the seats that may hold a card: those with room for it
// that have not shown that they lack it, and do not need that room for cards
// which the others lack. If there is none, what was shown is set aside.
func (p *Position) AppendHolders(seats []tichu.Seat, hands *Hands, card tichu.Card, unplaced tichu.CardSet) []tichu.Seat {
	others, start := p.Seat.Others(), len(seats)
	var room [3]int
	var lacks [3]tichu.CardSet
	for i, seat := range others {
		room[i], lacks[i] = p.Left(seat)-hands[seat].Len(), p.Lacks(seat)&unplaced
	}
	for i, seat := range others {
		room[i]--
		if room[i] >= 0 && !lacks[i].Has(card) && canPlace(&room, &lacks, unplaced&^tichu.SetOf(card)) {
			seats = append(seats, seat)
		}
		room[i]++
	}
	for i := 0; i < len(others) && len(seats) == start; i++ {
		if room[i] > 0 {
			seats = append(seats, others[i])
		}
	}
	return seats
}

// canPlace is Hall's condition for three hands.
func canPlace(room *[3]int, lacks *[3]tichu.CardSet, cards tichu.CardSet) bool {
	for i := range room {
		j, k := (i+1)%3, (i+2)%3
		if (cards&lacks[i]).Len() > room[j]+room[k] || (cards&lacks[j]&lacks[k]).Len() > room[i] {
			return false
		}
	}
	return true
}

// DescribeUnseen starts a decision of the belief network.
func (e *Evaluator) DescribeUnseen(p *Position) {
	d := &e.Decision
	d.Reset()
	d.Add(bTopsUnseen + TopCards(p.Unseen()))
	for seat := range tichu.Seats {
		d.Add(bLeft + 15*p.relative(seat) + p.Left(seat))
		d.Add(bCall + 3*p.relative(seat) + int(p.Call(seat)))
	}
}

// DescribePlacing adds the option that a seat holds the highest of the unplaced cards.
func (e *Evaluator) DescribePlacing(p *Position, seat tichu.Seat, hand, unplaced tichu.CardSet) {
	d, card, did := &e.Decision, unplaced.Highest(), &p.History[seat]
	rank, place, room := card.Rank(), p.relative(seat)-1, p.Left(seat)-hand.Len()
	counts, sameRank := plan.TallyOf(hand), tichu.Deck.OfRank(rank)
	if card.Special() {
		sameRank = 0
	}
	placed, height := (hand & sameRank).Len(), flag(rank >= 9)+flag(rank >= tichu.King)
	call := int(p.Call(seat))
	if call == 0 && p.Call(seat.Partner()) != tichu.NoCall {
		call = 3
	}
	d.NewOption()
	d.Add(bRank + ranks*place + int(rank))
	d.Add(bRoom + room)
	d.Add(bShare + 10*room/unplaced.Len())
	d.Add(bRankPlaced + 2*int(rank) + flag(placed > 0))
	d.Add(bShape + 12*min(7, p.Left(seat)-1) + 2*min(5, counts.Some().Count()) + flag(placed == 0))
	d.Add(bRankSize + 4*int(rank) + p.Left(seat)/4)
	d.Add(bRankCall + 4*int(rank) + call)
	d.Add(bTops + 4*TopCards(hand|p.PlayedBy(seat)) + call)
	if sameRank != 0 {
		d.Add(bOfRank + 16*placed + 4*(p.PlayedBy(seat)&sameRank).Len() + (unplaced & sameRank).Len() - 1)
		run := 0
		for run < 5 && counts.Of(rank+tichu.Rank(run)+1) > 0 {
			run++
		}
		d.Add(bRun + 3*run + min(2, counts.Of(rank+1)))
		if p.PlayedBy(seat)&sameRank != 0 {
			d.Add(bPlayedAs + 6*(flag(did.alone&sameRank != 0)+2*flag(did.inStraights&sameRank != 0)) + 2*height + flag(placed > 0))
		}
		if did.letGo(tichu.Triple, rank-1) || did.letGo(tichu.FullHouse, rank-1) {
			d.Add(bLetGo + placed)
		}
	}
	for i, declined := range [...]plan.Tally{did.passed[0], did.passed[1], did.skipped[0], did.skipped[1]} {
		if times := declined.Of(min(rank, tichu.Ace+1)); times > 0 {
			d.Add(bDeclined + 27*i + 9*(times-1) + 3*min(2, placed) + height)
		}
	}
	if gift := p.Exchange.Received[place]; gift != 0 {
		given := int(gift.Lowest().Rank())
		d.Add(bReceived + 5*(place%2) + max(-2, min(2, int(rank)-given)) + 2)
		d.Add(bGift + ranks*(place%2) + given)
	}
	if did.ledKind != tichu.NoKind {
		d.Add(bLed + 2*shape(did.ledKind) + flag(rank > did.ledRank))
	}
}
