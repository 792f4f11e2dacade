package host

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"tichu-bowl/internal/message"
	"tichu-bowl/internal/tichu/flow"
	"tichu-bowl/internal/tichu/record"
	"tichu-bowl/internal/tichu/room"
	"tichu-bowl/tichu"
)

// Why a connection has been ended.
var (
	ErrClosed        = message.Err("host.closed")
	ErrClosedUnsaved = message.Err("host.closed-unsaved")
	ErrReplaced      = message.Err("host.replaced")
)

// member is a person whom the table knows. One who has no seat is forgotten on leaving.
type member struct {
	Name string `json:"name"`
	// Key is an SSH key's fingerprint. Code is the personal code of a guest who has none.
	Key  string `json:"key,omitempty"`
	Code string `json:"code,omitempty"`
	// Local marks the host's own screen.
	Local bool `json:"local,omitempty"`

	connection *Connection
}

// Identity is how somebody comes in.
type Identity struct {
	// User is a code, and after a plus a name.
	User string
	Key  string
	// Local is set for the host's own screen, which needs no code.
	Local bool
}

// Connection is one screen's place at the table.
type Connection struct {
	table   *Table
	member  *member
	changed chan struct{}
	// ended is told why the table has ended the connection.
	ended func(error)
	// client is in room, for clientSeat.
	client     *room.Client
	room       *room.Room
	clientSeat tichu.Seat
	chatted    []time.Time
	// notice is why the name that was given could not be used.
	notice error
}

func (t *Table) members() []*member {
	var all []*member
	for _, s := range t.seats {
		all = append(all, s.owner, s.former)
	}
	for _, c := range t.connections {
		all = append(all, c.member)
	}
	return slices.DeleteFunc(all, func(m *member) bool { return m == nil })
}

func (t *Table) find(test func(*member) bool) *member {
	members := t.members()
	if at := slices.IndexFunc(members, test); at >= 0 {
		return members[at]
	}
	return nil
}

// known returns the member that an identity proves itself to be, or nil. A name proves nothing.
func (t *Table) known(who Identity) *member {
	code, _, _ := strings.Cut(who.User, "+")
	if m := t.find(func(m *member) bool { return sameCode(code, m.Code) }); m != nil {
		return m
	}
	return t.find(func(m *member) bool { return who.Local && m.Local || who.Key != "" && m.Key == who.Key })
}

// Admits reports whether a user name starts with the table's code or a personal one.
func (t *Table) Admits(user string) bool {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	return t.admits(user)
}

func (t *Table) admits(user string) bool {
	code, _, _ := strings.Cut(user, "+")
	return sameCode(code, t.choices.Code) || t.known(Identity{User: user}) != nil
}

// Holds reports whether a guest holds a seat.
func (t *Table) Holds(user, key string) bool {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	m := t.known(Identity{User: user, Key: key})
	return m != nil && t.seatOf(m) != flow.Nobody
}

// Join lets somebody in, in place of their connection before. If the table ends
// the new one, it calls ended under its lock.
func (t *Table) Join(who Identity, ended func(why error)) (*Connection, error) {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	switch {
	case t.closed:
		return nil, ErrClosed
	case !who.Local && !t.admits(who.User):
		return nil, message.Err("host.wrong-code")
	}
	m := t.known(who)
	if m == nil {
		m = &member{Key: who.Key, Local: who.Local}
		if who.Key == "" && !who.Local {
			m.Code = newCode(personalSyllables)
		}
	} else if m.connection != nil {
		m.connection.end(ErrReplaced)
	}
	c := &Connection{table: t, member: m, changed: make(chan struct{}, 1), ended: ended}
	m.connection, t.connections = c, append(t.connections, c)
	c.commit(func() {
		if _, name, named := strings.Cut(who.User, "+"); named && m.Name == "" {
			c.notice = c.arriveAs(name)
		}
		if s := t.seatOf(m); s != flow.Nobody {
			t.seats[s].standIn = false
		}
	})
	return c, nil
}

// arriveAs lets a guest whose name is taken watch under that name and a number.
func (c *Connection) arriveAs(typed string) error {
	name, err := record.ParseName(typed)
	if err != nil {
		return err
	}
	err = c.rename(name)
	for number := 2; c.member.Name == ""; number++ {
		_ = c.rename(name + strconv.Itoa(number))
	}
	return err
}

// Rename gives somebody who has no seat a name, and the seat that is kept for it.
func (c *Connection) Rename(typed string) error {
	name, err := record.ParseName(typed)
	if err != nil {
		return err
	}
	return c.change(func(t *Table) error {
		if t.seatOf(c.member) != flow.Nobody {
			return errNotAllowed
		}
		return c.rename(name)
	})
}

func (c *Connection) rename(name string) error {
	t := c.table
	if s := t.keptFor(name); s != flow.Nobody {
		c.member.Name, t.seats[s].owner, t.seats[s].standIn = t.seats[s].name, c.member, false
		return nil
	}
	bySeat := t.where(func(s seat) bool { return strings.EqualFold(s.name, name) }) != 0
	if bySeat || t.find(func(m *member) bool { return m != c.member && strings.EqualFold(m.Name, name) }) != nil {
		return message.Err("host.name-taken", name)
	}
	c.member.Name = name
	return nil
}

// change makes a change for a connection that is still in, or says why not.
func (c *Connection) change(do func(*Table) error) (err error) {
	c.table.mutex.Lock()
	defer c.table.mutex.Unlock()
	if c.member.connection != c {
		return ErrClosed
	}
	c.commit(func() { err = do(c.table) })
	return err
}

// commit saves whatever a change does to the seats, and then shows it.
func (c *Connection) commit(change func()) {
	t := c.table
	before := t.seats
	change()
	if t.seats != before && t.room != nil {
		t.saveSeats()
	}
	t.changed()
}

// Changed is signalled when the View has changed, and closed once the connection has ended.
func (c *Connection) Changed() <-chan struct{} { return c.changed }

func (c *Connection) signal() {
	select {
	case c.changed <- struct{}{}:
	default:
	}
}

// joinRoom keeps the client for as long as the room and the seat are the same.
func (c *Connection) joinRoom() {
	t := c.table
	if s := t.seatOf(c.member); c.room != t.room || c.clientSeat != s {
		if c.client != nil {
			c.client.Leave()
		}
		c.client, c.room, c.clientSeat = t.room.Join(flow.Only(s)), t.room, s
	}
}

// Leave ends the connection. Its seat is kept.
func (c *Connection) Leave() {
	c.table.mutex.Lock()
	defer c.table.mutex.Unlock()
	if c.member.connection == c {
		c.end(nil)
		c.table.changed()
	}
}

func (c *Connection) end(why error) {
	c.member.connection = nil
	c.table.connections = slices.DeleteFunc(c.table.connections, func(other *Connection) bool { return other == c })
	if c.client != nil {
		c.client.Leave()
	}
	close(c.changed)
	if why != nil {
		c.ended(why)
	}
}
