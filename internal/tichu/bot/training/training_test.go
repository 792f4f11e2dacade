package training

import (
	"bytes"
	"context"
	"math/rand/v2"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tichu-bowl/internal/tichu/bot"
	"tichu-bowl/internal/tichu/bot/arena"
	"tichu-bowl/internal/tichu/bot/network"
	"tichu-bowl/internal/tichu/bot/policy"
	"tichu-bowl/internal/tichu/record"
	"tichu-bowl/tichu"
)

// marginOverRandom measures the play network alone. Every other decision is the random player's.
func marginOverRandom(t testing.TB, weights *policy.Weights) float64 {
	random := arena.Enter(bot.Player{Level: record.Random})
	learner := func(ctx context.Context, r *bot.Round, seat tichu.Seat, seed uint64) (tichu.Action, bool) {
		if r.Phase() != tichu.Playing || r.Turn() != seat {
			return random(ctx, r, seat, seed)
		}
		e, v := policy.Borrow(weights), r.View(seat)
		defer e.Return()
		p := v.Position()
		return policy.ActionOf(seat, e.Play(&p)), true
	}
	match := arena.Match{Teams: [2]arena.Team{arena.Pair(learner), arena.Pair(random)}, Deals: 300, Rules: tichu.House()}
	standing, err := match.Run(t.Context(), func(arena.Standing) {})
	require.NoError(t, err)
	return standing.Margin()
}

func assertLearns(t testing.TB, settings Settings, weights func(*Trainer) *policy.Weights) {
	trainer := New(nil, settings)
	before := marginOverRandom(t, weights(trainer))
	for !trainer.Done() {
		trainer.Batch()
	}
	assert.Greater(t, marginOverRandom(t, weights(trainer)), before+50)
}

func BenchmarkSelfPlayAloneLearnsFromNothing(b *testing.B) {
	for b.Loop() {
		assertLearns(b, Settings{Rounds: 8 * batchRounds, Rate: 0.02, Lambda: 0.9}, (*Trainer).Weights)
	}
}

func TestCopyingEasyLearnsFromNothing(t *testing.T) {
	t.Parallel()
	// So short a run ends before the average of the weights is first updated.
	latest := func(trainer *Trainer) *policy.Weights { return &trainer.weights }
	assertLearns(t, Settings{Rounds: 4 * batchRounds, Imitation: 4 * batchRounds, Rate: 0.02, Lambda: 0.9}, latest)
}

func TestAResumedRunEndsAsAnUnbrokenOneDoes(t *testing.T) {
	t.Parallel()
	settings := Settings{Rounds: 2 * batchRounds, Imitation: batchRounds, Rate: 0.1, Lambda: 0.8}
	unbroken, path := New(nil, settings), filepath.Join(t.TempDir(), "checkpoint")
	unbroken.Batch()
	require.NoError(t, unbroken.Save(path))
	resumed, err := Resume(path, settings)
	require.NoError(t, err)
	halfway := unbroken.weights.Encode()
	unbroken.Batch()
	resumed.Batch()
	assert.True(t, resumed.Done())
	assert.True(t, bytes.Equal(unbroken.weights.Encode(), resumed.weights.Encode()))
	assert.False(t, bytes.Equal(halfway, resumed.weights.Encode()))

	unbroken.Stamp++
	require.NoError(t, unbroken.Save(path))
	_, err = Resume(path, settings)
	require.ErrorIs(t, err, policy.ErrOtherFeatures)
	require.NoError(t, os.WriteFile(path, []byte("no checkpoint"), 0o600))
	_, err = Resume(path, settings)
	assert.Error(t, err)
}

func randomVectors(count int) []vector {
	random, vectors := rand.New(rand.NewPCG(1, 1)), make([]vector, count)
	for i := range vectors {
		for j := range vectors[i] {
			vectors[i][j] = random.Float32() + 0.01
		}
	}
	return vectors
}

func TestTheVectorCodeAgreesWithThePlain(t *testing.T) {
	t.Parallel()
	fast, plain := randomVectors(3), randomVectors(3)
	addScaled(&fast[1], &fast[0], -0.25)
	addScaledPlain(&plain[1], &plain[0], -0.25)
	for i := range plain {
		assert.InDeltaSlice(t, plain[i][:], fast[i][:], 1e-4, "vector %d", i)
	}
}

func TestUnitsThatAreOffOrClippedPassNoSlope(t *testing.T) {
	t.Parallel()
	slopes := vector{2, 3, 4, 5}
	mask(&slopes, &[network.FirstUnits]uint8{0, 1, network.MostActive - 1, network.MostActive})
	assert.Equal(t, vector{0, 3, 4, 0}, slopes)
}
