package table_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"tichu-bowl/tui/internal/driver"
)

func TestWaysToAct(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		name, script string
		do           func(*driver.Driver)
		saved        string
	}{
		{"a pass is three keys with the reveal", driver.OnSix, func(d *driver.Driver) { d.Press("space", "p", "enter") }, "pass Alex"},
		{"a pass by mouse alone", driver.OnSix, func(d *driver.Driver) { d.Click("Space shows").Click("pass ]") }, "pass Alex"},
		{"a pass by arrows alone", driver.OnSix, func(d *driver.Driver) { d.Press("space", "down", "right", "enter") }, "pass Alex"},
		{"a pass with the input method on", driver.OnSix, func(d *driver.Driver) { d.Press("space", "ㅔ", "enter") }, "pass Alex"},
		{"a pass after a doubled space", driver.OnSix, func(d *driver.Driver) { d.Press("space", "space").Enter("P") }, "pass Alex"},
		{"arrows pick and put back", driver.OnLead, func(d *driver.Driver) {
			d.Press("space", "up", "left", "up", "left", "up", "right", "right", "down").Sees("> phoenix Kd", "✓ pair of Ks").Press("enter")
		}, "play Mina Kd phoenix=K"},
		{"clicks pick and put back", driver.OnLead, func(d *driver.Driver) {
			d.Press("space").Click("PHX").Click("MAH").Click("│Q").Click("MAH").Sees("> phoenix Qs").Click("play ]")
		}, "play Mina Qs phoenix=Q"},
		{"a click adds to what was typed", driver.OnLead, func(d *driver.Driver) { d.Press("space").Write("9d").Click("PHX").Press("enter") }, "play Mina 9d phoenix=9"},
		{"tab offers the cheapest play, bombs last, then a pass", driver.OnEights, func(d *driver.Driver) {
			d.Press("space", "tab").Sees("> 10s 10d").Press("tab").Sees("bomb of four 7s").Press("tab").Sees("> p", "✓ pass")
			d.Press("shift+tab", "shift+tab", "enter")
		}, "play Alex 10s 10d"},
		{"tab offers only what meets the wish", driver.Wishing + "call Mina K;", func(d *driver.Driver) {
			d.Press("space", "tab").Sees("WISH K", "single K · meets the wish").Press("enter")
		}, "play Alex Ks"},
		{"tab offers plays from the buttons too", driver.OnEights, func(d *driver.Driver) { d.Press("space", "down", "tab", "enter") }, "play Alex 10s 10d"},
		{"a card is typed after tab", driver.OnLead, func(d *driver.Driver) { d.Press("space", "tab", "tab").Enter("봉") }, "play Mina 2s phoenix=2"},
		{"the Phoenix is read high", driver.OnLead, func(d *driver.Driver) { d.Press("space").Enter("3d 4h 5c 6s 봉") }, "play Mina 3d 4h 5c 6s phoenix=7"},
		{"the Phoenix's rank is typed", driver.OnLead, func(d *driver.Driver) { d.Press("space").Enter("3d 4h 5c 6s 봉=2") }, "play Mina 3d 4h 5c 6s phoenix=2"},
		{"the Phoenix's rank is clicked", driver.OnLead, func(d *driver.Driver) {
			d.Press("space").Write("3d 4h 5c 6s phoenix").Click("Phoenix as 2").Sees("straight to 6").Press("enter")
		}, "play Mina 3d 4h 5c 6s phoenix=2"},
		{"a typo is mended in the line", driver.OnLead, func(d *driver.Driver) {
			d.Press("space").Enter("8x 8d").Press("left", "left", "left", "backspace", "s", "enter")
		}, "play Mina 8s 8d"},
		{"cards in jamo", driver.OnLead, func(d *driver.Driver) { d.Press("space").Enter("8ㄴ 8ㅇ") }, "play Mina 8s 8d"},
		{"cards that the input method joins into a syllable", driver.OnSix + "pass Alex;", func(d *driver.Driver) { d.Press("space").Enter("모") }, "play Joon Ah"},
		{"cards pasted in full width", driver.OnLead, func(d *driver.Driver) { d.Press("space").Paste("８Ｓ，8♦\ufe0f\n").Press("enter") }, "play Mina 8s 8d"},
		{"the exchange is picked in order", driver.Decided, func(d *driver.Driver) {
			d.Press("space").Click("PHX").Click("MAH").Sees("│ 3 │ │1 │ │PHX│", "Sora Joon Alex").Enter("as")
		}, "give Mina phoenix 1 As"},
		{"Grand Tichu in jamo", driver.Dealt, func(d *driver.Driver) { d.Press("space", "ㅛ").Sees("Mina(A-L)") }, "large Mina yes"},
		{"a call by arrows", driver.Wishing, func(d *driver.Driver) { d.Press("space", "left", "enter") }, "call Mina A"},
		{"no call by a click", driver.Wishing, func(d *driver.Driver) { d.Press("space").Click("[x]") }, "call Mina x"},
		{"the Dragon's gift by tab", driver.DragonWon, func(d *driver.Driver) { d.Press("tab", "tab", "enter").Sees("given to Sora · 25 points") }, "take Joon to Sora"},
		{"two call Small Tichu at once", driver.Exchanged, func(d *driver.Driver) { lookRound(d).Enter("sora, MINA").Sees("Sora(B-S)", "Mina(A-S)") }, "small Sora;small Mina"},
	} {
		t.Run(c.name, func(t *testing.T) {
			d := driver.AtTable(t, "house", c.script)
			c.do(d)
			d.LastSaved(c.saved)
		})
	}
}

func TestEnterStillWorksWhenTheSmallTichuButtonHasGone(t *testing.T) {
	t.Parallel()
	look := driver.AtTable(t, "house", driver.Exchanged).Press("space", "right", "enter", "enter").Sees("Mina(A-S)")
	assert.Equal(t, "Alex", look.Press("enter").Awaited())
	turn := driver.AtTable(t, "official", driver.OnSix).Press("space").Write("Ks").Press("down", "left", "left", "enter", "enter")
	turn.Sees("Alex(B-S)").Press("enter").LastSaved("small Alex;play Alex Ks")
}

func TestABombIsCancelled(t *testing.T) {
	t.Parallel()
	for _, keys := range [][]string{{"esc"}, {"space", "esc"}, {"space", "x", "enter"}} {
		d := driver.AtTable(t, "official", driver.OnSix).Press("b").Enter("Sora").Press(keys...).LastSaved("play Mina 6s")
		assert.Equal(t, "Alex", d.Awaited(), keys)
	}
}

func TestATrickCanBeBombedAfterTheLastPass(t *testing.T) {
	t.Parallel()
	d := driver.AtTable(t, "official", driver.OnSix+"pass Alex;pass Joon;").Press("space").Enter("p").Sees("Everyone has passed")
	d.Press("ㅠ").Click("Alex ]").Press("space", "tab", "enter").Sees("B O M B").LastSaved("pass Sora;play Alex 7s 7d 7h 7c")
}
