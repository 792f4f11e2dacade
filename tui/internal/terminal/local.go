package terminal

import (
	"io"
	"os"
	"sync"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/x/term"
	"github.com/muesli/termenv"
)

// Local is the terminal that the program was started in, in raw mode.
type Local struct {
	*Painter
	in, out *os.File

	mutex           sync.Mutex
	cooked          *term.State
	undoWindowsMode func() error
	closed          bool
}

// Open takes over a terminal until Close.
func Open(in, out *os.File) (*Local, error) {
	cooked, err := term.MakeRaw(in.Fd())
	if err != nil {
		return nil, err
	}
	t := &Local{Painter: NewPainter(out), in: in, out: out, cooked: cooked}
	t.undoWindowsMode, err = termenv.EnableVirtualTerminalProcessing(termenv.NewOutput(out))
	if err != nil {
		t.undoWindowsMode = func() error { return nil }
	}
	t.Enter()
	return t, nil
}

// Keyboard returns what is typed, as UTF-8.
func (t *Local) Keyboard() io.Reader { return keyboard(t.in) }

// Size returns the window's size, which is 80 by 24 if it will not say.
func (t *Local) Size() tea.WindowSizeMsg {
	width, height, err := term.GetSize(t.out.Fd())
	if err != nil || width == 0 || height == 0 {
		width, height = 80, 24
	}
	return tea.WindowSizeMsg{Width: width, Height: height}
}

// Close leaves the terminal as it was found.
func (t *Local) Close() {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	t.closed = true
	t.release()
	_ = t.undoWindowsMode()
}

func (t *Local) release() {
	t.Leave()
	_ = term.Restore(t.in.Fd(), t.cooked)
}
