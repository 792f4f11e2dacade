package arena

import (
	"context"
	"flag"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tichu-bowl/internal/tichu/bot"
	"tichu-bowl/internal/tichu/record"
	"tichu-bowl/tichu"
)

var soak = flag.Int("soak", 1, "multiplies the rounds played in search of an illegal action")

func between(first, second record.Level) [2]Team {
	effort := map[record.Level]int{record.Normal: 6, record.Strong: 60}
	return [2]Team{Pair(Enter(bot.Player{Level: first, Effort: effort[first]})), Pair(Enter(bot.Player{Level: second, Effort: effort[second]}))}
}

func play(t testing.TB, match Match) Standing {
	standing, err := match.Run(t.Context(), func(Standing) {})
	require.NoError(t, err)
	require.Equal(t, match.Deals, standing.Deals)
	return standing
}

func TestNoLevelActsIllegallyOrStalls(t *testing.T) {
	t.Parallel()
	for _, rules := range []tichu.Rules{tichu.House(), tichu.Official()} {
		for _, levels := range [][2]record.Level{
			{record.Random, record.Random}, {record.Easy, record.Random}, {record.Normal, record.Random}, {record.Normal, record.Easy}, {record.Normal, record.Normal},
		} {
			play(t, Match{Teams: between(levels[0], levels[1]), Deals: 100 * *soak, Rules: rules})
		}
		play(t, Match{Teams: between(record.Strong, record.Random), Deals: 2 * *soak, Rules: rules})
		play(t, Match{Teams: between(record.Strong, record.Normal), Deals: 2 * *soak, Rules: rules})
	}
}

func TestAnIllegalActionOrAStallStopsTheMatch(t *testing.T) {
	t.Parallel()
	for acts, want := range []error{errStalled, tichu.Refusal{Reason: tichu.BadAction}} {
		faulty := Pair(func(context.Context, *bot.Round, tichu.Seat, uint64) (tichu.Action, bool) {
			return tichu.Action{}, acts == 1
		})
		_, err := Match{Teams: [2]Team{faulty, faulty}, Deals: 3, Rules: tichu.House()}.Run(t.Context(), func(Standing) {})
		assert.ErrorIs(t, err, want)
	}
}

func BenchmarkTheQuickLevelsBeatTheOnesBelow(b *testing.B) {
	for b.Loop() {
		assert.Greater(b, play(b, Match{Teams: between(record.Easy, record.Random), Deals: 500, Rules: tichu.House()}).Margin(), 100.0)
		assert.Greater(b, play(b, Match{Teams: between(record.Normal, record.Easy), Deals: 500, Rules: tichu.House()}).Margin(), 100.0)
	}
}

func TestALevelDrawsWithItselfSinceEachDealIsPlayedFromBothSides(t *testing.T) {
	t.Parallel()
	standing := play(t, Match{Teams: between(record.Normal, record.Normal), Deals: 50, Rules: tichu.Official()})
	assert.Zero(t, standing.Margin())
	assert.Equal(t, standing.Sides[0], standing.Sides[1])
}

func TestTheNumberOfCoresChangesNoResult(t *testing.T) {
	t.Parallel()
	match := Match{Teams: between(record.Normal, record.Random), Deals: 60, Seed: 5, Rules: tichu.Official(), Cores: 1}
	alone := play(t, match)
	match.Cores = 5
	assert.Equal(t, alone, play(t, match))
}

func TestTheIntervalIsOfTheMeanLeadOverDeals(t *testing.T) {
	t.Parallel()
	// Two deals led by 100 and by 300 over their two rounds: 50 and 150 a round.
	standing := Mean{Deals: 2, sum: 400, squares: 100*100 + 300*300}
	assert.InDelta(t, 100, standing.Margin(), 1e-9)
	assert.InDelta(t, 1.96*50, standing.Interval(), 1e-9)
}

// BenchmarkMargins plays the matches that need many deals, and fails if the better player does not win clearly.
func BenchmarkMargins(b *testing.B) {
	easy, networks := Enter(bot.Player{Level: record.Easy}), Enter(bot.Player{Level: record.Normal, Effort: 1})
	for name, match := range map[string]Match{
		"networks-over-easy":      {Teams: [2]Team{Pair(networks), Pair(easy)}, Deals: 1000},
		"play-outs-over-networks": {Teams: [2]Team{Pair(Enter(bot.Player{Level: record.Normal})), Pair(networks)}, Deals: 200},
	} {
		b.Run(name, func(b *testing.B) {
			match.Rules = tichu.House()
			for b.Loop() {
				standing := play(b, match)
				assert.Greater(b, standing.Margin(), standing.Interval())
				b.ReportMetric(standing.Margin(), "points/round")
			}
		})
	}
}
