package terminal

import (
	"image"
	"io"
	"strings"
	"sync/atomic"

	"github.com/charmbracelet/x/ansi"
)

const (
	enterScreen = ansi.SetModeAltScreenSaveCursor + ansi.ResetModeAutoWrap + ansi.SetModeBracketedPaste +
		ansi.SetModeMouseNormal + ansi.SetModeMouseExtSgr
	leaveScreen = ansi.ResetModeMouseExtSgr + ansi.ResetModeMouseNormal + ansi.ResetModeBracketedPaste + ansi.SetModeAutoWrap +
		ansi.ResetStyle + ansi.EraseEntireScreen + ansi.ResetModeAltScreenSaveCursor + ansi.ShowCursor
)

// Frame is what the window is to show.
type Frame struct {
	Rows []string
	// Cursor is where a text field wants the terminal's own cursor, or nil.
	Cursor *image.Point
}

// Painter sends frames. It stands in for Bubble Tea's renderer, which wakes sixty
// times a second, shows a frame only on such a tick, and cannot put the real
// cursor where Korean is being composed.
type Painter struct {
	out     io.Writer
	shown   []string
	entered atomic.Bool
}

// NewPainter returns a painter that has not taken the screen yet.
func NewPainter(out io.Writer) *Painter { return &Painter{out: out} }

// write ignores errors: a terminal that has gone is noticed when it is read.
func (p *Painter) write(s string) { _, _ = io.WriteString(p.out, s) }

// Enter takes the screen. Like Leave, it may be called from any goroutine.
func (p *Painter) Enter() {
	p.write(enterScreen)
	p.entered.Store(true)
}

// Leave gives the screen back, and drops any frame that comes later.
func (p *Painter) Leave() {
	if p.entered.Swap(false) {
		p.write(leaveScreen)
	}
}

// Forget makes the next frame a whole one.
func (p *Painter) Forget() { p.shown = nil }

// Paint sends the rows that changed, in one write.
func (p *Painter) Paint(frame Frame) {
	if !p.entered.Load() {
		return
	}
	var out strings.Builder
	out.WriteString(ansi.SetModeSynchronizedOutput + ansi.HideCursor)
	for y, row := range frame.Rows {
		if y >= len(p.shown) || row != p.shown[y] {
			out.WriteString(ansi.CursorPosition(1, y+1) + ansi.EraseEntireLine + row)
		}
	}
	if frame.Cursor != nil {
		out.WriteString(ansi.CursorPosition(frame.Cursor.X+1, frame.Cursor.Y+1) + ansi.ShowCursor)
	}
	out.WriteString(ansi.ResetModeSynchronizedOutput)
	p.write(out.String())
	p.shown = frame.Rows
}
