package tui

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"runtime/debug"
	"strings"
	"syscall"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/lipgloss"
	"github.com/charmbracelet/x/term"
	"github.com/mattn/go-runewidth"

	"tichu-bowl/internal/locale"
	"tichu-bowl/internal/store"
	"tichu-bowl/internal/text"
	"tichu-bowl/tui/internal/kit"
)

// Run shows the program on a terminal until the user quits or a signal ends it,
// and leaves the terminal as it found it.
func Run(options Options, in, out *os.File) (err error) {
	if !term.IsTerminal(in.Fd()) || !term.IsTerminal(out.Fd()) {
		return locale.Err("app.no-terminal")
	}
	// In a Korean locale the text editor would count suits and lines as wide.
	runewidth.DefaultCondition.EastAsianWidth = false
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGQUIT)
	defer stop()
	env := newEnv(options, lipgloss.NewRenderer(out))
	screen, err := openTerminal(in, out)
	if err != nil {
		return err
	}
	defer func() {
		screen.restore()
		if cause := recover(); cause != nil {
			err = crashReport(env, cause)
		}
	}()

	model := &painted{newApp(env, options.Start), screen}
	model.resize(screen.size())
	program := tea.NewProgram(model, tea.WithContext(ctx), tea.WithInput(keyboard{in, stop}), tea.WithOutput(out),
		tea.WithoutRenderer(), tea.WithMouseCellMotion(), tea.WithoutSignalHandler(), tea.WithoutCatchPanics())
	watchSize(ctx, func() { program.Send(screen.size()) })
	if _, err := program.Run(); err != nil && ctx.Err() == nil {
		return err
	}
	if env.Retry(); env.Unsaved() != nil {
		return locale.Err("app.left-unsaved", env.Unsaved())
	}
	return nil
}

// painted is the app with its frames sent to a terminal.
type painted struct {
	*app
	screen *terminal
}

func (p *painted) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	if _, resized := msg.(tea.WindowSizeMsg); resized {
		p.screen.forget()
	}
	_, command := p.app.Update(msg)
	return p, command
}

func (p *painted) View() string {
	rows := p.rows()
	cursor, shown := p.grid.Cursor()
	p.screen.paint(rows, cursor, shown)
	return ""
}

// keyboard ends the program when its terminal is closed without a signal.
type keyboard struct {
	*os.File
	closed func()
}

func (k keyboard) Read(p []byte) (int, error) {
	n, err := k.File.Read(p)
	if errors.Is(err, io.EOF) || errors.Is(err, syscall.EIO) {
		k.closed()
	}
	return n, err
}

// guarded carries a panic in background work to the UI goroutine, where Run
// can restore the terminal.
func guarded(command tea.Cmd) tea.Cmd {
	return func() (msg tea.Msg) {
		defer func() {
			if cause := recover(); cause != nil {
				report := fmt.Sprintf("%v\n%s", cause, debug.Stack())
				msg = kit.DoneMsg(func() { panic(report) })
			}
		}()
		return command()
	}
}

// CrashError is a fault in the program itself.
type CrashError struct {
	// Trace is for a bug report, and Saved says where the games are.
	Trace, Saved string
}

func (e CrashError) Error() string { return e.Unwrap().Error() }

// Unwrap returns the error in a form that locale can word.
func (e CrashError) Unwrap() error { return locale.Err("app.crashed", e.Saved) }

func crashReport(env *kit.Env, cause any) error {
	var paths []string
	for _, kind := range []store.Kind{store.Tichu, store.Bowling} {
		if game := env.Held(kind); game != nil {
			paths = append(paths, game.File().Path())
		}
	}
	if paths == nil {
		paths = []string{string(env.Data)}
	}
	var trace strings.Builder
	for line := range strings.Lines(fmt.Sprintf("panic: %v\n%s", cause, debug.Stack())) {
		trace.WriteString(text.Safe(line) + "\n")
	}
	return CrashError{trace.String(), strings.Join(paths, ", ")}
}
