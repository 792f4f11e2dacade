package lanes_test

import (
	"testing"

	"github.com/charmbracelet/x/exp/golden"

	"tichu-bowl/bowling"
	"tichu-bowl/internal/locale"
	"tichu-bowl/tui"
	"tichu-bowl/tui/internal/driver"
)

func TestScreens(t *testing.T) {
	t.Parallel()
	match, _ := bowling.NewMatch(bowling.Standard, "PJS", "김유진")
	const balls = "x enter 8 enter 1 enter 8 enter / enter f enter 9 enter 7 enter 5 enter"
	driver.CompareShots(t, []driver.Shot{
		{Name: "lanes-en-small", Start: tui.Bowling(&match), Keys: balls},
	})
}

func TestLeagueScreens(t *testing.T) {
	t.Parallel()
	for name, show := range map[string]func(*testing.T) *driver.Driver{
		"correcting-en": func(t *testing.T) *driver.Driver {
			return driver.Launch(t, tui.Options{Start: driver.LeagueNight(t)}).Bowl(2, "x s8 / f 9 x").Press("left", "left", "left").Enter("7")
		},
		"standings-ko": func(t *testing.T) *driver.Driver {
			return driver.Launch(t, tui.Options{Lang: locale.Korean, Start: driver.LeagueNight(t)}).Bowl(10, "4 4 4 5").Enter("").Bowl(2, "7 2").Press("#")
		},
		"charts-en": func(t *testing.T) *driver.Driver { return driver.AtStatistics(t, driver.SeasonSheet(t)).Press("enter") },
	} {
		t.Run(name, func(t *testing.T) { golden.RequireEqual(t, show(t).Frame+"\n") })
	}
}
