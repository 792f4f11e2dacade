package released

import (
	"tichu-bowl/internal/tichu/bot/policy"
	"tichu-bowl/tichu"
)

// step makes the next move of a round that is past the exchange. Each seat
// decides from its own hand alone. gave is what each gave to the next player,
// as far as that is known.
func (e *evaluator) step(r *tichu.Round, gave *[tichu.Seats]tichu.Card) {
	seat := r.Turn()
	switch r.Phase() {
	case tichu.Playing:
		if play := e.play(&r.Table, seat, r.Hand(seat)); play != pass {
			policy.Must(r.Play(seat, play))
		} else {
			policy.Must(r.Apply(tichu.Action{Verb: tichu.Pass, Seat: seat}))
		}
	case tichu.Wishing:
		policy.Must(r.Apply(tichu.Action{Verb: tichu.Wish, Seat: seat, Rank: usualWish(&r.Table, seat, gave[seat])}))
	default:
		if r.BombWindow() {
			for _, opponent := range [...]tichu.Seat{seat.Next(), seat.Previous()} {
				if bomb := e.play(&r.Table, opponent, r.Hand(opponent)); bomb != pass {
					policy.Must(r.Play(opponent, bomb))
					return
				}
			}
		}
		policy.Must(r.Apply(take(&r.Table)))
	}
}
