package hosted

import (
	"cmp"
	"errors"
	"sync/atomic"
	"time"

	"tichu-bowl/internal/message"
	"tichu-bowl/internal/tichu/flow"
	"tichu-bowl/internal/tichu/host"
	"tichu-bowl/tui/internal/kit"
)

const (
	// bannerWidth fits the narrowest window.
	bannerWidth = 76
	chatShown   = 10 * time.Second
)

// fading keeps the latest line of the chat in view for a while.
type fading struct {
	latest host.ChatLine
	// faded is set off the UI goroutine, which redraw then wakes.
	faded  *atomic.Bool
	redraw chan struct{}
}

func (f *fading) follow(env *kit.Env, said []host.ChatLine) {
	if len(said) == 0 || said[len(said)-1] == f.latest {
		return
	}
	faded := new(atomic.Bool)
	f.latest, f.faded = said[len(said)-1], faded
	env.Schedule(chatShown, func() {
		faded.Store(true)
		select {
		case f.redraw <- struct{}{}:
		default:
		}
	})
}

func (f *fading) shown() bool { return f.faded != nil && !f.faded.Load() }

// banner is the most pressing thing that this screen must be told.
func (s *screen) banner() kit.Line {
	t, view := s.env.T, &s.view
	switch warning := s.connection.Warning(); {
	case warning != "":
		return kit.Line{kit.Alarm.Of(" " + t(warning) + " ")}
	case view.Requests != nil:
		return kit.Line{kit.Alarm.Of(" " + t("host.request-key", view.Requests[0].Player) + " ")}
	case view.Who != nil:
		return nil
	case s.said.shown() && s.chat == nil:
		return s.chatBanner()
	case view.Asking:
		return kit.Line{kit.Accent.Of(t("host.asking", view.Claim))}
	case view.Claim != "":
		return s.claimBanner()
	case view.Notice != nil && view.Seat == flow.Nobody && view.Name != "":
		return kit.Line{kit.Accent.Of(s.env.Error(view.Notice))}
	case s.table == nil:
		return nil
	case view.Seat == flow.Nobody:
		return kit.Line{kit.Muted.Of(s.watching())}
	case view.NeedsCode:
		return kit.Line{kit.Muted.Of(t("host.come-back") + " "), kit.Plain.Of(s.line(view.Code))}
	}
	return nil
}

// chatBanner keeps a personal code in view beside the chat.
func (s *screen) chatBanner() kit.Line {
	said := chatLine(s.said.latest)
	if !s.view.NeedsCode || s.view.Seat == flow.Nobody {
		return said
	}
	code := kit.Line{kit.Muted.Of(" · " + s.env.T("host.your-code") + " "), kit.Plain.Of(s.view.Code)}
	return append(said.Truncate(bannerWidth-code.Width()), code...)
}

func (s *screen) claimBanner() kit.Line {
	if refusal, ok := errors.AsType[*message.Error](s.view.Notice); ok && refusal.Key == "host.request-refused" {
		return kit.Line{kit.Accent.Of(s.env.Error(refusal))}
	}
	return kit.Line{kit.Selected.Of(" " + s.env.T("host.may-ask-key", s.view.Claim) + " ")}
}

func (s *screen) watching() string {
	switch view := &s.view; {
	case view.Booked():
		return s.env.T("host.booked")
	case view.Host:
		return s.env.T("host.join-at", cmp.Or(s.pageLink(s.choices.Code), s.line(s.choices.Code)))
	case flow.Where(view.MaySitLate) != 0:
		return s.env.T("host.watching") + " · " + s.env.T("host.may-sit-late")
	}
	return s.env.T("host.watching")
}
