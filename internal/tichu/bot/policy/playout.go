package policy

import (
	"math/rand/v2"

	"tichu-bowl/tichu"
)

// ConsiderSmall lets a seat call Small Tichu, if this is the moment and the odds are good.
func (e *Evaluator) ConsiderSmall(r *Playout, seat tichu.Seat) {
	if !MayConsiderSmall(&r.Table, seat) {
		return
	}
	if p := r.Position(seat); e.Chance(&p, true) > Odds(tichu.Small) {
		r.Do(tichu.Action{Verb: tichu.CallSmall, Seat: seat})
	}
}

// PlayOn plays a round on, each seat deciding from its own hand alone, and returns
// a seat's lead. After some choices of a play, the value network judges the rest.
// The other seats draw their plays by lot, mostly good ones, so that no plan counts on their exact replies.
func (e *Evaluator) PlayOn(r *Playout, judged tichu.Seat, choices int, lots *rand.Rand) float64 {
	for r.Phase() != tichu.Over {
		seat := r.Turn()
		p := r.Position(seat)
		if r.Phase() != tichu.Playing {
			if r.Phase() == tichu.Wishing || !r.BombWindow() || !e.bombs(r, seat.Next()) && !e.bombs(r, seat.Previous()) {
				r.Do(e.FollowUp(&p))
			}
			continue
		}
		if r.Rules().SmallBeforeOwnPlay {
			e.ConsiderSmall(r, seat)
		}
		options, chosen := e.Options(&p), 0
		if len(options) > 1 {
			if choices == 0 {
				return e.Value(&r.Round, judged, Moment{})
			}
			chosen, choices = e.RatePlays(&p, options), choices-1
			if seat != judged {
				chosen = Draw(e.Decision.Ratings, lots)
			}
		}
		r.Choose(seat, options[chosen])
	}
	return float64(Lead(&r.Table, judged))
}

// bombs lets a seat bomb a trick that is about to be taken, and reports whether it did.
func (e *Evaluator) bombs(r *Playout, seat tichu.Seat) bool {
	p := r.Position(seat)
	bomb := e.Play(&p)
	if bomb != Pass {
		r.Choose(seat, bomb)
	}
	return bomb != Pass
}
