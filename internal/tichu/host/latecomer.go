package host

import (
	"tichu-bowl/internal/message"
	"tichu-bowl/internal/tichu/flow"
	"tichu-bowl/internal/tichu/record"
	"tichu-bowl/tichu"
)

// sitLate books a computer player's seat from the next round on or, for Nobody, gives that up.
func (c *Connection) sitLate(s tichu.Seat) error {
	t := c.table
	if t.seatClaimed(c.member) != flow.Nobody {
		return errNotAllowed
	}
	if s != flow.Nobody {
		switch _, badName := record.ParseAnyName(c.member.Name); {
		case badName != nil:
			return message.Err("host.name-first")
		case t.seats[s].computer == "":
			return message.Err("host.seat-taken", t.seats[s].name)
		case t.booked(t.seats[s]) && t.seats[s].latecomer != c.member:
			return message.Err("host.seat-taken", t.seats[s].latecomer.Name)
		case t.seatsNamed(c.member.Name)&^flow.Only(s) != 0:
			return message.Err("host.name-taken", c.member.Name) // A computer player was given it.
		}
	}
	for other := range t.where(func(s seat) bool { return s.latecomer == c.member }).All() {
		t.seats[other].latecomer = nil
	}
	if s != flow.Nobody {
		t.seats[s].latecomer = c.member
	}
	return nil
}

// booked reports whether a seat has a latecomer who is here, and still watching.
func (t *Table) booked(s seat) bool {
	return s.latecomer != nil && s.latecomer.connection != nil && t.seatOf(s.latecomer) == flow.Nobody
}

// seatLatecomers gives each who is here their seat, if it takes them now.
func (t *Table) seatLatecomers(takes func(tichu.Seat, string) bool) (seated bool) {
	for s := range t.where(t.booked).All() {
		if m := t.seats[s].latecomer; takes(s, m.Name) {
			t.seats[s], seated = seat{name: m.Name, owner: m}, true
		}
	}
	return seated
}

// roundOver is called by the room, outside its lock.
func (t *Table) roundOver() {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	if t.where(t.booked) != 0 {
		t.changed()
	}
}
