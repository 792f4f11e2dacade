package review

import (
	"context"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tichu-bowl/internal/locale"
	"tichu-bowl/internal/tichu/bot/coach"
	"tichu-bowl/internal/tichu/logtest"
	"tichu-bowl/tichu"
)

func TestAMistakeHasTheHandAndTheTableOfItsMoment(t *testing.T) {
	t.Parallel()
	game := logtest.Game(1, 2)
	round, err := Judge(context.Background(), game.Rules, game.Rounds(), 1, coach.ReviewOptions{Effort: 100})
	require.NoError(t, err)
	assert.Equal(t, game.Scores()[0], round.Total())
	require.NotEmpty(t, round.Mistakes(), "random play costs points")
	for _, m := range round.Mistakes() {
		state := game.At(1, m.Step).Round()
		assert.Equal(t, state.Hand(m.Made.Seat), m.Hand)
		assert.Equal(t, state.Table, m.Table)
		if m.Better.Verb != tichu.DeclineLarge {
			assert.NoError(t, state.Apply(m.Better))
		}
	}
	for _, m := range round.Mistakes(2) {
		assert.EqualValues(t, 2, m.Made.Seat)
	}
}

func TestASummaryAddsUpByKindAndLeavesOutAStandInsRounds(t *testing.T) {
	t.Parallel()
	own := Judged{verdicts: []coach.Verdict{
		{Call: tichu.Large, Made: tichu.Action{Verb: tichu.DeclineLarge}, Points: 40},
		{Made: tichu.Action{Verb: tichu.Give}, Points: 3},
		{Made: tichu.Action{Verb: tichu.Pass}, Points: 20},
		{Made: tichu.Action{Verb: tichu.Play}},
		{Made: tichu.Action{Verb: tichu.Play, Seat: 1}, Points: 99},
	}}
	stoodIn := own
	stoodIn.standIns[0] = true
	rounds := []Judged{own, stoodIn, {}}
	assert.Equal(t, Summary{Rounds: 2, Decisions: 4, Mistakes: 3, Calls: 40, Exchange: 3, Plays: 20}, Summarise(rounds, 0))
	assert.Equal(t, []string{
		"      Decisions  Mistakes  Calls  Exchange  Plays  Total  A round",
		"Mina          4         3    -40        -3    -20    -63    -31.5",
		"준            0         0      0         0      0      0      0.0",
	}, Words{locale.English, [4]string{"Mina", "Alex", "준"}}.Summaries(rounds, []tichu.Seat{0, 2}))
}
