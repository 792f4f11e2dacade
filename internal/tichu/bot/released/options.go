package released

import (
	"tichu-bowl/internal/tichu/bot/plan"
	"tichu-bowl/internal/tichu/bot/policy"
	"tichu-bowl/tichu"
)

// legalOptions lists the plays, and the pass if there is one. Out of turn, to
// pass is to hold one's bombs.
func (e *evaluator) legalOptions(t *tichu.Table, seat tichu.Seat, hand tichu.CardSet) []tichu.Combination {
	e.plays = t.AppendPlays(e.plays[:0], seat, hand)
	if t.Phase() == tichu.Taking || t.MayPass(seat, hand) {
		e.plays = append(e.plays, pass)
	}
	return e.plays
}

// options lists what is worth considering. It is never empty on a seat's turn.
func (e *evaluator) options(t *tichu.Table, seat tichu.Seat, hand tichu.CardSet) []tichu.Combination {
	all := e.legalOptions(t, seat, hand)
	if len(all) == 1 {
		return all
	}
	kept := all[:0]
	for _, play := range all {
		if !wastesPhoenix(play, hand) && !hurtsPartner(t, seat, hand, play) {
			kept = append(kept, play)
		}
	}
	if len(kept) == 0 {
		return all
	}
	return kept
}

// wastesPhoenix reports whether the Phoenix stands in a run for a card that is held.
func wastesPhoenix(play tichu.Combination, hand tichu.CardSet) bool {
	return play.Kind() >= tichu.Straight && play.PhoenixRank() != tichu.NoRank && (hand&^play.Cards()).OfRank(play.PhoenixRank()) != 0
}

// hurtsPartner rules out what no partner forgives, whatever the odds: going out
// ahead of their Tichu or taking a trick from it with more than a low card or
// pair, and beating their top card or bombing them.
func hurtsPartner(t *tichu.Table, seat tichu.Seat, hand tichu.CardSet, play tichu.Combination) bool {
	partner := seat.Partner()
	switch {
	case play.Cards() == hand:
		return policy.CallStands(t, partner) && t.Call(seat) == tichu.NoCall
	case t.Top().Kind() == tichu.NoKind || t.TopSeat().Team() != seat.Team() || play == pass || policy.CallStands(t, seat):
		return false
	case policy.CallStands(t, partner) && (play.Kind() > tichu.Pair || play.Rank() > 10 || play.Cards().Has(tichu.Phoenix)):
		return true
	}
	return play.IsBomb() || t.Left(partner) > 0 && t.Top().Rank() >= tichu.King
}

// giftable keeps the best cards from opponents. A partner who has called gets
// one of them if there is any, and never the Dog.
func giftable(t *tichu.Table, seat tichu.Seat, hand tichu.CardSet, toPartner bool) tichu.CardSet {
	best := hand & tichu.CardSet(plan.Above(tichu.King))
	switch {
	case !toPartner:
		return hand &^ best
	case t.Call(seat.Partner()) == tichu.NoCall:
		return hand
	case best != 0 && t.Call(seat) == tichu.NoCall:
		return best
	}
	return hand &^ (1 << tichu.Dog)
}
