package table_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"tichu-bowl/internal/store"
	"tichu-bowl/tui/internal/driver"
)

func TestTakeBack(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		name, rules, script string
		lines               []string
	}{
		{"a play", "house", driver.OnSix, []string{"Ks"}},
		{"a pass", "house", driver.OnSix, []string{"p"}},
		{"the 1 with its call", "house", driver.OnLead, []string{"1", "K"}},
		{"a pass that ended the trick", "house", driver.OnSix + "pass Alex;pass Joon;", []string{"p"}},
		{"a pass while the trick waits", "official", driver.OnSix + "pass Alex;pass Joon;", []string{"p"}},
	} {
		t.Run(c.name, func(t *testing.T) {
			d := driver.AtTable(t, c.rules, c.script)
			before, who := d.Saved(store.Tichu), d.Awaited()
			assert.NotEqual(t, before, d.Press("space").Enter(c.lines...).Saved(store.Tichu))
			d.Press("ctrl+z").Sees(who + " takes it back.").Lacks("take back")
			assert.Equal(t, before, d.Saved(store.Tichu))
			assert.Equal(t, who, d.Awaited(), "the hand is covered")
		})
	}
}

func TestTakeBackLapses(t *testing.T) {
	t.Parallel()
	for name, then := range map[string]func(*driver.Driver) *driver.Driver{
		"when the next hand is uncovered":   func(d *driver.Driver) *driver.Driver { return d.Press("space") },
		"when a bomber's hand is uncovered": func(d *driver.Driver) *driver.Driver { return d.Press("b").Enter("Sora").Press("space", "esc") },
		"when someone calls Small Tichu":    func(d *driver.Driver) *driver.Driver { return d.Press("ctrl+t").Enter("Sora") },
		"when the program is restarted":     func(d *driver.Driver) *driver.Driver { return d.Restart().Open("Continue Tichu") },
	} {
		t.Run(name, func(t *testing.T) {
			d := then(driver.AtTable(t, "official", driver.OnSix).Press("space").Enter("Ks").Sees("ctrl+z take back"))
			assert.Contains(t, d.Press("ctrl+z").Saved(store.Tichu), "play Alex Ks")
		})
	}
}
