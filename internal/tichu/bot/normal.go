package bot

import (
	"context"

	"tichu-bowl/internal/tichu/bot/policy"
	"tichu-bowl/internal/tichu/bot/search"
	"tichu-bowl/tichu"
)

// normal does what the fitted networks rate best. Near the end of a round, where
// their mistakes cost most, it checks the play in a few play-outs.
type normal struct {
	ctx context.Context
	*policy.Position
	evaluator *policy.Evaluator
	total     tichu.Score
	seed      uint64
	effort    int
}

func (p Player) normal(ctx context.Context, e *policy.Evaluator, v *View) normal {
	e.Weights = p.weights()
	return normal{ctx, new(v.Position()), e, v.Total, p.seedFor(v), p.effort()}
}

// Chance is how likely Normal and Strong think a hand is to go out first, if it calls now.
func (p Player) Chance(v View) float64 {
	e := policy.Borrow(p.weights())
	defer e.Return()
	chance := e.Chance(new(v.Position()), true)
	if v.Phase() == tichu.Deciding {
		// Training seldom calls on the worst eight cards, and the network is too gloomy about them.
		const leastOnEight = 0.15
		return max(leastOnEight, chance)
	}
	return chance
}

func (n normal) calls(call tichu.Call) bool {
	return n.evaluator.Chance(n.Position, true) > policy.OddsAt(n.Position, n.total, call)
}

func (n normal) gives() tichu.Gifts { return n.evaluator.Gifts(n.Position) }

func (n normal) plays() tichu.Action {
	// Among options that are about as good, a partner can best read the plain one.
	usualBonus := 4.0
	s := search.Search{Position: *n.Position, Weights: n.evaluator.Weights, Seed: n.seed, Cores: 1}
	if n.nearsTheEnd() {
		s.Limits = search.Limits{Effort: min(n.effort, 160), Depth: 10, Width: 3, Reach: 40, Margin: 4}
		usualBonus *= 2 // So few play-outs would often overrule it by luck.
	}
	usual, bonus := n.favourite(usualBonus)
	return s.Plays(n.ctx, usual, bonus)[0].Action
}

// favourite returns the play that a partner expects, and the points by which another must
// beat it. Those are more where the Dog makes the partner's call certain: its worth is
// then known, and that of a risk rests on guessed hands and replies.
func (n normal) favourite(usualBonus float64) (tichu.Action, float64) {
	const certaintyBonus = 20
	partner, leads := n.Seat.Partner(), n.Top().Kind() == tichu.NoKind
	if leads && n.Hand.Has(tichu.Dog) && policy.CallStands(n.Table, partner) && n.Left(partner) == 1 {
		return tichu.Action{Verb: tichu.Play, Seat: n.Seat, Cards: tichu.SetOf(tichu.Dog)}, certaintyBonus
	}
	return easy{n.Position, n.evaluator}.plays(), usualBonus
}

// nearsTheEnd reports whether few cards are unseen, or a call is about to be settled.
func (n normal) nearsTheEnd() bool {
	const fewUnseen, fewHeld = 26, 3
	called, fewest := false, tichu.HandSize
	for seat := range tichu.Seats {
		called, fewest = called || policy.CallStands(n.Table, seat), min(fewest, n.Left(seat))
	}
	return n.Unseen().Len() <= fewUnseen || called && fewest <= fewHeld
}

func (n normal) followsUp() tichu.Action { return n.evaluator.FollowUp(n.Position) }
