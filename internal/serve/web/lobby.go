package web

import (
	"strings"

	"tichu-bowl/internal/message"
	"tichu-bowl/internal/tichu/flow"
	"tichu-bowl/internal/tichu/host"
	"tichu-bowl/internal/tichu/seat"
	"tichu-bowl/tichu"
)

type lobby struct {
	Seats    [tichu.Seats]lobbySeat `json:"seats"`
	Terms    []string               `json:"terms"`
	Watchers string                 `json:"watchers"`
}

type lobbySeat struct {
	Name   string  `json:"name"`
	Team   string  `json:"team"`
	Label  string  `json:"label"`
	State  line    `json:"state"`
	Action *action `json:"action"`
}

func (w wording) askWho() ask {
	question := ask{ID: "who", panel: panel{line: line{Text: w.T("host.which-person")}}}
	for _, name := range w.table.Who {
		answer := w.action(doIdentify, "host.i-am", name).with(name)
		if name == "" {
			answer = w.action(doIdentify, "host.somebody-else")
		}
		question.Actions = append(question.Actions, answer)
	}
	return question
}

func (w wording) askName() ask {
	question := ask{ID: "name", panel: panel{line: line{Text: w.T("host.who")}}}
	for _, name := range w.table.Expected() {
		question.Offers = append(question.Offers, w.action(doName, "host.i-am", name).with(name))
	}
	return question
}

func (w wording) lobby(choices host.Choices) *lobby {
	l, view := &lobby{}, w.table
	for _, term := range host.Terms(view.Rules, choices) {
		l.Terms = append(l.Terms, w.Say(term))
	}
	if len(view.Watchers) > 0 {
		l.Watchers = w.T("host.watchers", len(view.Watchers), strings.Join(view.Watchers, ", "))
	}
	for s := range tichu.Seats {
		at := view.Seats[s]
		l.Seats[s] = lobbySeat{Name: at.Name, Team: s.Team().String(), Label: w.T("host.team", s.Team()), State: w.line(view.LobbyState(s))}
		switch {
		case s == view.Seat:
			l.Seats[s].Action = new(w.action(doStand, "host.stand-up"))
		case view.MayStandIn(s):
			l.Seats[s].Action = new(w.action(doStandIn, "host.free-seat").at(s))
		case !at.Held && at.Computer == "" && (!view.NamesFixed || strings.EqualFold(at.Name, view.Name)):
			l.Seats[s].Action = new(w.action(doSit, "host.sit").at(s))
		}
	}
	return l
}

func (w wording) askLobby() ask {
	question, key := ask{ID: "lobby"}, message.Key("host.host-starts")
	switch {
	case w.table.NamesFixed:
		key = "host.starts-when-in"
	case w.table.Seat == flow.Nobody:
		key = "page.pick-seat"
	case w.table.MayStart():
		key, question.Actions = "page.start-how", []action{w.action(doStart, "host.start").primary()}
	}
	question.Text = w.T(key)
	return question
}

func (w wording) notices(warning message.Key) (notices []panel) {
	view := w.table
	if warning != "" {
		notices = append(notices, panel{line: line{w.T(warning), seat.Bad}})
	}
	if view.Notice != nil && view.Seat == flow.Nobody {
		notices = append(notices, panel{line: line{w.Error(view.Notice), seat.Accent}})
	}
	switch {
	case view.Asking:
		notices = append(notices, panel{line: line{w.T("host.asking", view.Claim), seat.Accent}})
	case view.Claim != "":
		notices = append(notices, panel{line{Text: w.T("host.may-ask", view.Claim)}, []action{w.action(doAskSeat, "host.ask-seat").primary()}})
	}
	for _, request := range view.Requests {
		notices = append(notices, panel{line{w.T("host.request", request.Player), seat.Accent}, []action{
			w.action(doRefuse, "host.refuse").with(request.Guest), w.action(doLetIn, "host.let-in").with(request.Guest).primary(),
		}})
	}
	return notices
}

// seatActions are what can be done about seats during a game, and moving one's own.
func (w wording) seatActions() (actions []action) {
	view := w.table
	for s := range tichu.Seats {
		if view.Game != nil && view.MayStandIn(s) {
			actions = append(actions, w.action(doStandIn, "host.stand-in-for", view.Seats[s].Name).at(s))
		}
	}
	if view.Seat != flow.Nobody {
		actions = append(actions, w.action(doMove, "page.move"))
	}
	return actions
}

// lateSeats offers a spectator the computer players' seats.
func (w wording) lateSeats() (actions []action) {
	if w.table.Booked() {
		return []action{w.action(doStand, "host.keep-watching")}
	}
	for s := range tichu.Seats {
		if w.table.MaySitLate(s) {
			actions = append(actions, w.action(doSit, "host.take-computer", w.table.Seats[s].Name).at(s))
		}
	}
	return actions
}
