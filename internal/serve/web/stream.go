package web

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"reflect"
	"strings"
	"time"

	"tichu-bowl/internal/locale"
	"tichu-bowl/internal/message"
	"tichu-bowl/internal/serve/admission"
	"tichu-bowl/internal/tichu/host"
	"tichu-bowl/internal/tichu/room"
)

// ending is a stream's last event.
type ending struct {
	Text string `json:"text"`
	// Final tells the page not to come back by itself. Label is then on a button that does.
	Final bool   `json:"final"`
	Label string `json:"label,omitempty"`
}

// stream writes a phone's events. Each holds the parts of the state that have changed.
type stream struct {
	w     http.ResponseWriter
	stall time.Duration
	sent  map[string]json.RawMessage
}

// serveEvents is a POST, so that no other origin can open it.
func (s *Server) serveEvents(w http.ResponseWriter, r *http.Request) {
	if !s.rates.allow(r) {
		s.refuse(w, r, http.StatusTooManyRequests, errTooFast)
		return
	}
	body, ok := s.read(w, r)
	if !ok {
		return
	}
	w.Header().Set("Content-Type", "text/event-stream")
	w.Header().Set("Connection", "close") // A stream is ended by closing it, which must not cut off a tap.
	out, lang := &stream{w: w, stall: s.Limits.Stall, sent: map[string]json.RawMessage{}}, s.language(body.Lang)
	tab, err := s.enter(r, body)
	if err == nil {
		conn := connectionOf(r)
		s.waiting.forget(conn)
		ctx, release := tab.takeStream(r.Context(), s.Limits)
		defer release()
		// A stalled write must not hold up the stream that takes over.
		defer context.AfterFunc(ctx, func() { _ = conn.Close() })()
		tab.lang.Store(&lang)
		err = s.follow(ctx, tab, out)
	}
	if err != nil {
		_ = out.write(map[string]ending{"ending": endingFor(lang, err)})
	}
}

func (s *Server) enter(r *http.Request, body request) (*session, error) {
	key := sessionKey{s.phone(r), body.Tab}
	if tab := s.find(key); tab != nil {
		return tab, nil
	}
	if err := s.checkCode(r, r.PathValue("code")); err != nil {
		return nil, err
	}
	if key.phone == "" {
		return nil, errNoCookie
	}
	return s.join(r, key, body)
}

var errNoCookie = message.Err("page.no-cookie")

func endingFor(lang locale.Lang, why error) ending {
	switch {
	case errors.Is(why, host.ErrReplaced):
		return ending{lang.T("page.replaced"), true, lang.T("page.play-here")}
	case errors.Is(why, admission.ErrWrongCode):
		return ending{lang.T("page.wrong-code"), true, lang.T("page.try-again")}
	case errors.Is(why, errNoCookie):
		return ending{lang.Error(why), true, lang.T("page.try-again")}
	}
	return ending{Text: lang.Error(why)}
}

// follow sends the state and its changes. It returns why the session has ended, or nil if only the stream has.
func (s *Server) follow(ctx context.Context, tab *session, out *stream) error {
	beat := time.NewTicker(s.Limits.Heartbeat)
	defer beat.Stop()
	var left *room.Client
	for ctx.Err() == nil {
		view, now := s.current(tab)
		if tab.ctx.Err() != nil {
			return context.Cause(tab.ctx)
		}
		if out.update(now) != nil {
			break
		}
		var game <-chan struct{}
		if view.Game != nil && view.Game != left {
			game = view.Game.Changed()
		}
		select {
		case _, open := <-game:
			if !open {
				left = view.Game
			}
		case <-beat.C:
			if out.write(struct{}{}) != nil {
				return nil
			}
		case <-tab.place.Changed():
		case <-tab.moved:
		case <-tab.ctx.Done():
		case <-ctx.Done():
		}
	}
	return nil
}

func (s *Server) current(tab *session) (host.View, state) {
	tab.acting.Lock()
	defer tab.acting.Unlock()
	view := tab.place.View()
	return view, s.stateOf(tab, view)
}

func (out *stream) update(now state) error {
	changed := map[string]json.RawMessage{}
	for field, value := range reflect.ValueOf(now).Fields() {
		name, _, _ := strings.Cut(field.Tag.Get("json"), ",")
		part, _ := json.Marshal(value.Interface()) // Plain data cannot fail.
		if !bytes.Equal(part, out.sent[name]) {
			changed[name], out.sent[name] = part, part
		}
	}
	if len(changed) == 0 {
		return nil
	}
	return out.write(changed)
}

func (out *stream) write(event any) error {
	data, _ := json.Marshal(event) // Plain data cannot fail.
	control := http.NewResponseController(out.w)
	_ = control.SetWriteDeadline(time.Now().Add(out.stall))
	if _, err := fmt.Fprintf(out.w, "data: %s\n\n", data); err != nil {
		return err
	}
	return control.Flush()
}
