package tui

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"tichu-bowl/internal/store"
	"tichu-bowl/tichu"
)

func TestAGameResumesAtEveryPromptWithTheHandsCovered(t *testing.T) {
	for _, c := range []struct{ name, rules, script, keys, covered, uncovered string }{
		{"Grand Tichu", "house", dealt, "space y space", "keyboard to Alex(B)", "Call Grand Tichu?"},
		{"the exchange", "house", decided, "space up right up right up enter space up", "keyboard to Alex(B)", "for Joon, Sora (partner), Mina."},
		{"the first look", "house", exchanged, "space ctrl+t enter", "keyboard to Mina(A-S)", "Alex → 3♦"},
		{"a turn", "house", onSix, "space p enter space tab", "keyboard to Joon(A)", "Beat the table"},
		{"the call", "house", onLead, "space 1 enter", "keyboard to Mina(A)", "You played the 1."},
		{"a bomb half picked", "official", onSix, "b tab tab tab tab enter space tab", "keyboard to Alex(B)", "Beat the table"},
		{"a trick that waits", "official", onSix + "pass Alex;pass Joon;", "space p enter", "Everyone has passed.", "You lead"},
		{"the Dragon's gift", "house", strings.TrimSuffix(dragonWon, "pass Alex;"), "space p enter", "Which opponent", "Which opponent"},
	} {
		t.Run(c.name, func(t *testing.T) {
			d := atTable(t, c.rules, c.script).press(strings.Fields(c.keys)...)
			saved := d.saved(store.Tichu)
			d = d.restart().sees("▸ Continue Tichu 0 : 0 · Mina·Joon v Alex·Sora").press("enter")
			assert.Equal(t, saved, d.sees(c.covered).lacks("DOG", "PHX").saved(store.Tichu))
			d.press("space").sees(c.uncovered)
		})
	}
}

func TestABreakDoesNotChangeLaterDeals(t *testing.T) {
	roundOver := strings.Replace(upToRound(drawnGame(t), 2), "\nround\n", "\nseed 7\nround\n", 1)
	straight := continuing(t, roundOver).sees("next round").press("enter").sees("round 2")
	broken := continuing(t, roundOver).restart().open("Continue Tichu").press("enter").restart().open("Continue Tichu")
	assert.Equal(t, straight.saved(store.Tichu), broken.saved(store.Tichu))
	assert.Equal(t, straight.press("space").frame, broken.press("space").frame)
}

func TestARecordWithoutASeedGetsDealsOfItsOwn(t *testing.T) {
	nextDeal := func(source string, seed uint64) tichu.Deal {
		d := launch(t, Options{Seed: &seed, Start: fromRecord(parse(t, upToRound(source, 2)))}).press("enter")
		return parse(t, d.saved(store.Tichu)).Rounds()[1].Deal
	}
	first := nextDeal(drawnGame(t), 1)
	assert.Equal(t, first, nextDeal(drawnGame(t), 2), "opening it again gives no other deal")
	assert.NotEqual(t, first, nextDeal(readFile(t, "testdata/bomb-out-of-turn.tichu"), 1))
}

func TestASaveCutOffInItsLastLineSaysSoAndIsMended(t *testing.T) {
	d := atTable(t, "house", onSix+"play Alex K").sees("The save was cut off", "keyboard to Alex")
	d.press("space").enter("p").lastSaved("play Mina 6s;pass Alex")
	continuing(t, upToRound(drawnGame(t), 2)+"rou").sees("next round", d.env.T("file.cut-off"))
}

func TestTheMenuKeepsBothGames(t *testing.T) {
	d := atTable(t, "house", onSix).press("esc").open("Bowling").enter("2", "AB CD", "x", "7")
	d.press("esc").open("Continue Tichu").sees("keyboard to Alex")
	d.press("esc").open("Continue Bowling").sees("CD · frame 1 · ball 2")
	d.restart().sees("Continue Tichu", "frame 1 · AB").open("Continue Bowling").sees("CD · frame 1 · ball 2 · 3 pins standing")
}
