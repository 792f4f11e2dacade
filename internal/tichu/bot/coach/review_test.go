package coach

import (
	"context"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tichu-bowl/internal/tichu/bot"
	"tichu-bowl/internal/tichu/bot/arena"
	"tichu-bowl/internal/tichu/bot/bottest"
	"tichu-bowl/internal/tichu/bot/plan"
	"tichu-bowl/internal/tichu/record"
	"tichu-bowl/tichu"
)

func playedBy(t testing.TB, level record.Level, rules tichu.Rules, seed uint64) *bot.Round {
	return bottest.Play(t, level, rules, seed, nil)
}

func review(t testing.TB, round *bot.Round, options ReviewOptions) []Verdict {
	verdicts, err := Review(t.Context(), round, options)
	require.NoError(t, err)
	return verdicts
}

func TestTheReviewFindsLegalBetterMovesOfEveryKindInRandomPlay(t *testing.T) {
	t.Parallel()
	found := map[tichu.Verb]int{}
	for seed := range uint64(6) {
		round := playedBy(t, record.Random, []tichu.Rules{tichu.House(), tichu.Official()}[seed%2], seed)
		for _, v := range review(t, round, ReviewOptions{Effort: 150}) {
			if heldBomb := v.Made.Verb == tichu.Pass && round.Before(v.Step).Phase() == tichu.Taking; v.Call != tichu.Small && !heldBomb {
				require.Equal(t, round.Actions[v.Step], v.Made)
			}
			require.Equal(t, v.Points == 0, v.Better == v.Made)
			require.Equal(t, v.Points >= leastLoss, len(v.Why) > 0)
			if r := round.Before(v.Step); v.Points > 0 && (v.Better.Verb != tichu.Pass || r.Turn() == v.Made.Seat) {
				require.NoError(t, r.Apply(v.Better))
				found[v.Better.Verb]++
			}
		}
	}
	for _, verb := range []tichu.Verb{tichu.Give, tichu.CallSmall, tichu.Play, tichu.Pass} {
		assert.Positive(t, found[verb], verb)
	}
}

func TestTheReviewMarksARashCallOfEitherSize(t *testing.T) {
	t.Parallel()
	round := playedBy(t, record.Random, tichu.House(), 1)
	opening, first := round.Actions[:8], round.Actions[0].Seat
	for call, actions := range map[tichu.Call][]tichu.Action{
		tichu.Large: {{Verb: tichu.CallLarge, Seat: first}},
		tichu.Small: append(slices.Clone(opening), tichu.Action{Verb: tichu.CallSmall, Seat: first}),
	} {
		called, err := bot.Follow(round.Rules(), round.Deal, actions)
		require.NoError(t, err)
		verdicts := review(t, called, ReviewOptions{Seats: []tichu.Seat{first}, Effort: 600})
		last := verdicts[len(verdicts)-1]
		assert.Equal(t, Verdict{len(actions) - 1, call, actions[len(actions)-1], noCall(first), last.Points, last.Why}, last)
		assert.EqualValues(t, "coach.chance", last.Why[0].Key)
		assert.Greater(t, last.Points, 30)
	}
}

func TestAReviewIsTheSameOnAnyCoresAndForAnySeats(t *testing.T) {
	t.Parallel()
	round := playedBy(t, record.Easy, tichu.Official(), 2)
	all := review(t, round, ReviewOptions{Seed: 4, Effort: 100, Cores: 1})
	assert.Equal(t, all, review(t, round, ReviewOptions{Seed: 4, Effort: 100, Cores: 5}))
	assert.NotEqual(t, all, review(t, round, ReviewOptions{Seed: 5, Effort: 100}))
	own := review(t, round, ReviewOptions{Seats: []tichu.Seat{2}, Seed: 4, Effort: 100})
	assert.Equal(t, slices.DeleteFunc(all, func(v Verdict) bool { return v.Made.Seat != 2 }), own)
}

func TestAReviewFailsWhenStoppedAndCannotBeGivenAnIllegalAction(t *testing.T) {
	t.Parallel()
	round := playedBy(t, record.Easy, tichu.House(), 1)
	ended, end := context.WithCancel(t.Context())
	end()
	_, err := Review(ended, round, ReviewOptions{})
	require.ErrorIs(t, err, context.Canceled)
	round.Actions[9] = tichu.Action{Verb: tichu.Play, Cards: tichu.Deck}
	_, err = bot.Follow(round.Rules(), round.Deal, round.Actions)
	assert.ErrorAs(t, err, new(tichu.Refusal))
}

func TestTheCostliestAreFiveAtMostAndOneAStep(t *testing.T) {
	t.Parallel()
	var verdicts []Verdict
	for i, points := range []int{9, 0, 30, 40, 7, 7, 20, 0, 50, 0, 10, 0, 11, 0} {
		verdicts = append(verdicts, Verdict{Step: i / 2, Points: points})
	}
	want := []Verdict{{Step: 1, Points: 40}, {Step: 3, Points: 20}, {Step: 4, Points: 50}, {Step: 5, Points: 10}, {Step: 6, Points: 11}}
	assert.Equal(t, want, Costliest(verdicts))
	assert.Empty(t, Costliest(verdicts[4:6]))
}

// Easy players leave the coach more to price than good ones do.
func BenchmarkReviewOfTenRounds(b *testing.B) {
	for b.Loop() {
		for seed := range uint64(10) {
			review(b, playedBy(b, record.Easy, tichu.House(), seed), ReviewOptions{})
		}
	}
}

// oddly plays a round as Normal does, except where odd has an action.
func oddly(t *testing.T, seed uint64, odd func(r *bot.Round, seat tichu.Seat) (tichu.Action, bool)) *bot.Round {
	round, err := arena.Play(tichu.Official(), tichu.Shuffle(rand.NewPCG(seed, 5)), func(r *bot.Round, seat tichu.Seat) (tichu.Action, bool) {
		if a, acts := odd(r, seat); acts {
			return a, a.Verb != 0
		}
		return bot.Player{Level: record.Normal, Effort: 1}.Act(t.Context(), r.View(seat))
	})
	require.NoError(t, err)
	return round
}

func TestTheReviewJudgesWishesTheDragonsGiftAndBombsOutOfTurn(t *testing.T) {
	t.Parallel()
	bombs := func(r *bot.Round, seat tichu.Seat) []tichu.Combination {
		if r.Phase() != tichu.Taking || r.Turn() == seat {
			return nil
		}
		return r.AppendPlays(nil, seat, r.Hand(seat))
	}
	for name, c := range map[string]struct {
		odd  func(r *bot.Round, seat tichu.Seat) (tichu.Action, bool)
		made tichu.Verb
	}{
		"a wish for an ace": {func(r *bot.Round, seat tichu.Seat) (tichu.Action, bool) {
			return tichu.Action{Verb: tichu.Wish, Seat: seat, Rank: tichu.Ace}, r.Phase() == tichu.Wishing
		}, tichu.Wish},
		"the Dragon to whoever has fewer cards": {func(r *bot.Round, seat tichu.Seat) (tichu.Action, bool) {
			to := slices.MinFunc([]tichu.Seat{seat.Next(), seat.Previous()}, func(a, b tichu.Seat) int { return r.Left(a) - r.Left(b) })
			return tichu.Action{Verb: tichu.GiveDragon, Seat: seat, To: to}, r.Phase() == tichu.Taking && r.Turn() == seat && r.Top().Cards().Has(tichu.Dragon)
		}, tichu.GiveDragon},
		"a bomb on the partner's trick": {func(r *bot.Round, seat tichu.Seat) (tichu.Action, bool) {
			if held := bombs(r, seat); len(held) > 0 && r.Turn() == seat.Partner() {
				return tichu.PlayOf(seat, held[0]), true
			}
			return tichu.Action{}, false
		}, tichu.Play},
		"a bomb that is never thrown": {func(r *bot.Round, seat tichu.Seat) (tichu.Action, bool) {
			if r.MayPass(seat, r.Hand(seat)) && plan.Of(r.Hand(seat)).Bombs != 0 {
				return tichu.Action{Verb: tichu.Pass, Seat: seat}, true
			}
			return tichu.Action{}, len(bombs(r, seat)) > 0
		}, tichu.Pass},
	} {
		marked, judge := false, Coach{Player: bot.Player{Effort: 200}}
		for seed := uint64(0); seed < 60 && !marked; seed++ {
			verdicts, views := decisions(oddly(t, seed, c.odd), nil)
			for i := range verdicts {
				if v := &verdicts[i]; v.Made.Verb == c.made && views[i].Phase() != tichu.Playing {
					judge.judge(t.Context(), v, views[i])
					marked = marked || v.Points >= leastLoss && len(v.Why) > 0
				}
			}
		}
		assert.True(t, marked, name)
	}
}
