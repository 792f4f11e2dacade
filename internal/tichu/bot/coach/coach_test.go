package coach

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tichu-bowl/internal/message"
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
				require.NotEmpty(t, testCoach.Advise(t.Context(), r.View(seat)).Why)
			}
			if !r.MayCallSmall(seat) {
				require.Equal(t, noCall(seat), testCoach.AdviseSmall(t.Context(), r.View(seat)).Action)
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

// The coach cannot see the other hands, but what it says of them must hold.
func TestWhatAReasonSaysOfTheCardsIsTrue(t *testing.T) {
	t.Parallel()
	said, hasty := map[message.Key]int{}, Coach{Player: bot.Player{Effort: 12}}
	bottest.EachDecision(t, tichu.House(), 25, func(r *bot.Round, seat tichu.Seat) {
		advice, after := hasty.Advise(t.Context(), r.View(seat)), r.Round
		if advice.Action.Verb == 0 {
			return
		}
		require.NoError(t, after.Apply(advice.Action))
		why := advice.Why[0]
		said[why.Key]++
		switch why.Key {
		case "coach.unbeatable":
			for _, other := range seat.Others() {
				table := after.AsIfTurn(other)
				for _, answer := range table.AppendPlays(nil, other, after.Hand(other)) {
					require.True(t, answer.IsBomb(), "%v on %v", answer, after.Top())
				}
			}
		case "coach.cannot-beat":
			require.Empty(t, r.AppendPlays(nil, seat, r.Hand(seat)))
		case "coach.goes-out":
			require.Zero(t, after.Left(seat))
		case "coach.spares":
			require.Zero(t, why.Args[0].(tichu.CardSet)&^after.Hand(seat))
		case "coach.dog":
			require.Equal(t, seat.Partner(), after.Turn())
		}
	})
	for _, key := range []message.Key{"coach.unbeatable", "coach.cannot-beat", "coach.goes-out", "coach.spares", "coach.dog"} {
		assert.Positive(t, said[key], key)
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
		assert.Equal(t, c.want, beatable(played, cards(t, c.unseen)), c)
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
		if playedOut := strings.Contains(worded(level), "Played out"); behind.Action != level.Action && !playedOut {
			require.Equal(t, tichu.CallLarge, behind.Action.Verb)
			require.Regexp(t, `(worth the risk|did better than that)\.$`, worded(behind))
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
