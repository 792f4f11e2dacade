// Package kit is what the screens share: the canvas and its palette, key
// bindings, text fields, lists and forms, and the Env that ties a screen to the
// program. It knows no rules.
package kit

import (
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"tichu-bowl/internal/locale"
)

// Screen is one page of the program.
type Screen interface {
	// Page says what surrounds the screen and what its keys do just now.
	Page() Page
	// Draw draws the screen on a canvas of at least 80 by 21 cells.
	Draw(Canvas)
}

// Waker is a Screen that wants to know when it comes to the front.
type Waker interface{ Wake() }

// Hider is a Screen that wants to know when it leaves the front.
type Hider interface{ Hide() }

// Page is a screen's title, keys and help.
type Page struct {
	Title  string
	Detail string
	Status Line
	// Banner is a line of news on the rule under the title.
	Banner Line
	// Keys are tried in order. Esc goes back unless one of them takes it.
	Keys []Binding
	// Field, if set, gets pastes and the keys that no binding takes.
	Field func(tea.KeyMsg)
	// Prose says that Field needs the question mark, which leaves help to F1.
	Prose bool
	// Help names the help page.
	Help string
}

// Env is what every screen needs: its words and colours, the way to other screens,
// and work in the background. Only the UI goroutine may touch it.
type Env struct {
	locale.Lang
	Theme *Theme
	// Schedule runs work after a delay, off the UI goroutine. Any goroutine may call it.
	Schedule func(delay time.Duration, work func())
	// Watch calls do on the UI goroutine after each signal, until the channel is closed.
	Watch func(signals <-chan struct{}, do func())

	screens  []Screen
	commands []tea.Cmd
	ringing  bool
}

// Top returns the screen in front.
func (e *Env) Top() Screen { return e.screens[len(e.screens)-1] }

// Depth returns how many screens are open, the menu included.
func (e *Env) Depth() int { return len(e.screens) }

// Open puts a screen in front.
func (e *Env) Open(screen Screen) { e.show(len(e.screens), screen) }

// Simple makes a screen that is too small to need a type of its own.
func Simple(page func() Page, draw func(Canvas)) Screen { return &simple{page, draw} }

type simple struct {
	page func() Page
	draw func(Canvas)
}

func (s *simple) Page() Page    { return s.page() }
func (s *simple) Draw(c Canvas) { s.draw(c) }

// TryOpen opens a screen unless making it failed, and returns that error.
func (e *Env) TryOpen(screen Screen, err error) error {
	if err == nil {
		e.Open(screen)
	}
	return err
}

// Replace opens a screen in place of the one in front.
func (e *Env) Replace(screen Screen) { e.show(max(1, len(e.screens)-1), screen) }

// Back closes the screen in front, unless it is the menu.
func (e *Env) Back() {
	if len(e.screens) > 1 {
		e.show(len(e.screens) - 1)
	}
}

// show keeps the first screens, puts others over them, and tells those that leave and reach the front.
func (e *Env) show(kept int, opened ...Screen) {
	if len(e.screens) > 0 {
		if hider, ok := e.Top().(Hider); ok {
			hider.Hide()
		}
	}
	e.screens = append(e.screens[:kept], opened...)
	if waker, ok := e.Top().(Waker); ok {
		waker.Wake()
	}
}

// Ring sounds the terminal's bell with the next frame.
func (e *Env) Ring() { e.ringing = true }

// Rung reports, once, that Ring has been called.
func (e *Env) Rung() bool {
	rung := e.ringing
	e.ringing = false
	return rung
}

// Quit ends the program.
func (e *Env) Quit() { e.commands = append(e.commands, tea.Quit) }

// DoneMsg brings the end of some background work back to the UI goroutine.
type DoneMsg func()

// Background runs slow work off the UI goroutine, and then the function that
// it returns on it. The work itself must not touch the Env or a screen.
func (e *Env) Background(work func() (done func())) {
	e.commands = append(e.commands, func() tea.Msg { return DoneMsg(work()) })
}

// Commands hands over what the screens have asked to be run.
func (e *Env) Commands() []tea.Cmd {
	commands := e.commands
	e.commands = nil
	return commands
}
