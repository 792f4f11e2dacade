package tui

import (
	"image"
	"os"
	"strings"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/x/ansi"
	"github.com/charmbracelet/x/term"
	"github.com/muesli/termenv"
)

const (
	enterScreen = ansi.SetModeAltScreenSaveCursor + ansi.ResetModeAutoWrap + ansi.SetModeBracketedPaste +
		ansi.SetModeMouseNormal + ansi.SetModeMouseExtSgr
	leaveScreen = ansi.ResetModeMouseExtSgr + ansi.ResetModeMouseNormal + ansi.ResetModeBracketedPaste + ansi.SetModeAutoWrap +
		ansi.ResetStyle + ansi.EraseEntireScreen + ansi.ResetModeAltScreenSaveCursor + ansi.ShowCursor
)

// terminal paints frames. It stands in for Bubble Tea's renderer, which wakes
// sixty times a second, shows a frame only on such a tick, and cannot put the
// real cursor where Korean is being composed.
type terminal struct {
	out     *os.File
	restore func()
	shown   []string
}

func openTerminal(in, out *os.File) (*terminal, error) {
	state, err := term.MakeRaw(in.Fd())
	if err != nil {
		return nil, err
	}
	undoWindowsMode, err := termenv.EnableVirtualTerminalProcessing(termenv.NewOutput(out))
	if err != nil {
		undoWindowsMode = func() error { return nil }
	}
	t := &terminal{out: out}
	t.restore = func() {
		t.write(leaveScreen)
		_ = undoWindowsMode()
		_ = term.Restore(in.Fd(), state)
	}
	t.write(enterScreen)
	return t, nil
}

// write ignores errors: a terminal that has gone is noticed when it is read.
func (t *terminal) write(s string) { _, _ = t.out.WriteString(s) }

func (t *terminal) size() tea.WindowSizeMsg {
	width, height, err := term.GetSize(t.out.Fd())
	if err != nil || width == 0 || height == 0 {
		width, height = minWidth, minHeight
	}
	return tea.WindowSizeMsg{Width: width, Height: height}
}

// forget makes the next frame a whole one.
func (t *terminal) forget() { t.shown = nil }

// paint sends the rows that changed, in one write.
func (t *terminal) paint(rows []string, cursor image.Point, showCursor bool) {
	var frame strings.Builder
	frame.WriteString(ansi.SetModeSynchronizedOutput + ansi.HideCursor)
	for y, row := range rows {
		if y >= len(t.shown) || row != t.shown[y] {
			frame.WriteString(ansi.CursorPosition(1, y+1) + ansi.EraseEntireLine + row)
		}
	}
	if showCursor {
		frame.WriteString(ansi.CursorPosition(cursor.X+1, cursor.Y+1) + ansi.ShowCursor)
	}
	frame.WriteString(ansi.ResetModeSynchronizedOutput)
	t.write(frame.String())
	t.shown = rows
}
