//go:build unix

package e2e

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"

	"github.com/stretchr/testify/require"

	"tichu-bowl/internal/store"
	"tichu-bowl/internal/tichu/pad"
)

func TestNoRoundOfAPadIsLostToSIGKILL(t *testing.T) {
	t.Parallel()
	const up = "\x1b[A"
	data, random := t.TempDir(), rand.New(rand.NewPCG(*killSeed, 1))
	open(t, command(data, "tichu", "pad", "--players", "Mina,Alex,Joon,Sora", "--rules", "house,target=10000")).frame().discard()
	dir := store.Folder(data).SaveDir(store.Pad)
	saved := func() []int {
		content, err := dir.Read(dir.Unfinished()[0])
		require.NoError(t, err)
		written, err := pad.Parse(content)
		require.NoError(t, err)
		points := []int{}
		for _, round := range written.Written() {
			points = append(points, round.Points)
		}
		return points
	}
	early := 0
	for range *kills {
		before, points := saved(), 5*random.IntN(20)
		w, last := open(t, command(data)).frame().press(enter), len(before)-1
		after, key := append(slices.Clone(before), points), enter
		switch change := random.IntN(3); {
		case change == 0 || last < 1:
			w.press(paste(strconv.Itoa(points)))
		case change == 1:
			w.press(up, paste(strconv.Itoa(points)))
			after = slices.Delete(after, last, last+1)
		default:
			w.press(up)
			after, key = before[:last], "x"
		}
		if killAfter(t, w, key, random.IntN(100<<random.IntN(10))) {
			require.Equal(t, after, saved())
		} else {
			require.Contains(t, [][]int{before, after}, saved())
			early++
		}
		w.discard()
	}
	t.Logf("%d kills; %d came before the key's frame", *kills, early)
}
