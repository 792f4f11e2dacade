package bot

import (
	"cmp"
	"slices"

	"tichu-bowl/internal/tichu/bot/policy"
	"tichu-bowl/tichu"
)

// easy is a sensible beginner: it sheds low cards, keeps its combinations whole
// and leaves its partner's tricks alone. It uses no network.
type easy struct {
	*policy.Position
	evaluator *policy.Evaluator
}

func (e easy) calls(call tichu.Call) bool {
	return policy.TopCards(e.Hand) >= 4 && (call == tichu.Large || e.evaluator.Plan(e.Hand).Plays() <= 8)
}

// gives hands the partner the best card, unless this hand has called, and the
// opponents the loose low ones.
func (e easy) gives() tichu.Gifts {
	var gifts tichu.Gifts
	picking := *e.Position
	for _, to := range policy.GiftOrder {
		giftable := policy.Giftable(&picking, to == 1)
		switch {
		case to != 1:
			gifts[to] = e.loosest(picking.Hand, giftable&^(1<<tichu.MahJong))
		case e.Call(e.Seat) == tichu.NoCall:
			gifts[to] = giftable.Highest()
		default:
			gifts[to] = e.loosest(picking.Hand, giftable)
		}
		picking = picking.Without(gifts[to], to)
	}
	return gifts
}

// loosest returns the one of some cards that a hand misses least.
func (e easy) loosest(hand, cards tichu.CardSet) tichu.Card {
	costWithout := func(card tichu.Card) int { return e.evaluator.Plan(hand &^ tichu.SetOf(card)).Cost() }
	return slices.MinFunc(slices.Collect(cards.All()), func(a, b tichu.Card) int {
		return cmp.Compare(costWithout(a), costWithout(b))
	})
}

func (e easy) plays() tichu.Action {
	return policy.ActionOf(e.Seat, e.evaluator.PlainPlay(e.Position))
}

func (e easy) followsUp() tichu.Action {
	if e.Phase() == tichu.Wishing {
		return tichu.Action{Verb: tichu.Wish, Seat: e.Seat, Rank: e.wishes()}
	}
	return tichu.Action{Verb: tichu.GiveDragon, Seat: e.Seat, To: e.givesDragon()}
}

// wishes asks the next player for the card that they were given, unless the 1
// went in a straight, where a wish is as likely to break the partner's hand.
func (e easy) wishes() tichu.Rank {
	gave := e.Exchange.Gave[0] &^ e.Played()
	if e.Top().Kind() != tichu.Single || gave == 0 || gave.Lowest().Special() {
		return tichu.NoRank
	}
	return gave.Lowest().Rank()
}

// givesDragon picks the opponent likelier to be last, whose tricks may yet be lost.
func (e easy) givesDragon() tichu.Seat {
	burden := func(seat tichu.Seat) int {
		if policy.CallStands(e.Table, seat) {
			return e.Left(seat)
		}
		return 2 * e.Left(seat)
	}
	if burden(e.Seat.Previous()) > burden(e.Seat.Next()) {
		return e.Seat.Previous()
	}
	return e.Seat.Next()
}
