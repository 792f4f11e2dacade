// Package driver uses the whole program as a person at a terminal would, for the tests of
// its screens. It also has the games and folders that several of those tests start from.
package driver

import (
	"io"
	"testing"
	"time"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/lipgloss"
	"github.com/muesli/termenv"

	"tichu-bowl/internal/locale"
	"tichu-bowl/internal/store"
	"tichu-bowl/tui"
	"tichu-bowl/tui/internal/kit"
	"tichu-bowl/tui/internal/saves"
)

// GamesNight is the time on every clock.
var GamesNight = time.Date(2026, 3, 14, 19, 30, 0, 0, time.UTC)

// mostRows is more than any menu or form has.
const mostRows = 40

// Driver uses the app as a person at a terminal would. Its steps chain.
type Driver struct {
	T   testing.TB
	Env *tui.Services
	App *tui.App
	// Frame is the last frame, with its colours.
	Frame    string
	Pending  []tea.Cmd
	Holding  bool
	watchers []watcher
	// Watch, if set, is called before and after each message.
	Watch func(tea.Msg) (after func())
	Quit  bool
}

type watcher struct {
	signals <-chan struct{}
	do      func()
}

// Launch starts the app at 80x24 without colour. Options without a data folder
// or a seed get a fresh folder and a fixed seed.
func Launch(t testing.TB, options tui.Options) *Driver {
	t.Helper()
	if options.Data == "" {
		options.Data = store.Folder(t.TempDir())
	}
	if options.Seed == nil {
		options.Seed = new(uint64(1))
	}
	d := &Driver{T: t, Env: tui.NewServices(options, rendererOf(termenv.Ascii))}
	d.Env.Now, d.Env.Sleep = func() time.Time { return GamesNight }, func(time.Duration) {}
	d.Env.Address = "127.0.0.1:0"
	d.Env.Schedule = func(_ time.Duration, work func()) {
		d.Pending = append(d.Pending, func() tea.Msg { work(); return nil })
	}
	d.Env.Watch = func(signals <-chan struct{}, do func()) { d.watchers = append(d.watchers, watcher{signals, do}) }
	d.App = tui.NewApp(d.Env, options.Start)
	d.Pending = append(d.Pending, d.App.Init())
	t.Cleanup(d.Exit)
	return d.Resize(80, 24)
}

func rendererOf(profile termenv.Profile) *lipgloss.Renderer {
	renderer := lipgloss.NewRenderer(io.Discard)
	renderer.SetColorProfile(profile)
	return renderer
}

// InColour moves the app to a terminal of 256 colours.
func (d *Driver) InColour() *Driver {
	d.Env.Theme = kit.NewTheme(rendererOf(termenv.ANSI256), d.Env.Theme.ASCII)
	return d.Send(nil)
}

// Exit drops the locks, as the end of the process would.
func (d *Driver) Exit() {
	for _, kind := range []store.Kind{store.Tichu, store.Pad, store.Evening, store.Bowling, store.League} {
		d.Env.Games.Release(kind)
	}
	d.Env.Games.Close(saves.HostedSlot)
}

// SecondWindow starts another app on the same data folder.
func (d *Driver) SecondWindow() *Driver {
	settings, _ := d.Env.Data.Settings()
	return Launch(d.T, tui.Options{Data: d.Env.Data, Lang: locale.Lang(settings.Lang), Seed: new(d.Env.Seed())})
}

// Restart ends the app without warning and starts it again.
func (d *Driver) Restart() *Driver {
	d.Exit()
	return d.SecondWindow()
}

// Send delivers a message and, unless it is held, the work that follows.
func (d *Driver) Send(msg tea.Msg) *Driver {
	if d.update(msg); !d.Holding {
		d.settle()
	}
	return d
}

// update draws after each message as Bubble Tea does, since drawing makes the
// mouse targets.
func (d *Driver) update(msg tea.Msg) {
	if d.Watch != nil {
		defer d.Watch(msg)()
	}
	if _, command := d.App.Update(msg); command != nil {
		d.Pending = append(d.Pending, command)
	}
	d.Frame = d.App.View()
}

// Hold keeps background work waiting for Step or Release.
func (d *Driver) Hold() *Driver {
	d.Holding = true
	return d
}

// Release lets background work run again.
func (d *Driver) Release() *Driver {
	d.Holding = false
	d.settle()
	return d
}

// Step runs the background work that is waiting, but none that it starts.
func (d *Driver) Step() *Driver {
	d.passSignals()
	commands := d.Pending
	d.Pending = nil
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
			d.Quit = true
		default:
			d.update(msg)
		}
	}
	return d
}

func (d *Driver) passSignals() {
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
func (d *Driver) settle() {
	const patience = 5000
	for range patience {
		if d.Step(); len(d.Pending) == 0 || d.Env.Games.Unsaved() != nil {
			return
		}
	}
	d.T.Fatalf("background work never ends:\n%s", d.Screen())
}
