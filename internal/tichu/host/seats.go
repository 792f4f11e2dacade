package host

import (
	"strings"

	"tichu-bowl/internal/message"
	"tichu-bowl/internal/tichu/flow"
	"tichu-bowl/internal/tichu/record"
	"tichu-bowl/tichu"
)

var errNotAllowed = message.Err("host.not-allowed")

type seat struct {
	// name is the one in the record.
	name     string
	computer record.Level
	// owner holds the seat, present or not. former is who held it first, once the
	// host has given it to someone else.
	owner, former *member
	// standIn says that a computer player plays until the owner returns.
	standIn bool
	// latecomer takes a computer player's seat once the round is over.
	latecomer *member
}

func (s seat) held() bool        { return s.owner != nil }
func (s seat) played() bool      { return s.held() || s.standIn }
func (s seat) present() bool     { return s.held() && s.owner.connection != nil }
func (s seat) substituted() bool { return s.former != nil }

// passToOwner names the seat, for a new game, after whoever has taken it over.
func (t *Table) passToOwner(s *seat) {
	if _, err := record.ParseAnyName(s.ownerName()); err == nil && s.substituted() && t.seatsNamed(s.owner.Name) == 0 {
		s.name, s.former = s.owner.Name, nil
	}
}

func (s seat) ownerName() string {
	if s.owner == nil {
		return ""
	}
	return s.owner.Name
}

func (t *Table) where(test func(seat) bool) flow.Seats {
	return flow.Where(func(s tichu.Seat) bool { return test(t.seats[s]) })
}

func (t *Table) people() flow.Seats { return t.where(func(s seat) bool { return s.computer == "" }) }

func (t *Table) seatOf(m *member) tichu.Seat {
	return t.where(func(s seat) bool { return s.owner == m }).Sole()
}

func (t *Table) seatsNamed(name string) flow.Seats {
	return t.where(func(s seat) bool { return strings.EqualFold(s.name, name) })
}

// keptFor returns the seat that waits for a name and has never been held, or Nobody.
func (t *Table) keptFor(name string) tichu.Seat {
	return t.where(func(s seat) bool { return !s.held() && s.computer == "" && strings.EqualFold(s.name, name) }).Sole()
}

// Sit takes a free seat in the lobby or, for Nobody, gives one's own up. During a
// game it books a computer player's seat, from the next round on.
func (c *Connection) Sit(s tichu.Seat) error {
	return c.change(func(t *Table) error {
		if s > flow.Nobody {
			return errNotAllowed
		} else if t.room != nil {
			return c.sitLate(s)
		}
		if s != flow.Nobody {
			if err := t.maySit(c.member, t.seats[s]); err != nil {
				return err
			}
		}
		t.vacate(t.seatOf(c.member))
		if s == flow.Nobody {
			return nil
		}
		c.claim, c.asking, c.notice = nil, false, nil
		if t.namesFixed {
			c.member.Name = t.seats[s].name
		}
		t.seats[s].owner, t.seats[s].name = c.member, c.member.Name
		return nil
	})
}

func (t *Table) maySit(m *member, s seat) error {
	switch _, badName := record.ParseAnyName(m.Name); {
	case s.held() && s.owner != m, s.computer != "":
		return message.Err("host.seat-taken", s.name)
	case t.namesFixed && !m.Local && !strings.EqualFold(m.Name, s.name):
		return message.Err("host.seat-kept", s.name)
	case !t.namesFixed && badName != nil:
		return message.Err("host.name-first")
	}
	return nil
}

func (t *Table) vacate(s tichu.Seat) {
	if s == flow.Nobody {
		return
	}
	t.seats[s].owner = nil
	if !t.namesFixed {
		t.seats[s].name = ""
	}
}

// leads reports whether a connection may start the game and call in a stand-in:
// the host's does or, if the host has no screen, that of any player.
func (c *Connection) leads() bool {
	return c.member.Local || c.table.around.Headless && c.table.seatOf(c.member) != flow.Nobody
}

// Start gives the free seats to computer players and starts the game. In a seat
// that is kept for a name, one stands in until its player comes.
func (c *Connection) Start() error {
	return c.change(func(t *Table) error {
		switch {
		case t.room != nil, !c.leads(), t.namesFixed && !c.member.Local:
			return errNotAllowed
		case t.where(seat.held) == 0:
			return message.Err("host.nobody-seated")
		}
		names := t.computerNames()
		for s := range (t.people() &^ t.where(seat.held)).All() {
			if t.namesFixed {
				t.seats[s].standIn = true
			} else {
				t.seats[s].name, t.seats[s].computer, names = names[0], t.choices.Level, names[1:]
			}
		}
		t.start()
		return nil
	})
}

// computerNames returns those that no seat has. A spectator's is a last resort.
func (t *Table) computerNames() []string {
	var free, watching []string
	for _, name := range t.around.ComputerNames {
		switch {
		case t.seatsNamed(name) != 0:
		case t.namedBy(name, nil) != nil:
			watching = append(watching, name)
		default:
			free = append(free, name)
		}
	}
	return append(free, watching...)
}

// Rematch asks for another game, which starts once every player who is in has asked.
func (c *Connection) Rematch() error {
	return c.change(func(t *Table) error {
		s := t.seatOf(c.member)
		if s == flow.Nobody || !t.gameOver() {
			return errNotAllowed
		}
		t.rematch |= flow.Only(s)
		return nil
	})
}
