package room

import (
	"context"
	"time"

	"tichu-bowl/internal/message"
	"tichu-bowl/internal/tichu/bot/coach"
	"tichu-bowl/internal/tichu/flow"
	"tichu-bowl/tichu"
)

// ErrNotYourSeat refuses a client that speaks for a seat that it does not hold.
var ErrNotYourSeat = message.Err("room.not-your-seat")

// Client is one screen's place in a room. It sees and plays only its own seats.
type Client struct {
	room     *Room
	seats    flow.Seats
	changed  chan struct{}
	paused   bool
	warned   warning
	warnedAt time.Time
}

// Snapshot is a game as a client sees it from one of its seats.
type Snapshot struct {
	flow.Snapshot
	// Own is the client's seats.
	Own flow.Seats
	// Script is how far a scripted game is.
	Script Progress
	// Hosted says that everyone has a screen of their own.
	Hosted bool
	// SecondsLeft is on the clock, or 0 if none runs.
	SecondsLeft int
	// Unready have yet to ask for the next round.
	Unready flow.Seats
}

// Join adds a client that holds some people's seats or, with none, watches.
func (r *Room) Join(seats flow.Seats) *Client {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	c := &Client{room: r, seats: seats & r.game.People(), changed: make(chan struct{}, 1)}
	r.clients[c] = true
	if r.closed {
		c.leave()
	} else if r.hosted() && c.seats != 0 && !r.begun {
		r.begun = true
		r.advance(c)
	}
	return c
}

// Changed is signalled when anyone else has changed the game, and closed once the
// client has left. Signals do not pile up, so a client need never read them.
func (c *Client) Changed() <-chan struct{} { return c.changed }

func (c *Client) signal() {
	select {
	case c.changed <- struct{}{}:
	default:
	}
}

// Leave takes the client out of the room.
func (c *Client) Leave() {
	c.room.mutex.Lock()
	defer c.room.mutex.Unlock()
	c.leave()
	c.room.resume()
}

func (c *Client) leave() {
	if c.room.clients[c] {
		delete(c.room.clients, c)
		close(c.changed)
	}
}

// Do carries out a command and saves the game, or says why not and changes nothing.
func (c *Client) Do(command flow.Command) error {
	r := c.room
	r.mutex.Lock()
	defer r.mutex.Unlock()
	switch {
	case !r.clients[c]:
		return ErrClosed
	case command.Speakers()&^c.seats != 0, c.seats == 0 && r.game.People() != 0, command.Speakers() == 0 && !needsNoSeat(command):
		return ErrNotYourSeat
	}
	do := r.apply
	if r.hosted() {
		do = c.doHosted
	}
	if err := do(command); err != nil {
		return err
	}
	r.advance(c)
	return nil
}

// needsNoSeat tells the commands that may speak for nobody from those with a seat that there is not.
func needsNoSeat(command flow.Command) bool {
	callers, isCall := command.(flow.CallSmall)
	_, isDeal := command.(flow.Deal)
	return isDeal || isCall && len(callers) == 0
}

// Snapshot returns the game from one of the client's seats. From any other, it
// has only what is public.
func (c *Client) Snapshot(seat tichu.Seat) Snapshot {
	r := c.room
	r.mutex.Lock()
	defer r.mutex.Unlock()
	if !c.seats.Has(seat) {
		seat = flow.Nobody
	}
	s := Snapshot{Snapshot: r.game.Snapshot(seat), Own: c.seats, Script: r.scriptProgress()}
	s.Hints = r.hints()
	if r.hosted() {
		s.Hosted, s.SecondsLeft, s.Unready, s.MayTakeBack = true, r.secondsLeft(), r.unready(), flow.Nobody
	}
	return s
}

func (r *Room) hints() bool {
	if r.hosted() {
		return r.options.Hosted.Hints
	}
	return !r.game.Record().NoHints
}

// Replay returns the finished rounds.
func (c *Client) Replay() flow.Replay {
	c.room.mutex.Lock()
	defer c.room.mutex.Unlock()
	return flow.NewReplay(c.room.game.Record())
}

// Pause keeps the computer players from moving, or lets them go on.
func (c *Client) Pause(paused bool) {
	r := c.room
	r.mutex.Lock()
	defer r.mutex.Unlock()
	c.paused = paused && !r.hosted()
	if c.paused {
		r.stopThinking()
	}
	r.resume()
}

// Hurry speeds the computer players up until a person is next asked.
func (c *Client) Hurry() {
	r := c.room
	r.mutex.Lock()
	defer r.mutex.Unlock()
	if r.thinking != nil && !r.hurried && !r.hosted() {
		r.hurried = true
		r.askComputers()
	}
}

// Advise asks the coach about one of the client's seats. It takes a while, and
// holds nobody else up.
func (c *Client) Advise(ctx context.Context, seat tichu.Seat) (coach.Advice, error) {
	r := c.room
	r.mutex.Lock()
	game, looking := r.game.Record(), r.game.Asked().Question == flow.FirstLook
	allowed, adviser, round := c.seats.Has(seat) && r.hints(), coach.Coach{Names: game.Players}, Followed(game)
	r.mutex.Unlock()
	switch {
	case !allowed:
		return coach.Advice{}, ErrNotYourSeat
	case looking:
		return adviser.AdviseSmall(round.View(seat)), nil
	}
	return adviser.Advise(ctx, round.View(seat)), nil
}
