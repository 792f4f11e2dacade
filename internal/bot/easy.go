package bot

import (
	"cmp"
	"slices"

	"tichu-bowl/tichu"
)

// easy is a sensible beginner: it sheds low cards, keeps its combinations whole
// and leaves its partner's tricks alone. It counts nothing.
type easy struct{ normal }

func topCards(hand tichu.CardSet) int { return (hand & tichu.CardSet(above(tichu.King))).Len() }

func (easy) callsLarge(v *tichu.View) bool { return topCards(v.Hand) >= 4 }

func (e easy) callsSmall(v *tichu.View) bool {
	return topCards(v.Hand) >= 4 && e.plans.of(v.Hand).plays(v.Hand) <= 8
}

// gives hands the opponents the loose low cards, and the partner the best one
// unless this hand has called.
func (e easy) gives(v *tichu.View) tichu.Gifts {
	hand := v.Hand
	loosest := func(from tichu.CardSet) tichu.Card {
		card := slices.MinFunc(slices.Collect(from.All()), func(a, b tichu.Card) int {
			return cmp.Compare(e.plans.of(hand&^tichu.SetOf(a)).cost, e.plans.of(hand&^tichu.SetOf(b)).cost)
		})
		hand &^= tichu.SetOf(card)
		return card
	}
	var gifts tichu.Gifts
	gifts[0] = loosest(giftable(&v.Table, v.Seat, hand, false) &^ (1 << tichu.MahJong))
	gifts[2] = loosest(giftable(&v.Table, v.Seat, hand, false) &^ (1 << tichu.MahJong))
	if gifts[1] = hand.Highest(); v.Call(v.Seat) != tichu.NoCall {
		gifts[1] = loosest(giftable(&v.Table, v.Seat, hand, true))
	}
	return gifts
}

func (e easy) plays(v *tichu.View) tichu.Combination {
	return slices.MinFunc(e.options(&v.Table, v.Seat, v.Hand), func(a, b tichu.Combination) int {
		return cmp.Compare(e.reluctance(v, a), e.reluctance(v, b))
	})
}

// reluctance orders options: whole and low plays, then the pass, then the rest.
func (e easy) reluctance(v *tichu.View, play tichu.Combination) int {
	const toPass = 100
	rest, owner, leading := v.Hand&^play.Cards(), v.TopSeat(), v.Top().Kind() == tichu.NoKind
	switch {
	case play == pass:
		return toPass
	case rest == 0:
		return -toPass
	case !leading && owner.Team() == v.Seat.Team():
		return 2 * toPass
	}
	before := *e.plans.of(v.Hand)
	after := e.plans.of(rest)
	urgent := !leading && (callStands(&v.Table, owner) || v.Left(owner) <= 3 || v.Trick().Points() >= 20)
	reluctance := int(play.Cards().Lowest().Rank())*2 - play.Len() + 20*has(play.Cards(), tichu.Phoenix)
	if play.Cards() == 1<<tichu.Phoenix {
		reluctance -= 21 // It goes between the ace and the Dragon.
	}
	broken := after.plays(rest) >= before.plays(v.Hand) && play.Rank() < tichu.Ace
	switch {
	case before.hasBomb() && !after.hasBomb():
		reluctance += 60 + 60*flag(!urgent || !play.IsBomb())
	case broken:
		reluctance += 40 + 70*flag(!urgent)
	}
	return reluctance
}
