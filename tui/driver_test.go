package tui

import (
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/lipgloss"
	"github.com/charmbracelet/x/ansi"
	"github.com/muesli/termenv"
	"github.com/stretchr/testify/require"

	"tichu-bowl/internal/locale"
	"tichu-bowl/internal/store"
	"tichu-bowl/tui/internal/kit"
	"tichu-bowl/tui/internal/saves"
	"tichu-bowl/tui/internal/terminal"
)

var gamesNight = time.Date(2026, 3, 14, 19, 30, 0, 0, time.UTC)

// driver uses the app as a person at a terminal would. Its steps chain.
type driver struct {
	t   testing.TB
	env *services
	app *app
	// frame is the last frame, with its colours.
	frame    string
	pending  []tea.Cmd
	decoder  terminal.Decoder
	holding  bool
	watchers []watcher
	// watch, if set, is called before and after each message.
	watch func(tea.Msg) (after func())
	quit  bool
}

type watcher struct {
	signals <-chan struct{}
	do      func()
}

// launch starts the app at 80x24 without colour. Options without a data folder
// or a seed get a fresh folder and a fixed seed.
func launch(t testing.TB, options Options) *driver {
	t.Helper()
	if options.Data == "" {
		options.Data = store.Folder(t.TempDir())
	}
	if options.Seed == nil {
		options.Seed = new(uint64(1))
	}
	d := &driver{t: t, env: newServices(options, rendererOf(termenv.Ascii))}
	d.env.Now, d.env.Sleep = func() time.Time { return gamesNight }, func(time.Duration) {}
	d.env.Address = "127.0.0.1:0"
	d.env.Schedule = func(_ time.Duration, work func()) {
		d.pending = append(d.pending, func() tea.Msg { work(); return nil })
	}
	d.env.Watch = func(signals <-chan struct{}, do func()) { d.watchers = append(d.watchers, watcher{signals, do}) }
	d.app = newApp(d.env, options.Start)
	d.pending = append(d.pending, d.app.Init())
	t.Cleanup(d.exit)
	return d.resize(minWidth, minHeight)
}

func rendererOf(profile termenv.Profile) *lipgloss.Renderer {
	renderer := lipgloss.NewRenderer(io.Discard)
	renderer.SetColorProfile(profile)
	return renderer
}

// inColour moves the app to a terminal of 256 colours.
func (d *driver) inColour() *driver {
	d.env.Theme = kit.NewTheme(rendererOf(termenv.ANSI256), d.env.Theme.ASCII)
	return d.send(nil)
}

// exit drops the locks, as the end of the process would.
func (d *driver) exit() {
	for _, l := range libraries(d.env) {
		d.env.Games.Release(l.kind)
	}
	d.env.Games.Release(store.League)
	d.env.Games.Close(saves.HostedSlot)
}

// secondWindow starts another app on the same data folder.
func (d *driver) secondWindow() *driver {
	settings, _ := d.env.Data.Settings()
	return launch(d.t, Options{Data: d.env.Data, Lang: locale.Lang(settings.Lang), Seed: new(d.env.Seed())})
}

// restart ends the app without warning and starts it again.
func (d *driver) restart() *driver {
	d.exit()
	return d.secondWindow()
}

func (d *driver) send(msg tea.Msg) *driver {
	if d.update(msg); !d.holding {
		d.settle()
	}
	return d
}

// update draws after each message as Bubble Tea does, since drawing makes the
// mouse targets.
func (d *driver) update(msg tea.Msg) {
	if d.watch != nil {
		defer d.watch(msg)()
	}
	if _, command := d.app.Update(msg); command != nil {
		d.pending = append(d.pending, command)
	}
	d.frame = d.app.View()
}

// hold keeps background work waiting for step or release.
func (d *driver) hold() *driver {
	d.holding = true
	return d
}

func (d *driver) release() *driver {
	d.holding = false
	d.settle()
	return d
}

// step runs the background work that is waiting, but none that it starts.
func (d *driver) step() *driver {
	d.passSignals()
	commands := d.pending
	d.pending = nil
	for i := 0; i < len(commands); i++ {
		if commands[i] == nil {
			continue
		}
		switch msg := commands[i]().(type) {
		case tea.BatchMsg:
			commands = append(commands, msg...)
		case nil:
			d.passSignals()
		case tea.QuitMsg:
			d.quit = true
		default:
			d.update(msg)
		}
	}
	return d
}

func (d *driver) passSignals() {
	for _, w := range d.watchers {
		select {
		case _, open := <-w.signals:
			if open {
				d.update(kit.DoneMsg(w.do))
			}
		default:
		}
	}
}

// settle runs background work to its end. A failing save retries for ever, so
// while there is one the work goes only a step further.
func (d *driver) settle() {
	const patience = 5000
	for range patience {
		if d.step(); len(d.pending) == 0 || d.env.Games.Unsaved() != nil {
			return
		}
	}
	d.t.Fatalf("background work never ends:\n%s", d.screen())
}

// keyTypes has each of Bubble Tea's keys by its name, but " " as "space".
var keyTypes = func() map[string]tea.KeyType {
	types := map[string]tea.KeyType{"space": tea.KeySpace}
	for key := tea.KeyF20; key <= tea.KeyBackspace; key++ {
		if name := key.String(); len(name) > 1 && key != tea.KeyRunes {
			types[name] = key
		}
	}
	return types
}()

// press presses keys by name ("enter", "ctrl+z") or by their one character.
func (d *driver) press(names ...string) *driver {
	d.t.Helper()
	for _, name := range names {
		key, named := keyTypes[name]
		switch {
		case key == tea.KeySpace:
			d.send(tea.KeyMsg{Type: key, Runes: []rune{' '}})
		case named:
			d.send(tea.KeyMsg{Type: key})
		default:
			require.Len(d.t, []rune(name), 1, "no such key")
			d.burst(name)
		}
	}
	return d
}

// write types text a key at a time.
func (d *driver) write(text string) *driver {
	for _, r := range text {
		d.press(strings.Replace(string(r), " ", "space", 1))
	}
	return d
}

// enter types each line, with Enter after it.
func (d *driver) enter(lines ...string) *driver {
	for _, line := range lines {
		d.write(line).press("enter")
	}
	return d
}

// burst sends letters in one message, as fast typing does.
func (d *driver) burst(text string) *driver {
	return d.send(tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune(text)})
}

// raw sends a terminal's bytes, in a read for each string.
func (d *driver) raw(reads ...string) *driver {
	for _, read := range reads {
		for _, msg := range d.decoder.Write([]byte(read)) {
			d.send(msg)
		}
	}
	for _, msg := range d.decoder.Flush() {
		d.send(msg)
	}
	return d
}

func (d *driver) paste(text string) *driver {
	return d.send(tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune(text), Paste: true})
}

func (d *driver) resize(width, height int) *driver {
	return d.send(tea.WindowSizeMsg{Width: width, Height: height})
}

func (d *driver) clickAt(x, y int) *driver {
	return d.send(tea.MouseMsg{X: x, Y: y, Action: tea.MouseActionPress, Button: tea.MouseButtonLeft})
}

// find returns the first cell of some text, the lowest above the key bar.
func (d *driver) find(text string) (x, y int) {
	d.t.Helper()
	rows := strings.Split(d.screen(), "\n")
	for y := len(rows) - 2; y >= 0; y-- {
		if before, _, found := strings.Cut(rows[y], text); found {
			return ansi.StringWidth(before), y
		}
	}
	d.t.Fatalf("%q is not on the screen:\n%s", text, d.screen())
	return 0, 0
}

func (d *driver) click(text string) *driver {
	d.t.Helper()
	return d.clickAt(d.find(text))
}

// open opens an entry of the menu by its label.
func (d *driver) open(label string) *driver {
	d.t.Helper()
	m, ok := d.env.Top().(*menu)
	require.True(d.t, ok, "not at the menu:\n%s", d.screen())
	d.press("home")
	for _, entry := range m.entries() {
		if entry.label == label {
			return d.press("enter")
		}
		d.press("down")
	}
	d.t.Fatalf("the menu has no %q:\n%s", label, d.screen())
	return d
}

// field moves a form's cursor to the row with a label.
func (d *driver) field(label string) *driver {
	d.t.Helper()
	for range maxHeight {
		if d.shows("▸ " + label) {
			return d
		}
		d.press("down")
	}
	d.t.Fatalf("the form has no %q:\n%s", label, d.screen())
	return d
}

// screen is the last frame as plain text.
func (d *driver) screen() string { return ansi.Strip(d.frame) }

// shows looks for text however it is spaced or wrapped.
func (d *driver) shows(text string) bool {
	squeeze := func(s string) string { return strings.Join(strings.Fields(s), " ") }
	return strings.Contains(squeeze(d.screen()), squeeze(text))
}

func (d *driver) sees(texts ...string) *driver {
	d.t.Helper()
	for _, text := range texts {
		require.True(d.t, d.shows(text), "%q is not on the screen:\n%s", text, d.screen())
	}
	return d
}

func (d *driver) lacks(texts ...string) *driver {
	d.t.Helper()
	for _, text := range texts {
		require.False(d.t, d.shows(text), "%q is on the screen:\n%s", text, d.screen())
	}
	return d
}

// saved reads the open game of a kind from the disk.
func (d *driver) saved(kind store.Kind) string {
	d.t.Helper()
	return readFile(d.t, d.env.Games.Held(kind).File().Path())
}

// shelve saves a game as an earlier run would have, and returns its path.
func shelve(t testing.TB, data store.Folder, kind store.Kind, began time.Time, content string) string {
	t.Helper()
	file := data.SaveDir(kind).New(began)
	defer file.Close()
	require.NoError(t, file.Write([]byte(content), false))
	return file.Path()
}

func readFile(t testing.TB, path string) string {
	t.Helper()
	data, err := os.ReadFile(filepath.Clean(path))
	require.NoError(t, err)
	return string(data)
}
