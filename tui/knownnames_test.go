package tui_test

import (
	"testing"

	"tichu-bowl/internal/store"
	"tichu-bowl/internal/tichu/bsw"
	"tichu-bowl/internal/tichu/logtest"
	"tichu-bowl/internal/tichu/record"
	"tichu-bowl/tui/internal/driver"
)

// withStrangers is at the menu of a club whose Mina has also played on a site.
func withStrangers(t *testing.T) *driver.Driver {
	d := driver.AtStandings(t, "en").Press("esc")
	logged := bsw.Parse([]byte(logtest.Log(logtest.Game(1, 2))), 0)[0].Record
	logged.Players = record.Players{"mina", "Uwe", "Vera", "Wim"}
	driver.Shelve(t, d.Env.Data, store.Tichu, driver.GamesNight, string(logged.Bytes()))
	return d
}

func TestTheStandingsCanLeaveStrangersOut(t *testing.T) {
	t.Parallel()
	d := withStrangers(t).Press("t").Sees("Uwe", "Vera", "o members only")
	d.Press("o").Sees("Mina", "Kai").Lacks("Uwe", "Vera", "Wim")
	d.Press("tab").Sees("Joon·Mina").Lacks("Vera", "Uwe")
	d.Press("o").Sees("Mina·Vera")
}

func TestMembersAreTickedForATable(t *testing.T) {
	t.Parallel()
	d := withStrangers(t).Open("Tichu").Sees("+ Alex", "+ Sora").Lacks("Uwe")
	d.Press("down", "space", "right", "space").Sees("> Alex, Joon,", "People ◂ 2 ▸")
	d.Click("✓ Alex").Sees("> Joon,", "People ◂ 1 ▸")
	d.Write("so").Sees("+ Sora").Lacks("+ Alex").Press("down", "space").Sees("> Joon, Sora,")
	d.Press("enter").Sees("Joon(", "Sora(").Lacks("Alex")
}

func TestTickedAndTypedNamesMixOnThePad(t *testing.T) {
	t.Parallel()
	d := withStrangers(t).Open("Score pad").Write("Zoe kai").Click("+ Alex").Write("Mary Ann")
	d.Sees("✓ Kai", "Zoe·Alex v kai·Mary Ann")
}

func TestKnownBowlersAreTicked(t *testing.T) {
	t.Parallel()
	d := driver.AtLanes(t, "2", "AB CD").Bowl(24, "x").Restart().Open("Bowling")
	d.Click("✓ AB").Press("enter").Sees("CD · frame 1").Lacks("AB")
}
