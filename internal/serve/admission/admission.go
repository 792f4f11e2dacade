// Package admission is what every way in to a table shares: the count of guests, and
// the slowing of wrong codes. It knows no protocol and no game.
package admission

import (
	"context"
	"net"
	"sync"
	"time"

	"tichu-bowl/internal/message"
)

// MostGuests is how many connections are let in at once.
const MostGuests = 64

// SpareForSeats is how many more are let in for those who hold a seat. Without a limit, one
// player's key or phone could bring in any number under other names.
const SpareForSeats = 16

// The refusals.
var (
	ErrWrongCode = message.Err("host.wrong-code")
	ErrFull      = message.Err("host.full", MostGuests)
)

// Guests counts a table's guests and its wrong codes.
type Guests struct {
	guessDelay time.Duration
	guesses    guesses
	mutex      sync.Mutex
	count      int
}

// New returns the Guests of a table. An address that has sent wrong codes waits for guessDelay.
func New(guessDelay time.Duration) *Guests { return &Guests{guessDelay: guessDelay} }

// CheckCode asks whether a peer's code is right, after any wait that the peer has earned.
func (g *Guests) CheckCode(ctx context.Context, peer string, right func() bool) error {
	address, _, _ := net.SplitHostPort(peer)
	if !g.guesses.wait(ctx, address, g.guessDelay) || !right() {
		g.guesses.note(address)
		return ErrWrongCode
	}
	return nil
}

// Admit counts a guest in, until leave is called. One who holds a seat gets in at a full table.
func (g *Guests) Admit(holdsSeat bool) (leave func(), err error) {
	g.mutex.Lock()
	defer g.mutex.Unlock()
	if g.count >= MostGuests && !holdsSeat || g.count >= MostGuests+SpareForSeats {
		return nil, ErrFull
	}
	g.count++
	return func() {
		g.mutex.Lock()
		defer g.mutex.Unlock()
		g.count--
	}, nil
}
