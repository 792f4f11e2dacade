package cli

import (
	"fmt"
	"os"
	"time"

	"github.com/charmbracelet/x/ansi"
	"github.com/charmbracelet/x/term"
)

// progress says on standard error how far a command is: on one line that changes
// where that is a terminal, and otherwise in a line now and then.
type progress struct {
	*program
	live  bool
	shown time.Time
}

func (p *program) newProgress() *progress {
	file, isFile := p.err.(*os.File)
	return &progress{program: p, live: isFile && term.IsTerminal(file.Fd()) && os.Getenv("TERM") != "dumb"}
}

// delay keeps a command that ends quickly from showing any progress.
func (p *progress) delay() { p.shown = time.Now() }

func (p *progress) show(words func() string) {
	switch since := time.Since(p.shown); {
	case p.live && since > 100*time.Millisecond:
		_, _ = fmt.Fprint(p.err, "\r", p.plain(words()), ansi.EraseLineRight)
	case since > 5*time.Second:
		p.warn(words())
	default:
		return
	}
	p.shown = time.Now()
}

func (p *progress) clear() {
	if p.live && !p.shown.IsZero() {
		_, _ = fmt.Fprint(p.err, "\r", ansi.EraseLineRight)
	}
}
