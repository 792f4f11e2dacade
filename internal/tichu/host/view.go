package host

import (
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
}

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
	// Code is the personal code to come back with, for a guest without a key.
	Code string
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
	}
	if t.room == nil {
		v.Rules = t.waiting.Rules
	}
	for s, seat := range t.seats {
		v.Seats[s] = SeatView{Name: seat.name, Computer: seat.computer, Held: seat.held(), Present: seat.present(), StandIn: seat.standIn}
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

// FirstFree returns the first seat that can be taken, or Nobody.
func (v View) FirstFree() tichu.Seat {
	return flow.Where(func(s tichu.Seat) bool { return !v.Seats[s].Held && v.Seats[s].Computer == "" }).From(0)
}
