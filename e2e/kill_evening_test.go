//go:build unix

package e2e

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/require"

	"tichu-bowl/internal/store"
	night "tichu-bowl/internal/tichu/evening"
	"tichu-bowl/internal/tichu/pad"
)

// eveningSteps counts the games seated, pads opened and rounds scored, and fails on a pad that no table has.
func eveningSteps(t *testing.T, data store.Folder) (steps int) {
	t.Helper()
	dir, pads := data.SaveDir(store.Evening), data.SaveDir(store.Pad)
	content, err := dir.Read(dir.Unfinished()[0])
	require.NoError(t, err)
	saved, err := night.Parse(content)
	require.NoError(t, err)
	var linked []store.ID
	for _, game := range saved.Games {
		linked = append(linked, game.Tables[0].Pad)
	}
	ids, err := pads.List()
	require.NoError(t, err)
	require.Subset(t, linked, ids)
	for _, id := range ids {
		content, err := pads.Read(id)
		require.NoError(t, err)
		written, err := pad.Parse(content)
		require.NoError(t, err)
		steps += 1 + len(written.Written())
	}
	return steps + len(saved.Games)
}

func TestNoStepOfAnEveningIsLostToSIGKILL(t *testing.T) {
	t.Parallel()
	const down, left = "\x1b[B", "\x1b[D"
	data, random, early := "", rand.New(rand.NewPCG(*killSeed, 2)), 0
	for kill := range *kills {
		if kill%night.MostGames == 0 {
			data = t.TempDir()
			w := open(t, command(data, "tichu", "evening")).frame()
			w.press(down, left, down, left, left, left, enter, paste("A, B, C, D, E, F, G"), enter).send(enter)
			// Reading the club's names draws a frame of its own, which may be taken for a key's.
			require.True(t, w.await("Sitting out"))
			w.discard()
		}
		before := eveningSteps(t, store.Folder(data))
		w, key := open(t, command(data, "tichu", "evening")).frame(), enter
		switch before % 3 {
		case 0:
			key = "n"
		case 2:
			w.press(enter, paste("70"))
		}
		// Every other kill comes late, so that even a short run gets through a few games.
		if killAfter(t, w, key, random.IntN(100<<random.IntN(10))+kill%2*50_000) {
			require.Equal(t, before+1, eveningSteps(t, store.Folder(data)))
		} else {
			require.Contains(t, []int{before, before + 1}, eveningSteps(t, store.Folder(data)))
			early++
		}
		w.discard()
	}
	t.Logf("%d kills; %d came before the key's frame", *kills, early)
}
