package bot_test

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tichu-bowl/internal/tichu/bot"
	"tichu-bowl/internal/tichu/bot/bottest"
	"tichu-bowl/internal/tichu/bot/policy"
	"tichu-bowl/internal/tichu/record"
	"tichu-bowl/tichu"
)

func TestTheStoredWeightsFitTheFeaturesAndAreUnder2MB(t *testing.T) {
	t.Parallel()
	_, err := policy.Decode(bot.StoredWeights)
	require.NoError(t, err)
	assert.Less(t, len(bot.StoredWeights), 2_000_000)
}

func TestTheNumberOfCoresChangesNoDecision(t *testing.T) {
	t.Parallel()
	bottest.EachDecision(t, tichu.Official(), 2, func(r *bot.Round, seat tichu.Seat) {
		one, _ := bot.Player{Level: record.Strong, Effort: 200, Cores: 1}.Act(t.Context(), r.View(seat))
		many, _ := bot.Player{Level: record.Strong, Effort: 200, Cores: 5}.Act(t.Context(), r.View(seat))
		require.Equal(t, one, many)
	})
}

func TestAnInterruptedSearchStillActsLegally(t *testing.T) {
	t.Parallel()
	ended, end := context.WithCancel(t.Context())
	end()
	bottest.EachDecision(t, tichu.Official(), 5, func(r *bot.Round, seat tichu.Seat) {
		a, acts := bot.Player{Level: record.Strong}.Act(ended, r.View(seat))
		require.True(t, acts || !r.Awaits(seat))
		if after := r.Round; acts {
			require.NoError(t, after.Apply(a))
		}
	})
}

// swapHidden redeals, among the other seats, the cards that nobody has seen move.
// Whose turn it is shows who has the 1.
func swapHidden(r *bot.Round, seat tichu.Seat, random *rand.Rand) tichu.Deal {
	deal, pinned := r.Deal, tichu.SetOf(tichu.MahJong)
	for _, a := range r.Actions {
		pinned |= a.Cards
		if a.Verb == tichu.Give {
			pinned |= tichu.SetOf(a.Gifts[:]...)
		}
	}
	var loose []*tichu.Card
	for other := range tichu.Seats {
		for i, card := range deal[other] {
			if !pinned.Has(card) && !r.Hand(seat).Has(card) {
				loose = append(loose, &deal[other][i])
			}
		}
	}
	random.Shuffle(len(loose), func(a, b int) { *loose[a], *loose[b] = *loose[b], *loose[a] })
	return deal
}

func TestNoDecisionChangesWhenTheHiddenCardsAreMovedAbout(t *testing.T) {
	t.Parallel()
	random, compared := rand.New(rand.NewPCG(1, 1)), map[tichu.Phase]int{}
	for _, rules := range []tichu.Rules{tichu.House(), tichu.Official()} {
		bottest.EachDecision(t, rules, 3, func(r *bot.Round, seat tichu.Seat) {
			moved, err := bot.Follow(rules, swapHidden(r, seat, random), r.Actions)
			if err != nil || moved.Hand(seat.Next()) == r.Hand(seat.Next()) {
				return // The new hands would have had to meet a wish, or are no different.
			}
			compared[r.Phase()]++
			for _, level := range record.Levels() {
				player := bot.Player{Level: level, Effort: 100}
				want, _ := player.Act(t.Context(), r.View(seat))
				got, _ := player.Act(t.Context(), moved.View(seat))
				require.Equal(t, want, got, level)
			}
		})
	}
	for phase := tichu.Deciding; phase < tichu.Over; phase++ {
		assert.Positive(t, compared[phase], phase)
	}
	assert.Greater(t, compared[tichu.Playing], 100)
}

func TestNoLevelBombsItsPartnersTrickButToGoOut(t *testing.T) {
	t.Parallel()
	couldHave := 0
	bottest.EachDecision(t, tichu.Official(), 300, func(r *bot.Round, seat tichu.Seat) {
		v := r.View(seat)
		p := v.Position()
		_, threatened := policy.OneCardCaller(&p)
		if !r.MayPass(seat, v.Hand) || r.TopSeat() != seat.Partner() || r.Call(seat) != tichu.NoCall || threatened {
			return
		}
		couldHave += len(tichu.AppendBombs(nil, v.Hand, r.Top()))
		for _, level := range []record.Level{record.Easy, record.Normal} {
			a, _ := bot.Player{Level: level, Effort: 20}.Act(t.Context(), v)
			require.True(t, !policy.PlayOf(a).IsBomb() || a.Cards == v.Hand)
		}
	})
	assert.Greater(t, couldHave, 20)
}

// watchersWin plays a game between normal teams that make no play-outs. Only one is
// told the score.
func watchersWin(b *testing.B, seed uint64, watchers tichu.Team) float64 {
	source, game := rand.NewPCG(seed, 1225), tichu.NewGame(tichu.House())
	for game.Outcome() == tichu.Unfinished {
		deal := tichu.Shuffle(source)
		require.NoError(b, game.Deal(deal))
		r, err := bot.Follow(tichu.House(), deal, nil)
		require.NoError(b, err)
		for r.Phase() != tichu.Over {
			for _, seat := range policy.Speakers(&r.Table) {
				v := r.View(seat)
				if seat.Team() == watchers {
					v.Total = game.Total()
				}
				if a, acts := (bot.Player{Level: record.Normal, Effort: 1}).Act(b.Context(), v); acts {
					require.NoError(b, game.Apply(a))
					require.NoError(b, r.Apply(a))
					break
				}
			}
		}
	}
	return policy.WinChance(game.Total()[watchers], game.Total()[watchers.Other()], tichu.House().Target)
}

func BenchmarkWatchingTheScore(b *testing.B) {
	var pairs, sum, squares float64
	for b.Loop() {
		won := (watchersWin(b, uint64(pairs), tichu.TeamA) + watchersWin(b, uint64(pairs), tichu.TeamB)) / 2
		pairs, sum, squares = pairs+1, sum+won, squares+won*won
	}
	mean := sum / pairs
	b.ReportMetric(100*mean, "%-won")
	b.ReportMetric(196*math.Sqrt((squares/pairs-mean*mean)/pairs), "ci95")
}

// BenchmarkStrongDecision times every moment with a choice in some rounds. Run under
// GOMAXPROCS=1 and 2 to compare one core with two.
func BenchmarkStrongDecision(b *testing.B) {
	var times []time.Duration
	for b.Loop() {
		bottest.EachDecision(b, tichu.House(), 8, func(r *bot.Round, seat tichu.Seat) {
			v := r.View(seat)
			if p := v.Position(); r.Phase() != tichu.Taking && (r.Phase() != tichu.Playing || len(policy.AppendLegal(nil, &p)) > 1) {
				start := time.Now()
				bot.Player{Level: record.Strong}.Act(b.Context(), v)
				times = append(times, time.Since(start))
			}
		})
	}
	slices.Sort(times)
	b.ReportMetric(float64(len(times)), "decisions")
	b.ReportMetric(float64(times[len(times)/2].Microseconds())/1000, "ms-median")
	b.ReportMetric(float64(times[len(times)*99/100].Microseconds())/1000, "ms-p99")
}
