package tui

import (
	"testing"

	"github.com/charmbracelet/x/exp/golden"

	"tichu-bowl/internal/locale"
)

func TestLeagueScreens(t *testing.T) {
	for name, show := range map[string]func(*testing.T) *driver{
		"correcting-en": func(t *testing.T) *driver {
			return launch(t, Options{Start: leagueNight(t)}).bowl(2, "x s8 / f 9 x").press("left", "left", "left").enter("7")
		},
		"standings-ko": func(t *testing.T) *driver {
			return launch(t, Options{Lang: locale.Korean, Start: leagueNight(t)}).bowl(10, "4 4 4 5").enter("").bowl(2, "7 2").press("#")
		},
		"charts-en": func(t *testing.T) *driver { return atStatistics(t, seasonSheet(t)).press("enter") },
	} {
		t.Run(name, func(t *testing.T) { golden.RequireEqual(t, show(t).frame+"\n") })
	}
}
