package web

import (
	"cmp"
	"context"
	"net/http"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/time/rate"

	"tichu-bowl/internal/locale"
	"tichu-bowl/internal/message"
	"tichu-bowl/internal/tichu/flow"
	"tichu-bowl/internal/tichu/host"
)

var errSilent = message.Err("page.silent")

type sessionKey struct{ phone, tab string }

// session is one tab's place at the table. It outlasts a short gap between two streams.
type session struct {
	place *host.Connection
	// leave gives up the place, and the count among the guests.
	leave func()
	// ctx ends with the reason why the session has.
	ctx     context.Context
	end     context.CancelCauseFunc
	absence *time.Timer
	rate    *rate.Limiter
	lang    atomic.Pointer[locale.Lang]
	// moved is signalled by the tab's own taps, of which the room tells only others.
	moved chan struct{}

	// streaming is held by the one stream that is written, and stopStream ends the newest.
	streaming  sync.Mutex
	stopStream atomic.Pointer[context.CancelFunc]

	// advising is held while the coach thinks, so that a phone cannot have it think twice at once.
	advising sync.Mutex
	// acting is held for a tap and while a state is made, so that a state follows from exactly
	// the taps up to done. reply is the answer to that one.
	acting sync.Mutex
	done   atomic.Int64
	reply  reply
}

func (s *Server) find(key sessionKey) *session {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if found := s.sessions[key]; found != nil && found.ctx.Err() == nil {
		return found
	}
	return nil
}

// join gives a tab a place at the table, unless another of its openings just has.
func (s *Server) join(r *http.Request, key sessionKey, body request) (*session, error) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if before := s.sessions[key]; before != nil && before.ctx.Err() == nil {
		return before, nil
	} else if before != nil {
		before.leave() // Or the tab would give way to itself.
	}
	who := host.Identity{Code: r.PathValue("code"), Name: cmp.Or(body.Name, body.Was), Phone: key.phone, Resuming: body.Resuming}
	leave, err := s.Guests.Admit(s.Table.Holds(who))
	if err != nil {
		return nil, err
	}
	tab := &session{rate: newRate(), moved: make(chan struct{}, 1)}
	tab.ctx, tab.end = context.WithCancelCause(context.Background())
	lang := s.language(body.Lang)
	tab.lang.Store(&lang)
	tab.done.Store(int64(max(0, body.Number)))
	tab.reply.Refusal = lang.Error(errSilent)
	if tab.place, err = s.Table.Join(who, tab.end); err != nil {
		leave()
		return nil, err
	}
	tab.leave = sync.OnceFunc(func() {
		tab.place.Leave()
		leave()
	})
	tab.absence = time.AfterFunc(s.Limits.Absence, func() { tab.end(errSilent) })
	s.sessions[key] = tab
	context.AfterFunc(tab.ctx, func() {
		tab.absence.Stop()
		tab.leave()
		s.mutex.Lock()
		defer s.mutex.Unlock()
		if s.sessions[key] == tab {
			delete(s.sessions, key)
		}
	})
	return tab, nil
}

// takeStream ends the stream before, and waits until it is over.
func (tab *session) takeStream(ctx context.Context, limits Limits) (_ context.Context, release func()) {
	ctx, stop := context.WithCancel(ctx)
	if before := tab.stopStream.Swap(&stop); before != nil {
		(*before)()
	}
	tab.streaming.Lock()
	tab.absence.Reset(limits.Absence)
	return ctx, func() {
		defer tab.streaming.Unlock()
		stop()
		if view := tab.place.View(); tab.ctx.Err() == nil && view.Seat == flow.Nobody && !view.Asking && !view.Booked() {
			tab.absence.Reset(limits.Gap)
		}
	}
}
