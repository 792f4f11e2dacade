package tui

import (
	"context"
	"errors"
	"io"
	"os"
	"os/signal"
	"syscall"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/lipgloss"
	"github.com/charmbracelet/x/term"
	"github.com/mattn/go-runewidth"

	"tichu-bowl/internal/locale"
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
	// A closing terminal ends the input and sends SIGHUP, in either order. The
	// signal stays caught for good, so that it cannot cut the last save short.
	signal.Notify(make(chan os.Signal, 1), syscall.SIGHUP)
	ctx, closed := context.WithCancel(ctx)
	defer closed()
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
	program := tea.NewProgram(model, tea.WithContext(ctx), tea.WithInput(keyboard{in, closed}), tea.WithOutput(out),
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
