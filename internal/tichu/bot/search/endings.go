package search

import (
	"context"

	"tichu-bowl/tichu"
)

// Endings plays two actions out to the end, and returns
// how each of some deals that no ranking has met came out after each.
func (s *Search) Endings(ctx context.Context, a, other tichu.Action, deals int) [][2]tichu.Result {
	endings := make([][2]tichu.Result, deals)
	s.fresh().eachDeal(ctx, deals, func(deal int, t *trial) {
		for i, action := range [...]tichu.Action{a, other} {
			t.outcome(action, toTheEnd)
			endings[deal][i] = t.round.Result()
		}
	})
	return endings
}
