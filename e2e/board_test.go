//go:build unix

package e2e

import (
	"encoding/json"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"tichu-bowl/internal/qna"
)

func TestQuittingSavesTheDraftBeingTyped(t *testing.T) {
	t.Parallel()
	data := t.TempDir()
	w := open(t, command(data)).frame().press("3", paste("Mina"), enter, enter, paste("Half a thought"))
	w.send(ctrlC)
	require.Zero(t, w.exit())
	require.Contains(t, open(t, command(data)).frame().press("3", enter, enter).screen(), "Half a thought")
}

func TestADeletionKilledAtAnyMomentIsSavedWithItsHistoryOrNotAtAll(t *testing.T) {
	t.Parallel()
	// A long thread makes the write long enough to be caught halfway.
	var board qna.Board
	for i := range 100 {
		_, err := board.Post(qna.ID(min(i, 1)), "Mina", strings.Repeat("lane ", 700), time.Time{})
		require.NoError(t, err)
	}
	content, err := json.Marshal(map[string]any{"version": 1, "posts": board.Posts})
	require.NoError(t, err)
	random, outcomes := rand.New(rand.NewPCG(1, 1)), map[int]int{}
	for range *kills {
		path := filepath.Join(t.TempDir(), "board.json")
		require.NoError(t, os.WriteFile(path, content, 0o600))
		w := open(t, command(filepath.Dir(path))).frame().press("3", paste("Mina"), enter, enter, "\x7f")
		require.Contains(t, w.screen(), "Your 99 answers go with it")
		w.send("y")
		time.Sleep(time.Duration(random.IntN(15_000)) * time.Microsecond)
		w.discard()

		saved, err := os.ReadFile(path)
		require.NoError(t, err)
		var after qna.Board
		require.NoError(t, json.Unmarshal(saved, &after))
		require.Contains(t, []int{0, 100}, len(after.History))
		require.Equal(t, len(after.History), strings.Count(string(saved), `"deleted"`))
		outcomes[len(after.History)]++
	}
	t.Logf("killed %d times before the deletion and %d times after", outcomes[0], outcomes[100])
}
