// Package hosted is the screens of a hosted table, for its host and its guests
// alike: the lobby, the chat and the table's menu, around the usual table. A
// guest's screen is handed its connection and nothing of the host's machine.
package hosted

import (
	"tichu-bowl/internal/serve"
	"tichu-bowl/internal/tichu/flow"
	"tichu-bowl/internal/tichu/host"
	"tichu-bowl/tichu"
	"tichu-bowl/tui/internal/kit"
	"tichu-bowl/tui/internal/tichu/table"
)

// screen is one connection's view of a table: the lobby, and then the game.
type screen struct {
	env        *kit.Env
	connection *host.Connection
	invitation serve.Invitation
	// ways are the menu's ways out, which differ for the host and a guest.
	ways []way

	view   host.View
	lobby  *lobby
	table  *table.Screen
	chat   *chat
	bell   bool
	notice error
}

func newScreen(env *kit.Env, connection *host.Connection, invitation serve.Invitation, ways []way) *screen {
	s := &screen{env: env, connection: connection, invitation: invitation, ways: ways}
	s.lobby = &lobby{env: env, view: &s.view, invitation: invitation, connection: connection, changed: s.refresh}
	s.refresh()
	s.notice = s.view.Notice
	s.lobby.suggestSeat()
	env.Watch(connection.Changed(), s.refresh)
	return s
}

// NewGuest returns a guest's first and only screen.
func NewGuest(env *kit.Env, connection *host.Connection, invitation serve.Invitation) kit.Screen {
	return newScreen(env, connection, invitation, []way{{"host.leave", "host.leave-note", env.Quit}})
}

func (s *screen) refresh() {
	before := s.view.Game
	s.view = s.connection.View()
	if s.view.Game == before {
		return
	}
	s.lobby.name = nil
	hosting := &table.Hosting{Note: s.seatNote, Asked: s.ring, RematchAsked: func() flow.Seats { return s.view.Rematch }}
	s.table = table.New(s.env, s.view.Game, table.Options{Hosting: hosting, Rematch: func() { _ = s.connection.Rematch() }})
}

func (s *screen) ring() {
	if s.bell {
		s.env.Ring()
	}
}

// seatNote says what is unusual about who plays a seat.
func (s *screen) seatNote(seat tichu.Seat) kit.Span {
	switch view := s.view.Seats[seat]; {
	case view.Computer != "":
	case view.StandIn:
		return kit.Purple.Of(s.env.T("host.stand-in"))
	case !view.Present:
		return kit.Alarm.Of(" " + s.env.T("host.away") + " ")
	case view.Substitute != "":
		return kit.Purple.Of("(" + view.Substitute + ")")
	}
	return kit.Span{}
}

// front is the name's form until there is a name, then the lobby, then the table.
func (s *screen) front() kit.Screen {
	switch {
	case s.view.Name == "" && !s.view.Host:
		return s.lobby.nameForm()
	case s.table == nil:
		return s.lobby
	}
	return s.table
}

// Page adds the chat and the table's menu to the keys of what is in front.
func (s *screen) Page() kit.Page {
	page := s.front().Page()
	page.Help, page.Banner = "hosted", s.banner()
	switch {
	case s.chat != nil:
		s.chat.bind(&page)
		return page
	case s.view.Name != "" && !s.lobby.naming():
		page.Keys = append(page.Keys, kit.Press("/").Does("host.chat", s.openChat))
	}
	// It comes last, so that Esc cancels a question first.
	page.Keys = append(page.Keys, kit.Esc.Does("key.menu", s.openMenu))
	return page
}

// banner is the latest line of the chat or, before there is one, what a guest must know.
func (s *screen) banner() kit.Line {
	switch lines, warning := s.view.Chat, s.connection.Warning(); {
	case warning != "":
		return kit.Line{kit.Alarm.Of(" " + s.env.T(warning) + " ")}
	case len(lines) > 0 && s.chat == nil:
		return chatLine(lines[len(lines)-1])
	case s.notice != nil && s.view.Seat == flow.Nobody && s.view.Name != "":
		return kit.Line{kit.Accent.Of(s.env.Error(s.notice))}
	case s.table == nil:
	case s.view.Seat == flow.Nobody:
		return kit.Line{kit.Muted.Of(s.env.T("host.watching"))}
	case s.view.NeedsCode:
		return kit.Line{kit.Muted.Of(s.env.T("host.come-back") + " "), kit.Plain.Of(s.invitation.Lines(s.view.Code)[0])}
	}
	return nil
}

// Draw draws what is in front, and the chat over its foot.
func (s *screen) Draw(c kit.Canvas) {
	s.front().Draw(c)
	if s.chat != nil {
		s.chat.draw(c, s.view.Chat)
	}
}

func (s *screen) openChat() {
	s.chat = &chat{env: s.env, line: kit.NewInput(""), say: s.connection.Say, close: func() { s.chat = nil }}
}

func (s *screen) openMenu() {
	s.env.Open(&menu{env: s.env, view: &s.view, connection: s.connection, invitation: s.invitation, bell: &s.bell, ways: s.ways})
}
