package table_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"tichu-bowl/internal/store"
	"tichu-bowl/tichu"
	"tichu-bowl/tui"
	"tichu-bowl/tui/internal/driver"
)

func TestAGameResumesAtEveryPromptWithTheHandsCovered(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ name, rules, script, keys, covered, uncovered string }{
		{"Grand Tichu", "house", driver.Dealt, "space y space", "keyboard to Alex(B)", "Call Grand Tichu?"},
		{"the exchange", "house", driver.Decided, "space up right up right up enter space up", "keyboard to Alex(B)", "for Joon, Sora (partner), Mina."},
		{"the first look", "house", driver.Exchanged, "space ctrl+t enter", "keyboard to Mina(A-S)", "Alex → 3♦"},
		{"a turn", "house", driver.OnSix, "space p enter space tab", "keyboard to Joon(A)", "Beat the table"},
		{"the call", "house", driver.OnLead, "space 1 enter", "keyboard to Mina(A)", "You played the 1."},
		{"a bomb half picked", "official", driver.OnSix, "b tab tab tab tab enter space tab", "keyboard to Alex(B)", "Beat the table"},
		{"a trick that waits", "official", driver.OnSix + "pass Alex;pass Joon;", "space p enter", "Everyone has passed.", "You lead"},
		{"the Dragon's gift", "house", strings.TrimSuffix(driver.DragonWon, "pass Alex;"), "space p enter", "Which opponent", "Which opponent"},
	} {
		t.Run(c.name, func(t *testing.T) {
			d := driver.AtTable(t, c.rules, c.script).Press(strings.Fields(c.keys)...)
			saved := d.Saved(store.Tichu)
			d = d.Restart().Sees("▸ Continue Tichu 0 : 0 · Mina·Joon v Alex·Sora").Press("enter")
			assert.Equal(t, saved, d.Sees(c.covered).Lacks("DOG", "PHX").Saved(store.Tichu))
			d.Press("space").Sees(c.uncovered)
		})
	}
}

func TestABreakDoesNotChangeLaterDeals(t *testing.T) {
	t.Parallel()
	roundOver := strings.Replace(driver.UpToRound(driver.DrawnGame, 2), "\nround\n", "\nseed 7\nround\n", 1)
	straight := driver.Continuing(t, roundOver).Sees("next round").Press("enter").Sees("round 2")
	broken := driver.Continuing(t, roundOver).Restart().Open("Continue Tichu").Press("enter").Restart().Open("Continue Tichu")
	assert.Equal(t, straight.Saved(store.Tichu), broken.Saved(store.Tichu))
	assert.Equal(t, straight.Press("space").Frame, broken.Press("space").Frame)
}

func TestARecordWithoutASeedGetsDealsOfItsOwn(t *testing.T) {
	t.Parallel()
	nextDeal := func(source string, seed uint64) tichu.Deal {
		d := driver.Launch(t, tui.Options{Seed: &seed, Start: driver.FromRecord(driver.Parse(t, driver.UpToRound(source, 2)))}).Press("enter")
		return driver.Parse(t, d.Saved(store.Tichu)).Rounds()[1].Deal
	}
	first := nextDeal(driver.DrawnGame, 1)
	assert.Equal(t, first, nextDeal(driver.DrawnGame, 2), "opening it again gives no other deal")
	assert.NotEqual(t, first, nextDeal(driver.ReadFile(t, "testdata/bomb-out-of-turn.tichu"), 1))
}

func TestASaveCutOffInItsLastLineSaysSoAndIsMended(t *testing.T) {
	t.Parallel()
	d := driver.AtTable(t, "house", driver.OnSix+"play Alex K").Sees("The save was cut off", "keyboard to Alex")
	d.Press("space").Enter("p").LastSaved("play Mina 6s;pass Alex")
	driver.Continuing(t, driver.UpToRound(driver.DrawnGame, 2)+"rou").Sees("next round", d.Env.T("file.cut-off"))
}
