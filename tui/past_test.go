package tui

import (
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"tichu-bowl/internal/store"
)

func TestDeleteIsAskedTwice(t *testing.T) {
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
			d := atTable(t, "house", onSix)
			path := d.env.Games.Held(store.Tichu).File().Path()
			d.press("esc").open("Past games").press("delete").sees("Delete this game? Mina·Joon v Alex·Sora")
			if d.press(strings.Fields(c.keys)...); c.deleted {
				d.sees("No games yet").press("esc").lacks("Continue Tichu")
				assert.NoFileExists(t, path)
			} else {
				d.sees("1 saved")
				assert.FileExists(t, path)
			}
		})
	}
}

func TestAnUnreadableGameIsNamedAndLeftWhileOthersOpen(t *testing.T) {
	const match = `{"version":1,"date":"2026-03-14T19:30:00Z","bowlers":["AB"]}` + "\n"
	for _, c := range []struct {
		name             string
		kind             store.Kind
		content, message string
	}{
		{"an illegal play", store.Tichu, recordOf("house", exchanged+"play Mina Ah;pass Alex;"), "line 20: Not in the hand: A♥."},
		{"a newer record", store.Tichu, "tichu-record 2\n", "line 1: This record is of version 2"},
		{"control characters", store.Tichu, recordOf("house", "\x1b[1m\a;round;"), "line 7: “?[1m?” does not start any line"},
		{"a damaged match", store.Bowling, match + "{]\n{}\n", "line 2: It is damaged"},
		{"a newer match", store.Bowling, `{"version":99}` + "\n", "line 1: It is of version 99"},
	} {
		t.Run(c.name, func(t *testing.T) {
			data := store.Folder(filepath.Join(t.TempDir(), strings.Repeat("deep", 25)))
			shelve(t, data, store.Tichu, gamesNight, recordOf("house", onSix))
			path := shelve(t, data, c.kind, gamesNight.Add(time.Hour), c.content)
			d := launch(t, Options{Data: data}).sees(c.message, "Continue Tichu")
			list := map[store.Kind]string{store.Tichu: "Past games", store.Bowling: "Past matches"}[c.kind]
			d.open(list).sees("cannot be read", c.message)
			assert.Contains(t, strings.Join(strings.Fields(d.screen()), ""), filepath.Base(path))
			d.press("esc").open("Past games").press("down", "enter").sees("Hand the keyboard to Alex")
			assert.Equal(t, c.content, readFile(t, path))
		})
	}
}

func TestANewGameLeavesTheOldOneToContinue(t *testing.T) {
	d := atTable(t, "house", onSix).press("esc")
	d.env.Now = func() time.Time { return gamesNight.Add(time.Hour) }
	d.open("Tichu").enter("a b c d").press("esc").sees("Continue Tichu").lacks("Mina").open("Past games").sees("2 saved", "2026-03-14 20:30")
	assert.Equal(t, "Alex", d.click("Mina·Joon").click("Mina·Joon").awaited(), "one click chooses and the next opens")
}
