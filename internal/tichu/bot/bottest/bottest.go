// Package bottest plays seeded rounds for the tests of the computer players.
package bottest

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/require"

	"tichu-bowl/internal/tichu/bot"
	"tichu-bowl/internal/tichu/bot/arena"
	"tichu-bowl/internal/tichu/record"
	"tichu-bowl/tichu"
)

// Play plays a round with one level in every seat, and no play-outs. It shows see,
// unless that is nil, each moment at which a seat is asked to act.
func Play(t testing.TB, level record.Level, rules tichu.Rules, seed uint64, see func(*bot.Round, tichu.Seat)) *bot.Round {
	r, err := arena.Play(rules, tichu.Shuffle(rand.NewPCG(seed, 99)), func(r *bot.Round, seat tichu.Seat) (tichu.Action, bool) {
		if see != nil {
			see(r, seat)
		}
		return bot.Player{Level: level, Effort: 1}.Act(t.Context(), r.View(seat))
	})
	require.NoError(t, err)
	return r
}

// EachDecision is Play for some rounds between normal players.
func EachDecision(t testing.TB, rules tichu.Rules, rounds int, see func(*bot.Round, tichu.Seat)) {
	for seed := range uint64(rounds) {
		Play(t, record.Normal, rules, seed, see)
	}
}
