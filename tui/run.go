package tui

import (
	"context"
	"errors"
	"os"
	"os/signal"
	"syscall"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/x/term"
	"github.com/mattn/go-runewidth"

	"tichu-bowl/internal/message"
	"tichu-bowl/internal/store"
	"tichu-bowl/tui/internal/terminal"
)

// Run shows the program on a terminal until the user quits or a signal ends it,
// and leaves the terminal as it found it.
func Run(options Options, in, out *os.File) error {
	return run(options, in, out, func(*Services) (Start, error) { return options.Start, nil })
}

// run calls prepare before it takes the terminal, so that its error can be read.
func run(options Options, in, out *os.File, prepare func(*Services) (Start, error)) error {
	if !term.IsTerminal(in.Fd()) || !term.IsTerminal(out.Fd()) {
		return message.Err("app.no-terminal")
	}
	if terminal.Dumb(os.Environ()) {
		return message.Err("app.dumb-terminal")
	}
	// In a Korean locale the text editor would count suits and lines as wide.
	runewidth.DefaultCondition.EastAsianWidth = false
	ctx, stop := UntilSignal()
	defer stop()
	env := NewServices(options, terminal.Renderer(os.Environ()))
	start, err := prepare(env)
	if err != nil {
		return err
	}
	err = showLocally(ctx, in, out, env, start)
	for _, notice := range env.Notices.All() {
		options.Warn(env.Say(notice))
	}
	if crash, crashed := errors.AsType[CrashError](err); crashed {
		crash.Saved = env.savedIn()
		return crash
	}
	if err != nil {
		return err
	}
	env.Writer.Retry()
	env.Games.CloseAll()
	return store.Rescue(env.Writer.Failures()...)
}

func showLocally(ctx context.Context, in, out *os.File, env *Services, start Start) error {
	local, err := terminal.Open(in, out)
	if err != nil {
		return err
	}
	defer local.Close()
	sizes := make(chan tea.WindowSizeMsg, 1)
	sizes <- local.Size()
	local.Watch(ctx, func() { offer(sizes, local.Size()) })
	w := window{keyboard: local.Keyboard(), painter: local.Painter, sizes: sizes}
	return w.show(ctx, env.Env, func() *App { return NewApp(env, start) })
}

// offer puts the latest size in a channel of one place, without waiting.
func offer(sizes chan tea.WindowSizeMsg, size tea.WindowSizeMsg) {
	select {
	case <-sizes:
	default:
	}
	sizes <- size
}

// UntilSignal returns a context that ends when the program is told to.
func UntilSignal() (context.Context, context.CancelFunc) {
	// A closing terminal ends the input and sends SIGHUP, in either order. The
	// signal stays caught for good, so that it cannot cut the last save short.
	signal.Notify(make(chan os.Signal, 1), syscall.SIGHUP)
	return signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGQUIT)
}
