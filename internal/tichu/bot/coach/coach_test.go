package coach

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tichu-bowl/internal/tichu/bot"
	"tichu-bowl/internal/tichu/bot/bottest"
	"tichu-bowl/internal/tichu/record"
	"tichu-bowl/tichu"
)

var testCoach = Coach{Player: bot.Player{Level: record.Strong, Effort: 100}, Names: [tichu.Seats]string{"Ann", "Bob", "Cy", "Dee"}}

func worded(advice Advice) string { return strings.Trim(fmt.Sprint(advice.Why), "[]") }

func TestTheCoachAdvisesAsStrongActsAndSaysWhy(t *testing.T) {
	t.Parallel()
	bottest.EachDecision(t, tichu.Official(), 3, func(r *bot.Round, seat tichu.Seat) {
		advice := testCoach.Advise(t.Context(), r.View(seat))
		if a, acts := testCoach.Player.Act(t.Context(), r.View(seat)); acts {
			require.Equal(t, a, advice.Action)
		} else {
			require.Zero(t, advice.Action.Verb)
		}
		require.Regexp(t, `^[A-Z0-9][^{]+\.$`, worded(advice))
		if advice.Action.Verb == tichu.Play && advice.Action.Cards == r.Hand(seat) {
			require.Len(t, advice.Why, 1, "going out is compared with nothing")
		}
	})
}

func TestASeatWithNothingToDecideIsToldSo(t *testing.T) {
	t.Parallel()
	bottest.Play(t, record.Random, tichu.Official(), 1, func(r *bot.Round, _ tichu.Seat) {
		for seat := range tichu.Seats {
			if !r.Awaits(seat) {
				why := testCoach.Advise(t.Context(), r.View(seat)).Why
				require.NotEmpty(t, why)
				if len(r.AppendPlays(nil, seat, r.Hand(seat))) == 0 && !r.MayCallSmall(seat) {
					require.EqualValues(t, "coach.not-your-turn", why[0].Key)
				}
			}
			if !r.MayCallSmall(seat) {
				require.Equal(t, noCall(seat), testCoach.AdviseSmall(r.View(seat)).Action)
			}
		}
	})
}

func TestAReasonNamesTheThreat(t *testing.T) {
	t.Parallel()
	for name, want := range map[string]string{
		"out-before-opposing-caller": "It takes you out, and ends Bob's Tichu.",
		"guard-one-card-caller":      "Bob has called and holds one card.",
		"give-best-to-large":         "Cy has called, and needs your best spare card.",
		"forces-itself-out":          "Cy has called, and must go out before you.",
	} {
		data, err := os.ReadFile(filepath.Join("..", "testdata", "positions", name+".tichu"))
		require.NoError(t, err)
		game, err := record.Parse(data)
		require.NoError(t, err)
		r, err := bot.Follow(game.Rules, game.Latest().Deal, game.Latest().Actions)
		require.NoError(t, err)
		assert.Equal(t, want, testCoach.Advise(t.Context(), r.View(0)).Why[0].String())
	}
}

func TestAPlayIsCalledUnbeatableOnlyIfItIs(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		play, unseen string
		want         bool
	}{
		{"As", "Kh Ad", false}, {"As", "phoenix", true}, {"dragon", "phoenix As", false},
		{"Ks Kd", "Ah 2s", false}, {"Ks Kd", "Ah phoenix", true},
	} {
		played, err := tichu.Combine(cards(t, c.play), tichu.NoRank)
		require.NoError(t, err)
		assert.Equal(t, c.want, beaters(played, cards(t, c.unseen)) > 0, c)
	}
}

func TestTheCoachSaysWhenTheScoreDecidesACall(t *testing.T) {
	t.Parallel()
	swayed := 0
	for seed := range uint64(100) {
		r, err := bot.Follow(tichu.House(), tichu.Shuffle(rand.NewPCG(seed, 7)), nil)
		require.NoError(t, err)
		level := testCoach.Advise(t.Context(), r.View(0))
		r.Total = tichu.Score{720, 980}
		behind := testCoach.Advise(t.Context(), r.View(0))
		if behind.Action != level.Action {
			require.Equal(t, tichu.CallLarge, behind.Action.Verb)
			require.Regexp(t, `is worth the risk\.$`, worded(behind))
			swayed++
		}
	}
	assert.Positive(t, swayed)
}

func TestNoScoreMakesALargeCallOfLowCards(t *testing.T) {
	t.Parallel()
	tried := 0
	for seed := range uint64(600) {
		r, err := bot.Follow(tichu.House(), tichu.Shuffle(rand.NewPCG(seed, 7)), nil)
		require.NoError(t, err)
		r.Total = tichu.Score{360, 940}
		if v := r.View(0); v.Hand.Highest().Rank() <= tichu.Jack {
			for _, level := range []record.Level{record.Normal, record.Strong} {
				a, _ := bot.Player{Level: level, Effort: 100}.Act(t.Context(), v)
				require.Equal(t, tichu.DeclineLarge, a.Verb, "%s with %v", level, v.Hand)
			}
			tried++
		}
	}
	assert.Greater(t, tried, 20)
}

func TestTheCoachNeverAsksForMoreThanCertainty(t *testing.T) {
	t.Parallel()
	r, err := bot.Follow(tichu.House(), tichu.Shuffle(rand.NewPCG(1, 7)), nil)
	require.NoError(t, err)
	r.Total = tichu.Score{980, 300}
	assert.Equal(t, "At this score a Tichu has more to lose than to gain.", worded(testCoach.Advise(t.Context(), r.View(0))))
}

// cards reads cards in the notation of a record.
func cards(t testing.TB, text string) tichu.CardSet {
	list, _, err := tichu.ParseCards(text)
	require.NoError(t, err)
	return tichu.SetOf(list...)
}

// BenchmarkHint times the hints at every turn of some rounds that takes any thought.
func BenchmarkHint(b *testing.B) {
	var times []time.Duration
	for b.Loop() {
		bottest.EachDecision(b, tichu.House(), 12, func(r *bot.Round, seat tichu.Seat) {
			start := time.Now()
			Coach{}.Advise(b.Context(), r.View(seat))
			if took := time.Since(start); took > time.Millisecond {
				times = append(times, took)
			}
		})
	}
	slices.Sort(times)
	b.ReportMetric(float64(len(times)), "hints")
	b.ReportMetric(float64(times[len(times)/2].Milliseconds()), "ms-median")
	b.ReportMetric(float64(times[len(times)-1].Milliseconds()), "ms-slowest")
}
