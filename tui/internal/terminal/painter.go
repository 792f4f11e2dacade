package terminal

import (
	"image"
	"io"
	"slices"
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
	Bell   bool
}

// Painter sends frames. It stands in for Bubble Tea's renderer, which wakes sixty
// times a second, shows a frame only on such a tick, and cannot put the real
// cursor where Korean is being composed.
type Painter struct {
	// Sparing sends only the changed parts of a row: fewer bytes for a network, at some cost in time.
	Sparing bool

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

// Paint sends what has changed, in one write.
func (p *Painter) Paint(frame Frame) {
	if !p.entered.Load() {
		return
	}
	var out strings.Builder
	out.WriteString(ansi.SetModeSynchronizedOutput + ansi.HideCursor)
	for y, row := range frame.Rows {
		switch {
		case y < len(p.shown) && row == p.shown[y]:
		case y < len(p.shown) && p.Sparing:
			writeChanges(&out, y, p.shown[y], row)
		default:
			out.WriteString(ansi.CursorPosition(1, y+1) + ansi.EraseEntireLine + row)
		}
	}
	if frame.Cursor != nil {
		out.WriteString(ansi.CursorPosition(frame.Cursor.X+1, frame.Cursor.Y+1) + ansi.ShowCursor)
	}
	if frame.Bell {
		out.WriteByte(ansi.BEL)
	}
	out.WriteString(ansi.ResetModeSynchronizedOutput)
	p.write(out.String())
	p.shown = frame.Rows
}

// run is text in one style, which it sets and resets itself.
type run struct {
	column int
	text   string
}

func runsOf(row string) (runs []run, width int) {
	const reset = "\x1b[0m"
	for row != "" {
		end := strings.IndexByte(row, ansi.ESC)
		if end == 0 {
			styled, _, _ := strings.Cut(row, reset)
			end = len(styled) + len(reset)
		}
		if end < 0 || end > len(row) {
			end = len(row)
		}
		runs = append(runs, run{width, row[:end]})
		width, row = width+ansi.StringWidth(row[:end]), row[end:]
	}
	return runs, width
}

// writeChanges writes the runs of a row that are not on the screen already.
func writeChanges(out *strings.Builder, y int, shown, row string) {
	old, oldWidth := runsOf(shown)
	runs, width := runsOf(row)
	follows := false
	for _, r := range runs {
		changed := !slices.Contains(old, r)
		if changed && !follows {
			out.WriteString(ansi.CursorPosition(r.column+1, y+1))
		}
		if changed {
			out.WriteString(r.text)
		}
		follows = changed
	}
	if width < oldWidth {
		out.WriteString(ansi.CursorPosition(width+1, y+1) + ansi.EraseLineRight)
	}
}
