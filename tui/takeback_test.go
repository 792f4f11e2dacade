package tui

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"tichu-bowl/internal/store"
)

func TestTakeBack(t *testing.T) {
	for _, c := range []struct {
		name, rules, script string
		lines               []string
	}{
		{"a play", "house", onSix, []string{"Ks"}},
		{"a pass", "house", onSix, []string{"p"}},
		{"the 1 with its call", "house", onLead, []string{"1", "K"}},
		{"a pass that ended the trick", "house", onSix + "pass Alex;pass Joon;", []string{"p"}},
		{"a pass while the trick waits", "official", onSix + "pass Alex;pass Joon;", []string{"p"}},
	} {
		t.Run(c.name, func(t *testing.T) {
			d := atTable(t, c.rules, c.script)
			before, who := d.saved(store.Tichu), d.awaited()
			assert.NotEqual(t, before, d.press("space").enter(c.lines...).saved(store.Tichu))
			d.press("ctrl+z").sees(who + " takes it back.").lacks("take back")
			assert.Equal(t, before, d.saved(store.Tichu))
			assert.Equal(t, who, d.awaited(), "the hand is covered")
		})
	}
}

func TestTakeBackLapses(t *testing.T) {
	for name, then := range map[string]func(*driver) *driver{
		"when the next hand is uncovered":   func(d *driver) *driver { return d.press("space") },
		"when a bomber's hand is uncovered": func(d *driver) *driver { return d.press("b").enter("Sora").press("space", "esc") },
		"when someone calls Small Tichu":    func(d *driver) *driver { return d.press("ctrl+t").enter("Sora") },
		"when the program is restarted":     func(d *driver) *driver { return d.restart().open("Continue Tichu") },
	} {
		t.Run(name, func(t *testing.T) {
			d := then(atTable(t, "official", onSix).press("space").enter("Ks").sees("ctrl+z take back"))
			assert.Contains(t, d.press("ctrl+z").saved(store.Tichu), "play Alex Ks")
		})
	}
}
