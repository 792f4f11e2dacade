package web

import (
	"context"
	"encoding/json"
	"errors"
	"net/http"

	"tichu-bowl/internal/tichu/flow"
	"tichu-bowl/internal/tichu/room"
	"tichu-bowl/internal/tichu/seat"
)

// verb is what a request does, and a button's data-action.
type verb string

// These change who is at the table.
const (
	doIdentify verb = "identify"
	doName     verb = "name"
	doSit      verb = "sit"
	doStand    verb = "stand"
	doStart    verb = "start"
	doStandIn  verb = "stand-in"
	doAskSeat  verb = "ask-seat"
	doLetIn    verb = "let-in"
	doRefuse   verb = "refuse"
	doChat     verb = "chat"
	doRematch  verb = "rematch"
)

// These change the game.
const (
	doLarge       verb = "large"
	doDecline     verb = "no-call"
	doGive        verb = "give"
	doGoOn        verb = "go-on"
	doSmall       verb = "small"
	doPlay        verb = "play"
	doPass        verb = "pass"
	doPassAhead   verb = "pass-ahead"
	doStopPassing verb = "stop-passing"
	doWish        verb = "wish"
	doDragon      verb = "dragon"
	doNextRound   verb = "next"
)

// These change nothing, and need no number.
const (
	doAlive   verb = "alive"
	doJudge   verb = "judge"
	doSuggest verb = "suggest"
	doBomb    verb = "bomb"
	doHint    verb = "hint"
	doTricks  verb = "tricks"
	doMove    verb = "move"
)

// reply answers a request. The change that it makes comes as an event.
type reply struct {
	Refusal string `json:"refusal,omitempty"`
	// Confirm asks whether to send the tap again.
	Confirm string `json:"confirm,omitempty"`
	// Text is to be shown, and Command to be typed in a terminal.
	Text    string `json:"text,omitempty"`
	Command string `json:"command,omitempty"`
	// Cards and Phoenix are to be picked.
	Cards   []string `json:"cards,omitempty"`
	Phoenix string   `json:"phoenix,omitempty"`
	Verdict *verdict `json:"verdict,omitempty"`
	Tricks  [][]deed `json:"tricks,omitempty"`
}

func (s *Server) serveAct(w http.ResponseWriter, r *http.Request) {
	body, ok := s.read(w, r)
	if !ok {
		return
	}
	tab := s.find(sessionKey{s.phone(r), body.Tab})
	switch {
	case tab == nil && !s.rates.allow(r), tab != nil && !tab.rate.Allow():
		s.refuse(w, r, http.StatusTooManyRequests, errTooFast)
	case tab == nil:
		s.refuse(w, r, http.StatusGone, errSilent)
	default:
		tab.absence.Reset(s.Limits.Absence)
		w.Header().Set("Content-Type", "application/json")
		_ = json.NewEncoder(w).Encode(s.answer(r.Context(), tab, body))
	}
}

func (s *Server) answer(ctx context.Context, tab *session, body request) reply {
	switch body.Do {
	case doAlive:
		return reply{}
	case doHint:
		tab.advising.Lock()
		defer tab.advising.Unlock()
		fallthrough
	case doJudge, doSuggest, doBomb, doTricks, doMove:
		return s.look(ctx, tab.wording(), body)
	}
	return tab.act(body)
}

func (tab *session) wording() wording { return wording{*tab.lang.Load(), tab.place.View()} }

// act carries a tap out, unless it or a later one has been.
func (tab *session) act(body request) reply {
	tab.acting.Lock()
	defer tab.acting.Unlock()
	w := tab.wording()
	switch number := int64(body.Number); {
	case number <= 0:
		return reply{Refusal: w.Error(errBadRequest)}
	case number == tab.done.Load():
		return tab.reply
	case number < tab.done.Load():
		return reply{}
	}
	tab.reply = reply{}
	if err := change(tab, w, body); errors.As(err, new(room.ConfirmError)) {
		tab.reply.Confirm = w.Error(err)
	} else if err != nil {
		tab.reply.Refusal = w.Error(err)
	}
	tab.done.Store(int64(body.Number))
	select {
	case tab.moved <- struct{}{}:
	default:
	}
	return tab.reply
}

func change(tab *session, w wording, body request) error {
	place := tab.place
	switch body.Do {
	case doIdentify:
		return place.Identify(body.Value)
	case doName:
		return place.Rename(body.Value)
	case doSit, doStandIn:
		at, err := body.seat()
		if err != nil {
			return err
		} else if body.Do == doSit {
			return place.Sit(at)
		}
		return place.StandIn(at)
	case doStand:
		return place.Sit(flow.Nobody)
	case doStart:
		return place.Start()
	case doAskSeat:
		return place.AskForSeat()
	case doLetIn, doRefuse:
		return place.Answer(body.Value, body.Do == doLetIn)
	case doChat:
		return place.Say(body.Value)
	case doRematch:
		return place.Rematch()
	}
	if w.table.Game == nil || w.table.Seat == flow.Nobody {
		return room.ErrNotYourSeat
	}
	view := seat.Look(w.table.Game, w.table.Seat)
	command, err := commandOf(&view, body)
	if err == nil {
		err = w.table.Game.Do(command)
	}
	return view.Players.Refused(err)
}
