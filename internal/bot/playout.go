package bot

import "tichu-bowl/tichu"

// step makes the next move of a round that is past the exchange. Each seat
// decides from its own hand alone. gave is what each gave to the next player,
// as far as that is known.
func (th *thinker) step(r *tichu.Round, gave *[tichu.Seats]tichu.Card) {
	seat := r.Turn()
	switch r.Phase() {
	case tichu.Playing:
		if play := th.play(&r.Table, seat, r.Hand(seat)); play != pass {
			must(r.Play(seat, play))
		} else {
			must(r.Apply(tichu.Action{Verb: tichu.Pass, Seat: seat}))
		}
	case tichu.Wishing:
		must(r.Apply(tichu.Action{Verb: tichu.Wish, Seat: seat, Rank: usualWish(&r.Table, seat, gave[seat])}))
	default:
		if r.BombWindow() {
			for _, opponent := range [...]tichu.Seat{seat.Next(), seat.Previous()} {
				if bomb := th.play(&r.Table, opponent, r.Hand(opponent)); bomb != pass {
					must(r.Play(opponent, bomb))
					return
				}
			}
		}
		must(r.Apply(take(&r.Table)))
	}
}

// lead is how many more points than its opponents a seat's team made.
func lead(t *tichu.Table, seat tichu.Seat) int {
	score := t.Result().Score
	return score[seat.Team()] - score[seat.Team().Other()]
}

// must is for actions that the rules themselves have just listed as legal.
func must(err error) {
	if err != nil {
		panic(err)
	}
}
