package lanes_test

import (
	"testing"

	"tichu-bowl/internal/store"
	"tichu-bowl/tui/internal/driver"
)

func TestBowlingSetupRefuses(t *testing.T) {
	t.Parallel()
	driver.RefusesAtSetup(t, "Bowling", func(d *driver.Driver) { d.Field("How many bowl") },
		driver.Refusal{"no count", "", "Type how many bowl, from 1 to 24."},
		driver.Refusal{"nobody", "0", "Type how many bowl, from 1 to 24."},
		driver.Refusal{"too many", "25", "Type how many bowl, from 1 to 24."},
	)
	driver.RefusesAtSetup(t, "Bowling", func(d *driver.Driver) { d.Enter("2") },
		driver.Refusal{"no initials", "", "Type each bowler's initials"},
		driver.Refusal{"too few initials", "AB", "2 names are needed, not 1."},
		driver.Refusal{"a digit", "AB, C3", "initials are English letters"},
		driver.Refusal{"long initials", "AB, CDEF", "is too long"},
		driver.Refusal{"initials twice", "AB, ab", "Two bowlers cannot both be"},
	)
}

func TestABallIsRefused(t *testing.T) {
	t.Parallel()
	after := func(balls ...string) func(*testing.T) *driver.Driver {
		return func(t *testing.T) *driver.Driver { return driver.AtLanes(t, "1", "AB").Enter(balls...) }
	}
	saved := func(d *driver.Driver) any { return d.Saved(store.Bowling) }
	driver.Refuses(t, after(), saved,
		driver.Refusal{"when empty", "", "Type a ball first"},
		driver.Refusal{"when it is a word", "strike", "“strike” is not a ball."},
		driver.Refusal{"below zero", "-1", "fewer than 0 pins"},
		driver.Refusal{"as a spare on a full rack", "/", "cannot be a spare"},
	)
	driver.Refuses(t, after("7"), saved, driver.Refusal{"with more pins than stand", "5", "Only 3 pins are standing."})
	driver.Refuses(t, after("x", "x", "x", "x", "x", "x", "x", "x", "x", "0", "0"), saved, driver.Refusal{"after the game", "5", "The game is over"})
}
