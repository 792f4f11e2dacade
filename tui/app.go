// Package tui is the full-screen program: the menu, the way between screens,
// the size guard and the clean-up of keys. It knows no rules.
package tui

import (
	"image"

	tea "github.com/charmbracelet/bubbletea"

	"tichu-bowl/internal/locale"
	"tichu-bowl/internal/store"
	"tichu-bowl/tui/internal/kit"
)

// Options is what the command line settles before the first screen.
type Options struct {
	Lang  locale.Lang
	ASCII bool
	Data  store.Folder
	// Seed, if set, fixes teams and deals.
	Seed *uint64
	// Start, if set, is opened over the menu.
	Start Start
	// Warn prints a line of warning, once the terminal is restored.
	Warn func(line string)
}

// App is the root model.
type App struct {
	env *kit.Env
	// warning, if set, says within a width what has gone wrong, or nothing.
	warning func(width int) string
	size    image.Point
	grid    kit.Grid
	// afterEnter is set while the last key was a carriage return.
	afterEnter bool
}

// NewApp opens the menu and, over it, the first screen if there is one.
func NewApp(env *Services, start Start) *App {
	env.Open(newMenu(env))
	if start != nil {
		if first := start(env); first != nil {
			env.Open(first)
		}
	}
	return &App{env: env.Env, warning: env.warning}
}

// Init starts the work that the first screen has asked for.
func (a *App) Init() tea.Cmd { return a.commands() }

// Update hands a message to the screen in front.
func (a *App) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	switch msg := msg.(type) {
	case tea.WindowSizeMsg:
		a.resize(msg)
	case tea.KeyMsg:
		for _, key := range a.singleKeys(msg) {
			a.press(key)
		}
	case tea.MouseMsg:
		a.mouse(msg)
	case kit.DoneMsg:
		msg()
	}
	return a, a.commands()
}

func (a *App) resize(to tea.WindowSizeMsg) { a.size = image.Pt(max(0, to.Width), max(0, to.Height)) }

func (a *App) commands() tea.Cmd {
	commands := a.env.Commands()
	for i, command := range commands {
		commands[i] = guarded(command)
	}
	return tea.Batch(commands...)
}
