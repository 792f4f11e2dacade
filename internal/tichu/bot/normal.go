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
	return s.Plays(n.ctx, easy{n.Position, n.evaluator}.plays(), usualBonus)[0].Action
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
