package cli

import (
	"fmt"
	"os"
	"time"

	"github.com/charmbracelet/x/ansi"
	"github.com/charmbracelet/x/term"
)

// meter shows progress on standard error: on one line that changes where that
// is a terminal, and otherwise in a line now and then.
type meter struct {
	*program
	live  bool
	shown time.Time
}

func (p *program) newMeter() *meter {
	file, isFile := p.err.(*os.File)
	return &meter{program: p, live: isFile && term.IsTerminal(file.Fd()) && os.Getenv("TERM") != "dumb"}
}

func (m *meter) show(words func() string) {
	switch since := time.Since(m.shown); {
	case m.live && since > 100*time.Millisecond:
		_, _ = fmt.Fprint(m.err, "\r", m.plain(words()), ansi.EraseLineRight)
	case since > 5*time.Second:
		m.warn(words())
	default:
		return
	}
	m.shown = time.Now()
}

func (m *meter) clear() {
	if m.live && !m.shown.IsZero() {
		_, _ = fmt.Fprint(m.err, "\r", ansi.EraseLineRight)
	}
}
