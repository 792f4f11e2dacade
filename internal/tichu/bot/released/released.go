// Package released is the normal and strong players of the first release, frozen
// as yardsticks. Only training and benchmarks import it. They play single rounds,
// so they are never told the score.
package released

import (
	"context"
	"math/rand/v2"
	"slices"

	"tichu-bowl/internal/tichu/bot/arena"
	"tichu-bowl/internal/tichu/bot/policy"
	"tichu-bowl/tichu"
)

// DefaultEffort is the play-outs that the released strong allowed a decision.
const DefaultEffort = 4000

// The least chance of going out first at which each Tichu is called.
const smallOdds, largeOdds = 0.56, 0.57

// Normal returns the released normal as a contestant.
func Normal() arena.Contestant {
	return func(_ context.Context, r *arena.Round, seat tichu.Seat) (tichu.Action, bool) {
		v := r.Round.Round.View(seat)
		return Act(&v)
	}
}

// Strong returns the released strong as a contestant.
func Strong(effort int) arena.Contestant {
	return func(ctx context.Context, r *arena.Round, seat tichu.Seat) (tichu.Action, bool) {
		e, v := borrowEvaluator(), follow(r, seat)
		defer evaluators.Put(e)
		seed := rand.NewPCG(r.Seed^uint64(v.Hand), uint64(v.Played())*31+uint64(v.Phase())).Uint64()
		return e.act(&v.View, &strong{normal{e}, newSearch(ctx, v, seed), effort})
	}
}

// Act returns what the released normal does now, or false if it has nothing to do.
func Act(v *tichu.View) (tichu.Action, bool) {
	e := borrowEvaluator()
	defer evaluators.Put(e)
	return e.act(v, normal{e})
}

// Ratings returns the log-odds that the released normal gives to each of some options.
func Ratings(p *policy.Position, options []tichu.Combination) []float32 {
	e := borrowEvaluator()
	defer evaluators.Put(e)
	e.ratePlays(p.Table, p.Seat, p.Hand, options)
	return slices.Clone(e.decision.ratings)
}

// style is the decisions in which the two levels differ.
type style interface {
	plays(v *tichu.View) tichu.Combination
	wishes(v *tichu.View) tichu.Rank
	takes(v *tichu.View) tichu.Action
}

type normal struct{ *evaluator }

func (n normal) plays(v *tichu.View) tichu.Combination { return n.play(&v.Table, v.Seat, v.Hand) }

func (normal) wishes(v *tichu.View) tichu.Rank { return usualWish(&v.Table, v.Seat, v.Gave[0]) }

func (normal) takes(v *tichu.View) tichu.Action { return take(&v.Table) }

func (e *evaluator) act(v *tichu.View, s style) (tichu.Action, bool) {
	t, seat := &v.Table, v.Seat
	switch {
	case policy.MayConsiderSmall(t, seat) && e.chance(t, seat, v.Hand) > smallOdds:
		return tichu.Action{Verb: tichu.CallSmall, Seat: seat}, true
	case !t.Awaits(seat) && t.Phase() == tichu.Taking && t.BombWindow():
		bomb := s.plays(v)
		return tichu.PlayOf(seat, bomb), bomb != pass
	case !t.Awaits(seat):
		return tichu.Action{}, false
	}
	switch t.Phase() {
	case tichu.Deciding:
		if t.Call(seat.Partner()) == tichu.NoCall && e.chance(t, seat, v.Hand) > largeOdds {
			return tichu.Action{Verb: tichu.CallLarge, Seat: seat}, true
		}
		return tichu.Action{Verb: tichu.DeclineLarge, Seat: seat}, true
	case tichu.Exchanging:
		return tichu.Action{Verb: tichu.Give, Seat: seat, Gifts: e.gifts(t, seat, v.Hand)}, true
	case tichu.Wishing:
		return tichu.Action{Verb: tichu.Wish, Seat: seat, Rank: s.wishes(v)}, true
	case tichu.Taking:
		return s.takes(v), true
	}
	return policy.ActionOf(seat, s.plays(v)), true
}

// move is a turn as everyone saw it.
type move struct {
	before tichu.Table
	seat   tichu.Seat
	play   tichu.Combination
}

// view is a seat's view of the round, and the turns that it has watched.
type view struct {
	tichu.View
	moves []move
}

func follow(played *arena.Round, seat tichu.Seat) *view {
	r, err := tichu.NewRound(played.Rules(), played.Deal)
	policy.Must(err)
	var moves []move
	for _, a := range played.Actions {
		if (a.Verb == tichu.Play || a.Verb == tichu.Pass) && r.Phase() == tichu.Playing && r.Turn() == a.Seat {
			moves = append(moves, move{r.Table, a.Seat, policy.PlayOf(a)})
		}
		policy.Must(r.Apply(a))
	}
	return &view{r.View(seat), moves}
}
