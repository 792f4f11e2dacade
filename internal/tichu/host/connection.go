package host

import (
	"reflect"
	"slices"
	"time"

	"tichu-bowl/internal/message"
	"tichu-bowl/internal/tichu/flow"
	"tichu-bowl/internal/tichu/room"
	"tichu-bowl/tichu"
)

// Why a connection has been ended.
var (
	ErrClosed        = message.Err("host.closed")
	ErrClosedUnsaved = message.Err("host.closed-unsaved")
	ErrReplaced      = message.Err("host.replaced")
)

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
	// came is how the connection came in.
	came Identity
	// mayBe are the people whose key it came with, until it has said which it is.
	mayBe []*member
	// claim is the seat holder whose name it gave, and asking says that it has asked to be let back in.
	claim  *member
	asking bool
	// notice is why the name that was given could not be used.
	notice error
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
	before := t.savedSeats()
	change()
	if t.room != nil && !reflect.DeepEqual(t.savedSeats(), before) {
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
