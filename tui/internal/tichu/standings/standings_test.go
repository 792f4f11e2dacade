package standings_test

import (
	"testing"

	"github.com/charmbracelet/x/exp/golden"

	"tichu-bowl/internal/locale"
	"tichu-bowl/tui/internal/driver"
)

func TestTheStandingsMergeNamesAndNarrowToDates(t *testing.T) {
	t.Parallel()
	d := driver.AtStandings(t, locale.English).Sees("Minah 1516 1 1")
	d.Press("m", "down").Enter("Alex").Sees("two people").Press("ctrl+u").Enter("mina")
	d.Sees("now count as Mina's", "3 2 4").Lacks("Minah 1516")
	d.Press("enter").Sees("with the games of Minah").Press("u", "y").Lacks("Minah")

	d.Press("esc", "d").Enter("2026-03-16").Sees("2026-03-16 …", "Kai 1516").Lacks("Joon")
	d.Press("tab").Sees("Alex·Kai 1 1 1 280")
}

func TestFairTeamsStartAGame(t *testing.T) {
	t.Parallel()
	d := driver.AtStandings(t, locale.English).Press("f").Enter("Mina, Kai").Sees("4")
	d.Write(", Alex, Sora").Sees("Mina·Alex").Press("enter").Sees("SCORE PAD", "round 1").Press("esc").Sees("Continue Score pad")
	d.Press("t", "f").Write("Mina, Kai, Alex, Sora").Press("tab", "enter").Sees("TICHU", "Grand Tichu")
}

func TestScreens(t *testing.T) {
	t.Parallel()
	for name, show := range map[string]func(*testing.T) *driver.Driver{
		"standings-en": func(t *testing.T) *driver.Driver { return driver.AtStandings(t, locale.English) },
		"player-ko":    func(t *testing.T) *driver.Driver { return driver.AtStandings(t, locale.Korean).Press("enter") },
	} {
		t.Run(name, func(t *testing.T) { golden.RequireEqual(t, show(t).Frame+"\n") })
	}
}
