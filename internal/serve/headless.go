package serve

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"strings"
	"time"

	"tichu-bowl/internal/store"
)

// RunHeadless prints the lines that guests need, and passes on warnings. It closes the
// table when ctx ends, or once the game is over and everyone has left.
func (t *Server) RunHeadless(ctx context.Context, out io.Writer, warn func(line string)) error {
	lang, notices := t.machine.Lang, t.machine.Notices
	_, err := fmt.Fprintln(out, strings.Join(append(t.Invitation.Lines(t.Invitation.Code), t.Invitation.Links(t.Invitation.Code)...), "\n"))
	told, failing := 0, false
	for err == nil && ctx.Err() == nil && !t.Deserted() {
		select {
		case <-ctx.Done():
		case <-time.After(time.Second / 5):
		}
		unsaved := t.Unsaved()
		if unsaved != nil && !failing {
			warn(lang.T("app.not-saved", unsaved))
		} else if unsaved == nil && failing {
			warn(lang.T("app.saved-again"))
		}
		failing = unsaved != nil
		notices.KeptAside(t.File().KeptAside())
		for _, notice := range notices.All()[told:] {
			warn(lang.Say(notice))
			told++
		}
	}
	t.Close()
	return cmp.Or(store.Rescue(t.Unsaved()), err)
}
