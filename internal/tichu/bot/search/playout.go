package search

import (
	"math/rand/v2"

	"tichu-bowl/internal/tichu/bot/policy"
	"tichu-bowl/tichu"
)

// toTheEnd is more choices than any round has.
const toTheEnd = 1000

// trial is an imagined round, in which several actions are tried.
type trial struct {
	evaluator *policy.Evaluator
	imagined  policy.Playout
	// Every action meets the same lots, so that they cancel as the cards do.
	seed   uint64
	source rand.PCG
	lots   *rand.Rand
	// round is the play-out of the latest action.
	round policy.Playout
}

// outcome is the lead that a seat can expect after an action.
func (t *trial) outcome(a tichu.Action, choices int) float64 {
	t.round = t.imagined
	t.source.Seed(t.seed, 1)
	e, r := t.evaluator, &t.round
	opening := r.Phase() < tichu.Playing
	switch {
	case a.Verb == tichu.Pass && r.Phase() == tichu.Taking:
		p := r.Position(r.Turn())
		r.Do(e.FollowUp(&p)) // The bomb is held back.
	case a.Verb == tichu.Pass && r.Turn() != a.Seat: // So it is here, until the last pass.
	case a.Verb != 0:
		r.Do(a)
	case policy.InTurn(&r.Table, a.Seat):
		p := r.Position(a.Seat)
		r.Choose(a.Seat, e.Play(&p)) // It plays without a call.
	}
	if opening {
		finishOpening(e, r)
	}
	return e.PlayOn(r, a.Seat, choices, t.lots)
}

func finishOpening(e *policy.Evaluator, r *policy.Playout) {
	for seat := range tichu.Seats {
		if r.Phase() != tichu.Deciding || !r.Awaits(seat) {
			continue
		}
		a, p := tichu.Action{Verb: tichu.DeclineLarge, Seat: seat}, r.Position(seat)
		if r.Call(seat.Partner()) == tichu.NoCall && e.Chance(&p, true) > policy.Odds(tichu.Large) {
			a.Verb = tichu.CallLarge
		}
		r.Do(a)
	}
	for seat := range tichu.Seats {
		if r.Phase() == tichu.Exchanging && r.Awaits(seat) {
			give(e, r, seat)
		}
	}
	for _, seat := range policy.Speakers(&r.Table) {
		e.ConsiderSmall(r, seat)
	}
}

func give(e *policy.Evaluator, r *policy.Playout, seat tichu.Seat) {
	p := r.Position(seat)
	r.Do(tichu.Action{Verb: tichu.Give, Seat: seat, Gifts: e.Gifts(&p)})
}
