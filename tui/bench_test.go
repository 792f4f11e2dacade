package tui_test

import (
	"fmt"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"tichu-bowl/internal/store"
	"tichu-bowl/tui"
	"tichu-bowl/tui/internal/driver"
)

// folderOf holds some finished games.
func folderOf(b *testing.B, games int) store.Folder {
	data := store.Folder(b.TempDir())
	require.NoError(b, os.MkdirAll(data.Path(string(store.Tichu)), 0o700))
	for i := range games {
		// Without its own date, each would be a copy of the first.
		date := driver.GamesNight.Add(time.Duration(i) * time.Hour)
		game := strings.Replace(driver.DrawnGame, "\nround\n", "\ndate "+date.Format(time.RFC3339)+"\nround\n", 1)
		require.NoError(b, os.WriteFile(data.SaveDir(store.Tichu).New(date).Path(), []byte(game), 0o600))
	}
	return data
}

func BenchmarkMenu(b *testing.B) {
	for _, games := range []int{0, 1000} {
		b.Run(fmt.Sprint(games, " games"), func(b *testing.B) {
			data := folderOf(b, games)
			for b.Loop() {
				driver.Launch(b, tui.Options{Data: data})
			}
		})
	}
}

func BenchmarkListOf1000Games(b *testing.B) {
	d := driver.Launch(b, tui.Options{Data: folderOf(b, 1000)}).Resize(120, 40).Open("Past games").Sees("1000 saved")
	for b.Loop() {
		d.Press("esc", "enter")
	}
}
