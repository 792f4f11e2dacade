package tui_test

import (
	"fmt"
	"os"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"tichu-bowl/internal/store"
	"tichu-bowl/tui"
	"tichu-bowl/tui/internal/driver"
)

// folderOf holds some finished games.
func folderOf(b *testing.B, games int) store.Folder {
	data, game := store.Folder(b.TempDir()), []byte(driver.DrawnGame)
	require.NoError(b, os.MkdirAll(data.Path(string(store.Tichu)), 0o700))
	for i := range games {
		file := data.SaveDir(store.Tichu).New(driver.GamesNight.Add(time.Duration(i) * time.Hour))
		require.NoError(b, os.WriteFile(file.Path(), game, 0o600))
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
