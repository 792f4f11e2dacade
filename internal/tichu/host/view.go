package host

import (
	"slices"

	"tichu-bowl/internal/text"
	"tichu-bowl/internal/tichu/flow"
	"tichu-bowl/internal/tichu/record"
	"tichu-bowl/internal/tichu/room"
	"tichu-bowl/tichu"
)

// SeatView is a seat as everyone sees it.
type SeatView struct {
	// Name is empty for a free seat. Substitute is whoever has been given the seat.
	Name, Substitute string
	Computer         record.Level
	Held, Present    bool
	StandIn          bool
	// Latecomer takes this computer player's seat once the round is over.
	Latecomer string
}

// Request is a guest who asks to be let back in as a player.
type Request struct{ Guest, Player string }

// View is the table as one connection sees it. It holds nobody else's key or code.
type View struct {
	Seats    [tichu.Seats]SeatView
	Watchers []string
	Rules    tichu.Rules
	// NamesFixed says that the game starts by itself once its players are in.
	NamesFixed bool
	Chat       []ChatLine
	// Rematch is the seats that have asked for one.
	Rematch flow.Seats
	// Game is nil in the lobby.
	Game *room.Client

	// Name is empty until one is given, and Seat is Nobody for a spectator.
	Name string
	Seat tichu.Seat
	// Code is personal, and lets its holder in from anywhere. A guest who NeedsCode has no other way back.
	Code      string
	NeedsCode bool
	// Who, if set, asks which of these people has come. An empty name is somebody else.
	Who []string
	// Claim is the player whose seat this guest may ask for, or is Asking for.
	Claim  string
	Asking bool
	// Requests are for this connection to answer.
	Requests []Request
	// MovedHost is the name under which the host plays on a phone, at the host's own screen.
	MovedHost string
	// Host is set at the host's own screen. Leads allows Start and StandIn.
	Host, Leads bool
	// Notice is why the name that came with the connection was not used.
	Notice error
}

// View returns the table as it stands.
func (c *Connection) View() View {
	t := c.table
	t.mutex.Lock()
	defer t.mutex.Unlock()
	m := c.member
	v := View{
		NamesFixed: t.namesFixed, Chat: t.chat, Rematch: t.rematch, Game: c.client,
		Name: m.Name, Seat: t.seatOf(m), Code: m.Code, Host: m.Local, Leads: c.leads(), Notice: c.notice,
		NeedsCode: c.came.Key == "" && c.came.Phone == "" && !m.Local,
	}
	c.addClaims(&v)
	if t.room == nil {
		v.Rules = t.waiting.Rules
	}
	for s, seat := range t.seats {
		v.Seats[s] = SeatView{Name: seat.name, Computer: seat.computer, Held: seat.held(), Present: seat.present(), StandIn: seat.standIn}
		if t.booked(seat) {
			v.Seats[s].Latecomer = seat.latecomer.Name
		}
		if seat.substituted() {
			v.Seats[s].Substitute = seat.ownerName()
		}
	}
	for _, other := range t.connections {
		if other.member.Name != "" && t.seatOf(other.member) == flow.Nobody {
			v.Watchers = append(v.Watchers, other.member.Name)
		}
	}
	return v
}

func (c *Connection) addClaims(v *View) {
	t := c.table
	for _, m := range c.mayBe {
		v.Who = append(v.Who, m.Name)
	}
	if v.Who != nil {
		v.Who = append(slices.DeleteFunc(v.Who, func(name string) bool { return name == "" }), text.Excerpt(c.came.Name))
	}
	if t.seatClaimed(c.claim) != flow.Nobody && v.Seat == flow.Nobody {
		v.Claim, v.Asking = c.claim.Name, c.asking
	}
	for _, other := range t.connections {
		if c.decides(other) {
			v.Requests = append(v.Requests, Request{other.member.Name, other.claim.Name})
		}
	}
	if moved := c.movedHost(); moved != nil {
		v.MovedHost = moved.Name
	}
}

// FirstFree returns the first seat that can be taken, or Nobody.
func (v View) FirstFree() tichu.Seat {
	return flow.Where(func(s tichu.Seat) bool { return !v.Seats[s].Held && v.Seats[s].Computer == "" }).From(0)
}
