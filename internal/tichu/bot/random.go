package bot

import (
	"math/rand/v2"
	"slices"

	"tichu-bowl/internal/tichu/bot/policy"
	"tichu-bowl/tichu"
)

// random makes any legal play or pass with equal chance, and never calls Tichu.
type random struct {
	*policy.Position
	*rand.Rand
}

func (random) calls(tichu.Call) bool { return false }

func (r random) gives() tichu.Gifts {
	cards := slices.Collect(r.Hand.All())
	r.Shuffle(len(cards), func(a, b int) { cards[a], cards[b] = cards[b], cards[a] })
	return tichu.Gifts(cards)
}

func (r random) plays() tichu.Action {
	options := policy.AppendLegal(nil, r.Position)
	return policy.ActionOf(r.Seat, options[r.IntN(len(options))])
}

func (r random) followsUp() tichu.Action {
	actions := policy.FollowUps(r.Table)
	return actions[r.IntN(len(actions))]
}
