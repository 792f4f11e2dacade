package released

import (
	"tichu-bowl/internal/tichu/bot/policy"
	"tichu-bowl/tichu"
)

// usualWish asks the next player for the card that they were given, unless the
// 1 went in a straight, where a wish is as likely to break the partner's hand.
func usualWish(t *tichu.Table, seat tichu.Seat, gave tichu.Card) tichu.Rank {
	if t.Top().Kind() != tichu.Single || gave.Special() || t.Played().Has(gave) || t.Left(seat.Next()) == 0 {
		return tichu.NoRank
	}
	return gave.Rank()
}

// take takes a trick. The Dragon's goes to the opponent likelier to be last,
// whose tricks may yet be lost.
func take(t *tichu.Table) tichu.Action {
	seat := t.Turn()
	if !t.Top().Cards().Has(tichu.Dragon) {
		return tichu.Action{Verb: tichu.Take, Seat: seat}
	}
	burden := func(s tichu.Seat) int { return t.Left(s) * (2 - flag(policy.CallStands(t, s))) }
	to := seat.Next()
	if burden(seat.Previous()) > burden(to) {
		to = seat.Previous()
	}
	return tichu.Action{Verb: tichu.GiveDragon, Seat: seat, To: to}
}
