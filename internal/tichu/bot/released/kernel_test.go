package released

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/require"

	current "tichu-bowl/internal/tichu/bot/network"
)

// BenchmarkKernel adds 25 rows of one 128-unit layer: with the release's packed
// additions, 64 units at a time, and with the current kernel.
func BenchmarkKernel(b *testing.B) {
	random := rand.New(rand.NewPCG(1, 1))
	halves, whole := new([2]network), &current.Network{Rows: make([]current.Row, featureCount)}
	for f := range whole.Rows {
		for i := range whole.Rows[f] {
			whole.Rows[f][i] = int16(random.IntN(512) - 256)
		}
		for half := range halves {
			halves[half][f] = packRow((*[hiddenUnits]int16)(whole.Rows[f][half*hiddenUnits:]))
		}
	}
	const lists = 64
	var (
		packedLists  [lists]features
		currentLists [lists][]current.Feature
		packedSums   [2]row
		currentSums  current.Row
	)
	for i := range lists * 25 {
		f := random.IntN(featureCount)
		packedLists[i%lists].add(f)
		currentLists[i%lists] = append(currentLists[i%lists], current.Feature(f))
	}
	addPacked := func(list int) {
		for half := range halves {
			packedSums[half] = zeroSums()
			halves[half].add(&packedSums[half], &packedLists[list])
		}
	}
	addPacked(0)
	whole.Sum(&currentSums, currentLists[0])
	for i, sum := range currentSums {
		require.Equal(b, sum, int16(packedSums[i/hiddenUnits][i%hiddenUnits/4]>>(16*(i%4))^0x8000))
	}
	b.Run("packed", func(b *testing.B) {
		for i := 0; b.Loop(); i++ {
			addPacked(i % lists)
		}
	})
	b.Run("current", func(b *testing.B) {
		for i := 0; b.Loop(); i++ {
			whole.Sum(&currentSums, currentLists[i%lists])
		}
	})
}
