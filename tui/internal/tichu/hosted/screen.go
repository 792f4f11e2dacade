// Package hosted is the screens of a hosted table, for its host and its guests
// alike: the lobby, the chat and the table's menu, around the usual table. A
// guest's screen is handed its connection and nothing of the host's machine.
package hosted

import (
	"slices"

	"tichu-bowl/internal/serve"
	"tichu-bowl/internal/tichu/flow"
	"tichu-bowl/internal/tichu/host"
	"tichu-bowl/internal/tichu/record"
	"tichu-bowl/internal/tichu/seat"
	"tichu-bowl/tichu"
	"tichu-bowl/tui/internal/kit"
	"tichu-bowl/tui/internal/tichu/table"
)

// inviteKey is no part of a card's name, so it works at any prompt.
var inviteKey = kit.Press("@")

// screen is one connection's view of a table: the lobby, and then the game.
type screen struct {
	env        *kit.Env
	connection *host.Connection
	choices    host.Choices
	addresses
	// exits are the menu's ways out, which differ for the host and a guest.
	exits []exit

	view  host.View
	lobby *lobby
	// table is nil in the lobby. Any of the next five that is set stands in front.
	table        kit.Screen
	who, request *question
	name         *nameForm
	invitation   *invitation
	chat         *chat
	// answering is what request asks about.
	answering host.Request
	said      fading
	bell      bool
	// refusal is of the last thing tried, for the lobby to show.
	refusal error
}

func newScreen(env *kit.Env, connection *host.Connection, ways serve.Invitation, exits []exit) *screen {
	s := &screen{env: env, connection: connection, choices: ways.Choices, exits: exits, said: fading{redraw: make(chan struct{}, 1)}}
	s.addresses = addresses{lines: ways.Lines, links: ways.Links}
	s.lobby = &lobby{screen: s, open: invitation{screen: s, code: ways.Code}}
	s.refresh()
	s.lobby.suggestSeat()
	env.Watch(connection.Changed(), s.refresh)
	env.Watch(s.said.redraw, func() {})
	return s
}

// NewGuest returns a guest's first and only screen.
func NewGuest(env *kit.Env, connection *host.Connection, invitation serve.Invitation) kit.Screen {
	return newScreen(env, connection, invitation, []exit{{"host.leave", "host.leave-note", env.Quit}})
}

func (s *screen) try(err error) {
	s.refusal = err
	s.refresh()
}

func (s *screen) refresh() {
	before := s.view
	s.view = s.connection.View()
	if s.view.Game != before.Game {
		s.openTable()
	}
	if s.view.Code != before.Code {
		s.closeInvitation() // The seat has moved.
	}
	switch {
	case s.view.Who == nil:
		s.who = nil
	case s.who == nil:
		s.who = s.askWho()
	}
	if s.who == nil && s.name == nil && s.mustName() {
		s.askName(s.lobby.suggestSeat)
	}
	s.followRequests(before.Requests)
	s.said.follow(s.env, s.view.Chat)
}

func (s *screen) mustName() bool { return s.view.Name == "" && !s.view.Host }

// roomsTable reports whether this screen is the one that everybody looks at.
func (s *screen) roomsTable() bool {
	return s.view.Host && s.view.Seat == flow.Nobody && s.view.Game != nil
}

func (s *screen) openTable() {
	if !s.mustName() {
		s.name = nil
	}
	if s.invitation != nil && !s.invitation.personal() {
		s.closeInvitation()
	}
	hosting := &table.Hosting{Note: s.seatNote, Asked: s.ring, RematchAsked: func() flow.Seats { return s.view.Rematch }}
	usual := table.New(s.env, s.view.Game, table.Options{Hosting: hosting, Rematch: func() { _ = s.connection.Rematch() }})
	if s.table = usual; s.roomsTable() {
		s.table = table.Room{Screen: usual}
	}
}

func (s *screen) ring() {
	if s.bell {
		s.env.Ring()
	}
}

func (s *screen) seatNote(at tichu.Seat) kit.Span {
	switch note := s.view.SeatNote(at); note.Tone {
	case seat.Plain:
		return kit.Span{}
	case seat.Bad:
		return kit.Alarm.Of(" " + s.env.Say(note.Message) + " ")
	default:
		return kit.Purple.Of(s.env.Say(note.Message))
	}
}

// sit takes a seat, after asking for a name if this screen has none that a player may have.
func (s *screen) sit(at tichu.Seat) error {
	keptForName := s.view.NamesFixed && s.view.Game == nil
	if _, unusable := record.ParseAnyName(s.view.Name); unusable != nil && !keptForName {
		s.askName(func() { s.try(s.connection.Sit(at)) })
		return nil
	}
	return s.connection.Sit(at)
}

func (s *screen) closeInvitation() { s.invitation = nil }

// front is who has come until that is known, then the lobby, then the table.
func (s *screen) front() kit.Screen {
	switch {
	case s.who != nil:
		return s.who
	case s.name != nil:
		return s.name
	case s.invitation != nil:
		return s.invitation
	case s.table == nil:
		return s.lobby
	}
	return s.table
}

// Page adds the chat, the invitation and the table's menu to the keys of what is in front.
func (s *screen) Page() kit.Page {
	page := s.front().Page()
	page.Help, page.Banner = "hosted", s.banner()
	if s.request != nil {
		page.Keys, page.Field = s.request.Page().Keys, nil
		return page
	}
	switch {
	case s.chat != nil:
		s.chat.bind(&page)
	case s.who == nil && s.name == nil && s.invitation == nil:
		if s.view.Name != "" {
			page.Keys = append(page.Keys, kit.Press("/").Does("host.chat", s.openChat))
		}
		page.Keys = append(page.Keys, inviteKey.Does("host.invite", func() { s.invitation = &invitation{screen: s, code: s.choices.Code} }))
	}
	// Esc comes last, so that it cancels a question first.
	page.Keys = slices.Concat(s.requestKeys(), page.Keys, []kit.Binding{kit.Esc.Does("key.menu", func() { s.env.Open(&menu{screen: s}) })})
	return page
}

// Draw draws what is in front, and over it the chat and a request.
func (s *screen) Draw(c kit.Canvas) {
	s.front().Draw(c)
	if s.chat != nil {
		s.chat.draw(c, s.view.Chat)
	}
	if s.request != nil {
		c.OnClick(func() {})
		s.request.Draw(c)
	}
}

func (s *screen) openChat() {
	s.chat = &chat{env: s.env, line: kit.NewInput(""), say: s.connection.Say, close: func() { s.chat = nil }}
}
