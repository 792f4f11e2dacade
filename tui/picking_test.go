package tui

import (
	"testing"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/stretchr/testify/assert"

	"tichu-bowl/internal/store"
)

func TestWaysToAct(t *testing.T) {
	for _, c := range []struct {
		name, script string
		do           func(*driver)
		saved        string
	}{
		{"a pass is three keys with the reveal", onSix, func(d *driver) { d.press("space", "p", "enter") }, "pass Alex"},
		{"a pass by mouse alone", onSix, func(d *driver) { d.click("Space shows").click("pass ]") }, "pass Alex"},
		{"a pass by arrows alone", onSix, func(d *driver) { d.press("space", "down", "right", "enter") }, "pass Alex"},
		{"a pass with the input method on", onSix, func(d *driver) { d.press("space", "ㅔ", "enter") }, "pass Alex"},
		{"a pass after a doubled space", onSix, func(d *driver) { d.press("space", "space").enter("P") }, "pass Alex"},
		{"arrows pick and put back", onLead, func(d *driver) {
			d.press("space", "up", "left", "up", "left", "up", "right", "right", "down").sees("> phoenix Kd", "✓ pair of Ks").press("enter")
		}, "play Mina Kd phoenix=K"},
		{"clicks pick and put back", onLead, func(d *driver) {
			d.press("space").click("PHX").click("MAH").click("│Q").click("MAH").sees("> phoenix Qs").click("play ]")
		}, "play Mina Qs phoenix=Q"},
		{"a click adds to what was typed", onLead, func(d *driver) { d.press("space").write("9d").click("PHX").press("enter") }, "play Mina 9d phoenix=9"},
		{"tab offers the cheapest play, bombs last, then a pass", onEights, func(d *driver) {
			d.press("space", "tab").sees("> 10s 10d").press("tab").sees("bomb of four 7s").press("tab").sees("> p", "✓ pass")
			d.press("shift+tab", "shift+tab", "enter")
		}, "play Alex 10s 10d"},
		{"tab offers only what meets the wish", wishing + "call Mina K;", func(d *driver) {
			d.press("space", "tab").sees("WISH K", "single K · meets the wish").press("enter")
		}, "play Alex Ks"},
		{"tab offers plays from the buttons too", onEights, func(d *driver) { d.press("space", "down", "tab", "enter") }, "play Alex 10s 10d"},
		{"a card is typed after tab", onLead, func(d *driver) { d.press("space", "tab", "tab").enter("봉") }, "play Mina 2s phoenix=2"},
		{"the Phoenix is read high", onLead, func(d *driver) { d.press("space").enter("3d 4h 5c 6s 봉") }, "play Mina 3d 4h 5c 6s phoenix=7"},
		{"the Phoenix's rank is typed", onLead, func(d *driver) { d.press("space").enter("3d 4h 5c 6s 봉=2") }, "play Mina 3d 4h 5c 6s phoenix=2"},
		{"the Phoenix's rank is clicked", onLead, func(d *driver) {
			d.press("space").write("3d 4h 5c 6s phoenix").click("Phoenix as 2").sees("straight to 6").press("enter")
		}, "play Mina 3d 4h 5c 6s phoenix=2"},
		{"a typo is mended in the line", onLead, func(d *driver) {
			d.press("space").enter("8x 8d").press("left", "left", "left", "backspace", "s", "enter")
		}, "play Mina 8s 8d"},
		{"cards in jamo", onLead, func(d *driver) { d.press("space").enter("8ㄴ 8ㅇ") }, "play Mina 8s 8d"},
		{"cards that the input method joins into a syllable", onSix + "pass Alex;", func(d *driver) { d.press("space").enter("모") }, "play Joon Ah"},
		{"cards pasted in full width", onLead, func(d *driver) { d.press("space").paste("８Ｓ，8♦\ufe0f\n").press("enter") }, "play Mina 8s 8d"},
		{"the exchange is picked in order", decided, func(d *driver) {
			d.press("space").click("PHX").click("MAH").sees("Alex ← Phoenix Joon ← 1 Sora ← __").enter("as")
		}, "give Mina phoenix 1 As"},
		{"Grand Tichu in jamo", dealt, func(d *driver) { d.press("space", "ㅛ").sees("Mina(A-L)") }, "large Mina yes"},
		{"a call by arrows", wishing, func(d *driver) { d.press("space", "left", "enter") }, "call Mina A"},
		{"no call by a click", wishing, func(d *driver) { d.press("space").click("[x]") }, "call Mina x"},
		{"the Dragon's gift by tab", dragonWon, func(d *driver) { d.press("tab", "tab", "enter").sees("given to Sora · 25 points") }, "take Joon to Sora"},
		{"two call Small Tichu at once", exchanged, func(d *driver) { d.lookRound().enter("sora, MINA").sees("Sora(B-S)", "Mina(A-S)") }, "small Sora;small Mina"},
	} {
		t.Run(c.name, func(t *testing.T) {
			d := atTable(t, "house", c.script)
			c.do(d)
			d.lastSaved(c.saved)
		})
	}
}

func TestEnterStillWorksWhenTheSmallTichuButtonHasGone(t *testing.T) {
	look := atTable(t, "house", exchanged).press("space", "right", "enter", "enter").sees("Mina(A-S)")
	assert.Equal(t, "Alex", look.press("enter").awaited())
	turn := atTable(t, "official", onSix).press("space").write("Ks").press("down", "left", "left", "enter", "enter")
	turn.sees("Alex(B-S)").press("enter").lastSaved("small Alex;play Alex Ks")
}

func TestABombIsCancelled(t *testing.T) {
	for _, keys := range [][]string{{"esc"}, {"space", "esc"}, {"space", "x", "enter"}} {
		d := atTable(t, "official", onSix).press("b").enter("Sora").press(keys...).lastSaved("play Mina 6s")
		assert.Equal(t, "Alex", d.awaited(), keys)
	}
}

func TestATrickCanBeBombedAfterTheLastPass(t *testing.T) {
	d := atTable(t, "official", onSix+"pass Alex;pass Joon;").press("space").enter("p").sees("Everyone has passed")
	d.press("ㅠ").click("Alex ]").press("space", "tab", "enter").sees("B O M B").lastSaved("pass Sora;play Alex 7s 7d 7h 7c")
}

func TestFastTypingIsReadKeyByKey(t *testing.T) {
	d := launch(t, Options{}).open("Tichu").burst("up").burst("down").sees("▸ Names > updown")
	assert.True(t, d.send(tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune("q"), Alt: true}).quit, "esc and then q")
	d = atLanes(t, "1", "AB").write("3").press("enter", "ctrl+j").lacks("Type a ball first")
	d.write("4").press("ctrl+j").sees("frame 2 · ball 1")
}

func TestAltBackspaceDeletesAWordAndDoesNotLeave(t *testing.T) {
	d := launch(t, Options{}).open("Tichu").write("Mina, Alxe")
	d.send(tea.KeyMsg{Type: tea.KeyBackspace, Alt: true}).write("Alex").sees("> Mina, Alex")
}

func TestAPasteIsNeverAKey(t *testing.T) {
	d := atTable(t, "house", dealt).paste(" ").sees("Hand the keyboard").press("space").paste("y")
	assert.NotContains(t, d.saved(store.Tichu), "large")
	assert.False(t, d.press("esc").paste("q").quit)
}

func TestASmallWindowLosesNothing(t *testing.T) {
	d := atTable(t, "house", onSix).press("space").write("Ks")
	before := d.frame
	d.resize(79, 24).sees("79x24", "80x24").press("enter").resize(80, 24)
	assert.Equal(t, before, d.frame)
	assert.True(t, d.resize(1, 1).press("ctrl+c").quit)
}

func TestWordKeysStayInTheirField(t *testing.T) {
	launch(t, Options{}).open("Q&A").write("al").press("left").raw("\x1b[3;3~").sees("> a ").lacks("> al")
	launch(t, Options{}).signIn("Mina").press("ctrl+n").raw("\x1b[1;3D").sees("0/4000").raw("one two\x1bb\x1bbX\x1bf\x1bd").sees("Xone", "4/4000")
	atTable(t, "house", onSix).raw("\x1bb\x1bf\x1bd").sees("Hand the keyboard")
}
