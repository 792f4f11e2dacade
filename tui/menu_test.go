package tui_test

import (
	"testing"

	"tichu-bowl/tui/internal/driver"
)

func TestTheMenuKeepsBothGames(t *testing.T) {
	t.Parallel()
	d := driver.AtTable(t, "house", driver.OnSix).Press("esc").Open("Bowling").Enter("2", "AB CD", "x", "7")
	d.Press("esc").Open("Continue Tichu").Sees("keyboard to Alex")
	d.Press("esc").Open("Continue Bowling").Sees("CD · frame 1 · ball 2")
	d.Restart().Sees("Continue Tichu", "frame 1 · AB").Open("Continue Bowling").Sees("CD · frame 1 · ball 2 · 3 pins standing")
}
