package flow

import (
	"slices"

	"tichu-bowl/tichu"
)

// Simplest returns a legal answer, for the first seat that is asked, which risks no call.
func (g *Flow) Simplest(asked Asked) Command {
	round, seat := g.record.Round(), asked.Seats.From(0)
	hand, a := round.Hand(seat), tichu.Action{Seat: seat}
	switch asked.Question {
	case LargeTichu:
		a.Verb = tichu.DeclineLarge
	case Exchange:
		cards := slices.Collect(hand.All())
		a.Verb, a.Gifts = tichu.Give, tichu.Gifts{cards[0], cards[2], cards[1]}
	case Wish:
		a.Verb = tichu.Wish
	case DragonGift:
		a.Verb, a.To = tichu.GiveDragon, seat.Next()
	case Turn:
		a.Verb = tichu.Pass
		if !round.MayPass(seat, hand) {
			a = tichu.PlayOf(seat, round.AppendPlays(nil, seat, hand)[0])
		}
	default:
		return Proceed(asked)
	}
	return Act{Action: a}
}
