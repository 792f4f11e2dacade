package host

import (
	"slices"

	"tichu-bowl/internal/message"
	"tichu-bowl/internal/tichu/flow"
	"tichu-bowl/tichu"
)

// StandIn gives an absent player's seat to a computer player until they return.
// In the lobby it frees the seat.
func (c *Connection) StandIn(s tichu.Seat) error {
	return c.change(func(t *Table) error {
		switch {
		case !c.leads() || s >= tichu.Seats || t.seats[s].computer != "":
			return errNotAllowed
		case t.seats[s].present():
			return message.Err("host.not-away", t.seats[s].name)
		case t.room == nil:
			t.vacate(s)
		default:
			t.seats[s].standIn = true
		}
		return nil
	})
}

// GiveSeat gives an absent player's seat to a spectator, or any seat back to its
// first player. Only the host may, since it shows a hand.
func (c *Connection) GiveSeat(s tichu.Seat, watcher string) error {
	return c.change(func(t *Table) error {
		at := slices.IndexFunc(t.connections, func(other *Connection) bool { return other.member.Name == watcher })
		if !c.member.Local || t.room == nil || s >= tichu.Seats || t.seats[s].computer != "" || at < 0 || t.seatOf(t.connections[at].member) != flow.Nobody {
			return errNotAllowed
		}
		given, to := &t.seats[s], t.connections[at].member
		switch {
		case to == given.former:
			given.former = nil
		case given.present():
			return message.Err("host.not-away", given.name)
		case !given.held():
			given.former = &member{Name: given.name}
		case !given.substituted():
			given.former = given.owner
		}
		given.owner, given.standIn = to, false
		return nil
	})
}
