package network

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"
)

const testFeatures = 200

// randomNetwork has first-layer weights up to a size. At the largest, sums overflow.
func randomNetwork(random *rand.Rand, size int) *Network {
	n := New(testFeatures, 2)
	within := func(limit int) int { return random.IntN(2*limit+1) - limit }
	for f := range n.Rows {
		for i := range n.Rows[f] {
			n.Rows[f][i] = int16(within(size) - size/8)
		}
	}
	for j := range SecondUnits {
		n.Heads[1].Bias[j], n.Heads[1].Output[j] = int32(within(8*BiasScale)), int32(within(8*OutputScale))
		for i := range FirstUnits {
			n.Heads[1].Dense[i/4][j][i%4] = int8(within(127))
		}
	}
	return n
}

func randomFeatures(random *rand.Rand, count int) []Feature {
	features := make([]Feature, count)
	for i := range features {
		features[i] = Feature(random.IntN(testFeatures))
	}
	return features
}

// plainRating is the network as one would write it on paper.
func plainRating(n *Network, features []Feature) (rating int32) {
	for j := range SecondUnits {
		second := n.Heads[1].Bias[j]
		for i := range FirstUnits {
			var sum int16
			for _, f := range features {
				sum += n.Rows[f][i]
			}
			second += max(0, min(MostActive, int32(sum)/(RowScale/FirstScale))) * int32(n.Heads[1].Dense[i/4][j][i%4])
		}
		rating += max(0, second) / (BiasScale / SecondScale) * n.Heads[1].Output[j]
	}
	return rating
}

func TestTheKernelsAgreeBitForBit(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		random := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))
		n := randomNetwork(random, rapid.SampledFrom([]int{0, 20, 300, 28_000}).Draw(t, "size"))
		situation := randomFeatures(random, rapid.IntRange(0, 100).Draw(t, "situation"))
		option := randomFeatures(random, rapid.IntRange(0, 50).Draw(t, "option"))
		var (
			shared, portableShared Row
			units, portableUnits   Units
		)
		n.Sum(&shared, situation)
		sumPortable(n, &portableShared, situation)
		require.Equal(t, portableShared, shared)
		want := plainRating(n, append(situation, option...))
		require.Equal(t, want, n.Forward(1, &shared, option, &units))
		require.Equal(t, want, forwardPortable(n, &n.Heads[1], &shared, option, &portableUnits))
		require.Equal(t, portableUnits, units)
	})
}

// BenchmarkForward rates one option of 25 features.
func BenchmarkForward(b *testing.B) {
	random := rand.New(rand.NewPCG(1, 1))
	n, option := randomNetwork(random, 60), randomFeatures(random, 25)
	var (
		shared Row
		units  Units
	)
	b.Run("portable", func(b *testing.B) {
		for b.Loop() {
			forwardPortable(n, &n.Heads[1], &shared, option, &units)
		}
	})
	b.Run("AVX2", func(b *testing.B) {
		if !vectorised {
			b.Skip("this machine has no AVX2")
		}
		for b.Loop() {
			forwardAVX2(n, &n.Heads[1], &shared, option, &units)
		}
	})
}
