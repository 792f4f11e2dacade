package tui

import (
	"context"
	"io"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"tichu-bowl/internal/message"
	"tichu-bowl/tui/internal/kit"
	"tichu-bowl/tui/internal/terminal"
)

// gracePeriod is how long the program may take to end once it has been told to.
const gracePeriod = 2 * time.Second

// window is a terminal as the program needs it, wherever it is.
type window struct {
	keyboard io.Reader
	painter  *terminal.Painter
	// sizes starts with the window's first size.
	sizes <-chan tea.WindowSizeMsg
}

// show runs the program until it quits, its input ends or ctx does. A program
// that hangs is left behind, so that its terminal can still be restored.
func (w window) show(ctx context.Context, env *kit.Env, open func() *App) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	// ctrl+c does not end ctx, since the keys before it must still count.
	leaving, leave := context.WithCancel(ctx)
	defer leave()
	messages := terminal.Listen(ctx, w.keyboard, leave)
	done := make(chan error, 1)
	go func() {
		defer func() {
			if cause := recover(); cause != nil {
				done <- crashReport(cause)
			}
		}()
		done <- w.loop(ctx, env, open, messages, cancel)
	}()
	select {
	case err := <-done:
		return err
	case <-leaving.Done():
	}
	select {
	case err := <-done:
		return err
	case <-time.After(gracePeriod):
		return message.Err("app.stuck")
	}
}

func (w window) loop(ctx context.Context, env *kit.Env, open func() *App, messages <-chan tea.Msg, inputEnded func()) error {
	model := &painted{painter: w.painter}
	program := tea.NewProgram(model, tea.WithContext(ctx), tea.WithInput(nil), tea.WithOutput(io.Discard),
		tea.WithoutRenderer(), tea.WithoutSignalHandler(), tea.WithoutCatchPanics())
	connect(ctx, env, program)
	model.App = open()
	select {
	case size := <-w.sizes:
		model.resize(size)
	case <-ctx.Done():
		return nil
	}
	go func() {
		defer inputEnded()
		for {
			select {
			case size := <-w.sizes:
				program.Send(size)
			case msg, open := <-messages:
				// The last key has been dealt with once the message after it is taken.
				program.Send(msg)
				if !open {
					return
				}
			}
		}
	}()
	if _, err := program.Run(); err != nil && ctx.Err() == nil {
		return err
	}
	return nil
}

// connect gives an Env its timers and its watchers, which last as long as ctx.
func connect(ctx context.Context, env *kit.Env, program *tea.Program) {
	env.Schedule = func(delay time.Duration, work func()) {
		time.AfterFunc(delay, func() {
			if fault := guarded(func() tea.Msg { work(); return nil })(); fault != nil {
				program.Send(fault)
			}
		})
	}
	env.Watch = func(signals <-chan struct{}, do func()) {
		go func() {
			for {
				select {
				case _, open := <-signals:
					if !open {
						return
					}
					program.Send(kit.DoneMsg(do))
				case <-ctx.Done():
					return
				}
			}
		}()
	}
}

// painted is the app with its frames sent to a terminal.
type painted struct {
	*App
	painter *terminal.Painter
}

func (p *painted) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	if _, resized := msg.(tea.WindowSizeMsg); resized {
		p.painter.Forget()
	}
	_, command := p.App.Update(msg)
	return p, command
}

func (p *painted) View() string {
	rows := p.rows()
	p.painter.Paint(terminal.Frame{Rows: rows, Cursor: p.grid.Cursor(), Bell: p.env.Rung()})
	return ""
}
