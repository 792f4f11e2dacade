package tui

import (
	"fmt"
	"os"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"tichu-bowl/internal/store"
)

// Each pass of a loop is one key and its frame, in colour, in a second round.
func BenchmarkKeyToFrame(b *testing.B) {
	table := func(b *testing.B) *driver {
		return continuing(b, inSecondRound(b, onLead)).inColour().resize(120, 40)
	}
	for _, key := range []string{"right", "tab"} {
		b.Run(key, func(b *testing.B) {
			d := table(b).press("space")
			for b.Loop() {
				d.press(key)
			}
		})
	}
	b.Run("play with its sync", func(b *testing.B) {
		d := table(b)
		for b.Loop() {
			b.StopTimer()
			d.press("ctrl+z", "space").write("Qs")
			b.StartTimer()
			d.press("enter")
		}
		d.lastSaved("play Mina Qs")
	})
}

// folderOf holds some finished games.
func folderOf(b *testing.B, games int) store.Folder {
	data, game := store.Folder(b.TempDir()), []byte(drawnGame(b))
	require.NoError(b, os.MkdirAll(data.Path(string(store.Tichu)), 0o700))
	for i := range games {
		file := data.SaveDir(store.Tichu).New(gamesNight.Add(time.Duration(i) * time.Hour))
		require.NoError(b, os.WriteFile(file.Path(), game, 0o600))
	}
	return data
}

func BenchmarkMenu(b *testing.B) {
	for _, games := range []int{0, 1000} {
		b.Run(fmt.Sprint(games, " games"), func(b *testing.B) {
			data := folderOf(b, games)
			for b.Loop() {
				launch(b, Options{Data: data})
			}
		})
	}
}

func BenchmarkListOf1000Games(b *testing.B) {
	d := launch(b, Options{Data: folderOf(b, 1000)}).resize(120, 40).open("Past games").sees("1000 saved")
	for b.Loop() {
		d.press("esc", "enter")
	}
}
