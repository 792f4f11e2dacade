package console

import (
	"fmt"
	"os"
	"time"

	"github.com/charmbracelet/x/ansi"
	"github.com/charmbracelet/x/term"
)

// Progress says on standard error how far a command is: on one line that changes
// where that is a terminal, and otherwise in a line now and then.
type Progress struct {
	*Program
	live  bool
	shown time.Time
}

// Progress starts a report of progress.
func (p *Program) Progress() *Progress {
	file, isFile := p.ErrOut.(*os.File)
	return &Progress{Program: p, live: isFile && term.IsTerminal(file.Fd()) && os.Getenv("TERM") != "dumb"}
}

// Delay keeps a command that ends quickly from showing any progress.
func (p *Progress) Delay() { p.shown = time.Now() }

// Update words the progress, if it is time to show it again.
func (p *Progress) Update(words func() string) {
	switch since := time.Since(p.shown); {
	case p.live && since > 100*time.Millisecond:
		_, _ = fmt.Fprint(p.ErrOut, "\r", p.plain(words()), ansi.EraseLineRight)
	case since > 5*time.Second:
		p.Warn(words())
	default:
		return
	}
	p.shown = time.Now()
}

// Clear takes the line off the screen.
func (p *Progress) Clear() {
	if p.live && !p.shown.IsZero() {
		_, _ = fmt.Fprint(p.ErrOut, "\r", ansi.EraseLineRight)
	}
}
