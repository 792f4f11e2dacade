package table_test

import (
	_ "embed"
	"strings"
	"testing"

	"tichu-bowl/tui/internal/driver"
)

// Each pass of a loop is one key and its frame, in colour, in a second round.
func BenchmarkKeyToFrame(b *testing.B) {
	table := func(b *testing.B) *driver.Driver {
		return driver.Continuing(b, inSecondRound(driver.OnLead)).InColour().Resize(120, 40)
	}
	for _, key := range []string{"right", "tab"} {
		b.Run(key, func(b *testing.B) {
			d := table(b).Press("space")
			for b.Loop() {
				d.Press(key)
			}
		})
	}
	b.Run("play with its sync", func(b *testing.B) {
		d := table(b)
		for b.Loop() {
			b.StopTimer()
			d.Press("ctrl+z", "space").Write("Qs")
			b.StartTimer()
			d.Press("enter")
		}
		d.LastSaved("play Mina Qs")
	})
}

// inSecondRound is a script after the first round of drawnGame.
func inSecondRound(script string) string {
	return driver.UpToRound(driver.DrawnGame, 2) + strings.ReplaceAll(script, ";", "\n")
}
