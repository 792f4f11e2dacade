package tui_test

import (
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"tichu-bowl/internal/store"
	"tichu-bowl/tui"
	"tichu-bowl/tui/internal/driver"
)

func TestDeleteIsAskedTwice(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		name, keys string
		deleted    bool
	}{
		{"no", "n", false},
		{"enter alone", "enter", false},
		{"yes and then no", "y n", false},
		{"yes and then enter", "right enter enter", false},
		{"yes and then esc", "y esc", false},
		{"yes twice", "y y", true},
	} {
		t.Run(c.name, func(t *testing.T) {
			d := driver.AtTable(t, "house", driver.OnSix)
			path := d.Env.Games.Held(store.Tichu).File().Path()
			d.Press("esc").Open("Past games").Press("delete").Sees("Delete this game? Mina·Joon v Alex·Sora")
			if d.Press(strings.Fields(c.keys)...); c.deleted {
				d.Sees("No games yet").Press("esc").Lacks("Continue Tichu")
				assert.NoFileExists(t, path)
			} else {
				d.Sees("1 saved")
				assert.FileExists(t, path)
			}
		})
	}
}

func TestAnUnreadableGameIsNamedAndLeftWhileOthersOpen(t *testing.T) {
	t.Parallel()
	const match = `{"version":1,"date":"2026-03-14T19:30:00Z","bowlers":["AB"]}` + "\n"
	for _, c := range []struct {
		name             string
		kind             store.Kind
		content, message string
	}{
		{"an illegal play", store.Tichu, driver.RecordOf("house", driver.Exchanged+"play Mina Ah;pass Alex;"), "line 20: Not in the hand: A♥."},
		{"a newer record", store.Tichu, "tichu-record 2\n", "line 1: This record is of version 2"},
		{"control characters", store.Tichu, driver.RecordOf("house", "\x1b[1m\a;round;"), "line 7: “?[1m?” does not start any line"},
		{"a damaged match", store.Bowling, match + "{]\n{}\n", "line 2: It is damaged"},
		{"a newer match", store.Bowling, `{"version":99}` + "\n", "line 1: It is of version 99"},
	} {
		t.Run(c.name, func(t *testing.T) {
			data := store.Folder(filepath.Join(t.TempDir(), strings.Repeat("deep", 25)))
			driver.Shelve(t, data, store.Tichu, driver.GamesNight, driver.RecordOf("house", driver.OnSix))
			path := driver.Shelve(t, data, c.kind, driver.GamesNight.Add(time.Hour), c.content)
			d := driver.Launch(t, tui.Options{Data: data}).Sees(c.message, "Continue Tichu")
			list := map[store.Kind]string{store.Tichu: "Past games", store.Bowling: "Past matches"}[c.kind]
			d.Open(list).Sees("cannot be read", c.message)
			assert.Contains(t, strings.Join(strings.Fields(d.Screen()), ""), filepath.Base(path))
			d.Press("esc").Open("Past games").Press("down", "enter").Sees("Hand the keyboard to Alex")
			assert.Equal(t, c.content, driver.ReadFile(t, path))
		})
	}
}

func TestANewGameLeavesTheOldOneToContinue(t *testing.T) {
	t.Parallel()
	d := driver.AtTable(t, "house", driver.OnSix).Press("esc")
	d.Env.Now = func() time.Time { return driver.GamesNight.Add(time.Hour) }
	d.Open("Tichu").Enter("a b c d").Press("esc").Sees("Continue Tichu").Lacks("Mina").Open("Past games").Sees("2 saved", "2026-03-14 20:30")
	assert.Equal(t, "Alex", d.Click("Mina·Joon").Click("Mina·Joon").Awaited(), "one click chooses and the next opens")
}
