package host

import (
	"tichu-bowl/internal/message"
	"tichu-bowl/internal/tichu/flow"
	"tichu-bowl/tichu"
)

// seatClaimed returns the seat that a member holds, or held before it was given away.
func (t *Table) seatClaimed(m *member) tichu.Seat {
	return t.where(func(s seat) bool { return m != nil && (s.owner == m || s.former == m) }).Sole()
}

// AskForSeat asks to be let back in as the player of View.Claim.
func (c *Connection) AskForSeat() error {
	return c.change(func(t *Table) error {
		if t.seatClaimed(c.claim) == flow.Nobody || t.seatOf(c.member) != flow.Nobody {
			return errNotAllowed
		}
		c.numberName(c.claim.Name)
		c.asking, c.notice = true, nil
		return nil
	})
}

// decides reports whether a connection may answer another's request. A player who is here
// decides about their own seat, and only the host about one that has been given away.
func (c *Connection) decides(asker *Connection) bool {
	t, s := c.table, c.table.seatClaimed(asker.claim)
	switch {
	case !asker.asking || s == flow.Nobody || t.seatOf(asker.member) != flow.Nobody:
		return false
	case t.seats[s].owner != asker.claim:
		return c.member.Local || c.member.WasLocal
	case asker.claim.connection != nil:
		return c.member == asker.claim
	}
	return c.leads() || c.member.WasLocal
}

// Answer lets the guest of one of View.Requests have the seat as its own player, or refuses.
func (c *Connection) Answer(guest string, let bool) error {
	return c.change(func(t *Table) error {
		m := t.namedBy(guest, nil)
		if m == nil || m.connection == nil || !c.decides(m.connection) {
			return errNotAllowed
		}
		asker := m.connection
		if !let {
			asker.asking, asker.notice = false, message.Err("host.request-refused", asker.claim.Name)
			return nil
		}
		if s := &t.seats[t.seatClaimed(asker.claim)]; s.former == asker.claim {
			s.owner, s.former = s.former, nil
		}
		// Nothing that the lost phone or terminal holds opens the seat any longer.
		asker.claim.Code, asker.claim.Key, asker.claim.Phone = m.Code, "", ""
		asker.become(asker.claim)
		return nil
	})
}

// TakeSeatBack brings the seat that the host has moved to a phone back to the host's screen.
func (c *Connection) TakeSeatBack() error {
	return c.change(func(*Table) error {
		m := c.movedHost()
		if m == nil {
			return errNotAllowed
		}
		c.become(m)
		return nil
	})
}

func (c *Connection) movedHost() *member {
	t := c.table
	if !c.member.Local || t.seatOf(c.member) != flow.Nobody {
		return nil
	}
	return t.find(func(m *member) bool { return m.WasLocal && t.seatOf(m) != flow.Nobody })
}
