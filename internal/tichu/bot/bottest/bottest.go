// Package bottest plays seeded rounds for the tests of the computer players.
package bottest

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/require"

	"tichu-bowl/internal/tichu/bot"
	"tichu-bowl/internal/tichu/bot/arena"
	"tichu-bowl/internal/tichu/bot/policy"
	"tichu-bowl/internal/tichu/record"
	"tichu-bowl/tichu"
)

// Cards reads cards in the notation of a record.
func Cards(t testing.TB, text string) tichu.CardSet {
	list, _, err := tichu.ParseCards(text)
	require.NoError(t, err)
	return tichu.SetOf(list...)
}

// Play plays a round with one level in every seat, and no play-outs. It shows see,
// unless that is nil, each moment at which a seat is asked to act.
func Play(t testing.TB, level record.Level, rules tichu.Rules, seed uint64, see func(*arena.Round, tichu.Seat)) *arena.Round {
	r := &arena.Round{Deal: tichu.Shuffle(rand.NewPCG(seed, 99))}
	var err error
	r.Round, err = bot.Follow(rules, r.Deal, nil)
	require.NoError(t, err)
	for r.Phase() != tichu.Over {
		before := len(r.Actions)
		for _, seat := range bot.Speakers(&r.Table) {
			if !policy.MayAct(&r.Table, seat) {
				continue
			}
			if see != nil {
				see(r, seat)
			}
			if a, acts := (bot.Player{Level: level, Effort: 1}).Act(t.Context(), r.View(seat)); acts {
				require.NoError(t, r.Apply(a))
				r.Actions = append(r.Actions, a)
				break
			}
		}
		require.Greater(t, len(r.Actions), before, "no player acts")
	}
	return r
}

// EachDecision is Play for some rounds between normal players.
func EachDecision(t testing.TB, rules tichu.Rules, rounds int, see func(*arena.Round, tichu.Seat)) {
	for seed := range uint64(rounds) {
		Play(t, record.Normal, rules, seed, see)
	}
}
