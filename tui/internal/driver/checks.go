package driver

import (
	"os"
	"strings"
	"testing"
	"time"
	"unicode"

	"github.com/charmbracelet/x/ansi"
	"github.com/charmbracelet/x/exp/golden"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tichu-bowl/internal/locale"
	"tichu-bowl/internal/store"
	"tichu-bowl/tui"
)

// Screen is the last frame as plain text.
func (d *Driver) Screen() string { return ansi.Strip(d.Frame) }

// Shows looks for text however it is spaced or wrapped.
func (d *Driver) Shows(text string) bool {
	squeeze := func(s string) string { return strings.Join(strings.Fields(s), " ") }
	return strings.Contains(squeeze(d.Screen()), squeeze(text))
}

// Sees requires each text on the screen.
func (d *Driver) Sees(texts ...string) *Driver {
	d.T.Helper()
	for _, text := range texts {
		require.True(d.T, d.Shows(text), "%q is not on the screen:\n%s", text, d.Screen())
	}
	return d
}

// Lacks requires that none of the texts is on the screen.
func (d *Driver) Lacks(texts ...string) *Driver {
	d.T.Helper()
	for _, text := range texts {
		require.False(d.T, d.Shows(text), "%q is on the screen:\n%s", text, d.Screen())
	}
	return d
}

// Saved reads the open game of a kind from the disk.
func (d *Driver) Saved(kind store.Kind) string {
	d.T.Helper()
	return ReadFile(d.T, d.Env.Games.Held(kind).File().Path())
}

// Shelve saves a game as an earlier run would have, and returns its path.
func Shelve(t testing.TB, data store.Folder, kind store.Kind, began time.Time, content string) string {
	t.Helper()
	file := data.SaveDir(kind).New(began)
	defer file.Close()
	require.NoError(t, file.Write([]byte(content), false))
	return file.Path()
}

// ReadFile returns a file that must be there.
func ReadFile(t testing.TB, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	require.NoError(t, err)
	return string(data)
}

// Shot is a screen to compare with its golden file.
type Shot struct {
	// Name ends in the language and the display.
	Name, Record, Keys string
	Start              tui.Start
}

// CompareShots checks each screen. After a change that is meant, run its test with -update.
func CompareShots(t *testing.T, shots []Shot) {
	korean := strings.NewReplacer("Mina", "민아", "Alex", "남궁알렉산더", "Joon", "준", "Sora", "소라")
	for _, c := range shots {
		t.Run(c.Name, func(t *testing.T) {
			options := tui.Options{Lang: locale.English, ASCII: strings.HasSuffix(c.Name, "-ascii"), Start: c.Start}
			if strings.Contains(c.Name, "-ko-") {
				options.Lang, c.Record = locale.Korean, korean.Replace(c.Record)
			}
			if c.Record != "" {
				options.Start = FromRecord(Parse(t, c.Record))
			}
			d := Launch(t, options).Press(strings.Fields(c.Keys)...)
			if strings.HasSuffix(c.Name, "-large") {
				d.Resize(120, 40)
			}
			golden.RequireEqual(t, d.Frame+"\n")
			if options.ASCII {
				assert.False(t, strings.ContainsFunc(d.Frame, func(r rune) bool { return r > unicode.MaxASCII }))
			}
		})
	}
}

// Refusal is a case's name, the line that is typed and the message that it gets.
type Refusal [3]string

// Refuses checks that each line gets its message, stays to be mended, and
// leaves what state reads as it was.
func Refuses(t *testing.T, reach func(*testing.T) *Driver, state func(*Driver) any, refusals ...Refusal) {
	for _, r := range refusals {
		t.Run(r[0], func(t *testing.T) {
			d := reach(t)
			before := state(d)
			d.Enter(r[1]).Sees(r[2], "> "+r[1])
			assert.Equal(t, before, state(d))
		})
	}
}

// RefusesAtSetup is Refuses for a set-up, which must start no game and remember nothing.
func RefusesAtSetup(t *testing.T, game string, reach func(*Driver), refusals ...Refusal) {
	Refuses(t, func(t *testing.T) *Driver {
		d := Launch(t, tui.Options{}).Open(game)
		reach(d)
		return d
	}, func(d *Driver) any {
		return []any{d.Env.Games.Held(store.Tichu), d.Env.Games.Held(store.Bowling), d.Env.Settings.Settings}
	}, refusals...)
}
