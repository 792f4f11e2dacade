package room

import (
	"time"

	"tichu-bowl/internal/message"
	"tichu-bowl/internal/tichu/flow"
	"tichu-bowl/internal/tichu/record"
	"tichu-bowl/tichu"
)

// spectatorLag lets the players' screens be drawn first.
const spectatorLag = 25 * time.Millisecond

// errUnaimed keeps the check for a stale play from being turned off.
var errUnaimed = message.Err("room.unaimed")

// Hosted makes a room one in which everyone has a screen of their own. Nobody can
// then pause it, take a move back or hurry a trick.
type Hosted struct {
	Hints bool
	// BombWait is how long a trick lies before it is taken.
	BombWait time.Duration
	// TurnTime, unless it is zero, is how long a person may take to answer.
	TurnTime time.Duration
	// RoundOver, if set, is called on a goroutine of its own when a round has ended.
	RoundOver func()
}

// hosting is what only a hosted room keeps.
type hosting struct {
	// begun is set once a player has come, so that a game does not go on by itself after a restart.
	begun bool
	// standIns are computer players in people's seats, and substitutes other people.
	standIns    record.Computers
	substitutes flow.Seats
	// ready have asked for the next round.
	ready flow.Seats
	clock *clock
	// lagging is set while spectators have a signal coming.
	lagging bool
	// lastPlay is when cards were last played.
	lastPlay time.Time
}

// clock is the time allowed for one question.
type clock struct {
	question flow.Question
	moment   flow.Moment
	// left counts down by the second.
	left time.Duration
}

func (r *Room) hosted() bool { return r.options.Hosted != nil }

// SetStandIns says which people's seats computer players play for now, and which
// other people do. Their rounds are marked in the record.
func (r *Room) SetStandIns(computers record.Computers, substitutes flow.Seats) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	r.substitutes = substitutes
	if r.standIns != computers {
		r.standIns = computers
		r.advance(nil)
	}
}

// SeatPerson gives a computer player's seat to a person, and reports whether it has: it
// does so only between rounds. The rounds so far become a stand-in's.
func (r *Room) SeatPerson(seat tichu.Seat, name string) bool {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	if r.closed || r.game.Asked().Question != flow.NextRound {
		return false
	}
	r.game.Record().SeatPerson(seat, name)
	r.advance(nil)
	return true
}

// noteHosted follows each command that is carried out.
func (r *Room) noteHosted(command flow.Command) {
	if isPlay(command) {
		r.lastPlay = time.Now()
	}
	if r.hosted() && r.options.Hosted.RoundOver != nil && r.game.Asked().Question == flow.NextRound {
		go r.options.Hosted.RoundOver()
	}
}

func (r *Room) standInSeats() flow.Seats {
	return flow.Where(func(seat tichu.Seat) bool { return r.standIns[seat] != "" })
}

func (r *Room) markStandIn(command flow.Command) {
	switch command.(type) {
	case flow.Act, flow.CallSmall:
		for seat := range (command.Speakers() & (r.standInSeats() | r.substitutes)).All() {
			r.game.Record().MarkStandIn(seat)
		}
	}
}

// doHosted is Do where one player does not speak for the table.
func (c *Client) doHosted(command flow.Command) error {
	r := c.room
	switch command := command.(type) {
	case flow.Act:
		if command.Aim == (flow.Aim{}) && (command.Verb == tichu.Play || command.Verb == tichu.Pass) {
			return errUnaimed
		}
	case flow.PassAhead:
		if command.Aim == (flow.Aim{}) && command.On {
			return errUnaimed
		}
	case flow.TakeBack:
		return flow.ErrNotAsked
	case flow.Proceed:
		if command.Question == flow.LastBomb {
			return flow.ErrNotAsked
		}
	case flow.Deal:
		if r.game.Asked().Question != flow.NextRound {
			return flow.ErrNotAsked
		}
		r.ready |= c.seats
		return nil
	}
	if err := c.confirm(command); err != nil {
		return err
	}
	return r.apply(command)
}

// hostedDue returns the command that the clock, or everyone being ready, has made due.
func (r *Room) hostedDue() (flow.Command, bool) {
	switch asked := r.game.Asked(); {
	case asked.Question == flow.LastBomb && asked.Seats&r.game.People() != 0 && r.timeIsUp():
		return flow.Proceed(asked), true
	case asked.Question == flow.NextRound && r.ready != 0 && (r.unready() == 0 || r.timeIsUp()):
		r.ready = 0
		return flow.Deal{}, true
	}
	return nil, false
}

func (r *Room) unready() flow.Seats { return r.game.People() &^ r.standInSeats() &^ r.ready }

func (r *Room) clockIsForNow() bool {
	return r.clock != nil && r.clock.question == r.game.Asked().Question && r.clock.moment == r.game.Moment()
}

func (r *Room) timeIsUp() bool { return r.clockIsForNow() && r.clock.left <= 0 }

// startClock times a new question. Calls, refusals and people coming and going
// leave a running clock alone.
func (r *Room) startClock() {
	if !r.hosted() || !r.begun || r.clockIsForNow() {
		return
	}
	asked, allowed := r.game.Asked(), r.options.Hosted.TurnTime
	switch {
	case asked.Question == flow.LastBomb:
		allowed = r.options.Hosted.BombWait
	case asked.Seats&r.game.People() == 0 && r.ready == 0:
		allowed = 0
	}
	r.clock = nil
	if allowed > 0 {
		r.clock = &clock{asked.Question, r.game.Moment(), allowed}
		r.tick(r.clock)
	}
}

func (r *Room) tick(c *clock) {
	step := min(c.left, time.Second)
	r.later(step, func() {
		if r.clock != c || r.closed {
			return
		}
		c.left -= step
		if c.left <= 0 {
			r.advance(nil)
			return
		}
		r.tick(c)
		r.signal(nil)
	})
}

func (r *Room) secondsLeft() int {
	if !r.clockIsForNow() {
		return 0
	}
	return int((r.clock.left + time.Second - 1) / time.Second)
}

func (r *Room) signalSpectators() {
	if r.lagging {
		return
	}
	r.lagging = true
	r.later(spectatorLag, func() {
		r.lagging = false
		for client := range r.clients {
			if client.seats == 0 {
				client.signal()
			}
		}
	})
}
