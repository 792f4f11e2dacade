package host

import (
	"slices"
	"strconv"
	"strings"

	"tichu-bowl/internal/message"
	"tichu-bowl/internal/text"
	"tichu-bowl/internal/tichu/flow"
	"tichu-bowl/internal/tichu/record"
)

// Join lets somebody in, in place of their connection before. If the table ends
// the new one, it calls ended under its lock.
func (t *Table) Join(who Identity, ended func(why error)) (*Connection, error) {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	proven := t.proven(who)
	m := whichOf(proven, who)
	switch {
	case t.closed:
		return nil, ErrClosed
	case !who.Local && !t.admits(who.Code):
		return nil, message.Err("host.wrong-code")
	case who.Resuming && m != nil && m.connection != nil:
		return nil, ErrReplaced
	}
	c := &Connection{table: t, came: who, changed: make(chan struct{}, 1), ended: ended}
	c.member = &member{Local: who.Local, Code: newCode(personalSyllables), connection: c}
	t.connections = append(t.connections, c)
	c.commit(func() {
		switch {
		case m != nil:
			c.become(m)
		case len(proven) > 0:
			c.mayBe = proven
		}
		c.arrive()
	})
	return c, nil
}

// whichOf returns the member that an identity is beyond doubt, or nil.
func whichOf(proven []*member, who Identity) *member {
	if len(proven) == 1 && (who.Name == "" || proven[0].Name == "" || sameCode(who.Code, proven[0].Code)) {
		return proven[0]
	}
	for _, m := range proven {
		if who.Name != "" && strings.EqualFold(m.Name, text.CleanName(strings.TrimSpace(who.Name))) {
			return m
		}
	}
	return nil
}

// become makes the connection a member's, in place of their connection before. The host's
// own screen is never ended: it stays, without the seat.
func (c *Connection) become(m *member) {
	if old := m.connection; old != nil && m.Local && !c.came.Local {
		old.member = &member{Local: true, Code: newCode(personalSyllables), connection: old}
	} else if old != nil {
		old.end(ErrReplaced)
	}
	m.WasLocal, m.Local = (m.WasLocal || m.Local) && !c.came.Local, c.came.Local
	c.member.connection = nil
	m.connection, c.member = c, m
	c.mayBe, c.claim, c.asking, c.notice = nil, nil, false, nil
	m.take(c.came)
	if m.Code == "" {
		m.Code = newCode(personalSyllables)
	}
	if s := c.table.seatOf(m); s != flow.Nobody {
		c.table.seats[s].standIn = false
	}
}

// arrive gives a newcomer the name that they came with. One whose name is taken watches
// under that name and a number.
func (c *Connection) arrive() {
	if c.mayBe != nil {
		return
	}
	c.member.take(c.came)
	if c.member.Name != "" || c.came.Name == "" {
		return
	}
	name, err := record.ParseAnyName(c.came.Name)
	if err == nil {
		err = c.rename(name)
		c.numberName(name)
	}
	c.notice = err
}

func (c *Connection) numberName(name string) {
	for number := 2; c.member.Name == ""; number++ {
		if numbered := name + strconv.Itoa(number); c.table.namedBy(numbered, nil) == nil {
			c.member.Name = numbered
		}
	}
}

// Identify answers View.Who: one of the names, or any other for somebody else.
func (c *Connection) Identify(name string) error {
	return c.change(func(t *Table) error {
		if c.mayBe == nil {
			return errNotAllowed
		}
		at := slices.IndexFunc(c.mayBe, func(m *member) bool { return m.Name == name && slices.Contains(t.members(), m) })
		if at >= 0 {
			c.become(c.mayBe[at])
		} else {
			c.mayBe, c.came.Name = nil, name
		}
		c.arrive()
		return nil
	})
}

// Rename gives somebody who has no seat a name, and the seat that is kept for it. In the
// lobby of a new game, a player may change theirs.
func (c *Connection) Rename(typed string) error {
	name, err := record.ParseAnyName(typed)
	if err != nil {
		return err
	}
	return c.change(func(t *Table) error {
		if s := t.seatOf(c.member); s != flow.Nobody && t.room == nil && !t.namesFixed {
			if t.namedBy(name, c.member) != nil || t.seatsNamed(name)&^flow.Only(s) != 0 {
				return message.Err("host.name-taken", name)
			}
			c.member.Name, t.seats[s].name = name, name
			return nil
		}
		if t.seatOf(c.member) != flow.Nobody || c.mayBe != nil || t.where(func(s seat) bool { return s.latecomer == c.member }) != 0 {
			return errNotAllowed
		}
		c.notice = nil
		return c.rename(name)
	})
}

func (t *Table) namedBy(name string, except *member) *member {
	return t.find(func(m *member) bool { return m != except && strings.EqualFold(m.Name, name) })
}

func (c *Connection) rename(name string) error {
	t := c.table
	c.claim, c.asking = nil, false
	if s := t.keptFor(name); s != flow.Nobody {
		c.member.Name, t.seats[s].owner, t.seats[s].standIn = t.seats[s].name, c.member, false
		return nil
	}
	other := t.namedBy(name, c.member)
	if other != nil && t.seatClaimed(other) != flow.Nobody {
		c.claim = other
	}
	if other != nil || t.seatsNamed(name) != 0 {
		return message.Err("host.name-taken", name)
	}
	c.member.Name = name
	return nil
}
