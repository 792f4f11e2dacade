// Package room owns one Tichu game while it is played: its flow, its save and its
// computer players, under one lock. Screens join it as clients, and it never
// waits for one. It knows no terminal, and no file but through Options.File.
package room

import (
	"context"
	"sync"
	"time"

	"tichu-bowl/internal/message"
	"tichu-bowl/internal/retry"
	"tichu-bowl/internal/tichu/flow"
	"tichu-bowl/internal/tichu/record"
	"tichu-bowl/tichu"
)

// ErrClosed refuses a command to a room that has been closed.
var ErrClosed = message.Err("room.closed")

// Options is what sets one kind of table apart from another.
type Options struct {
	Flow flow.Options
	// File is where the game is saved, or nil.
	File File
	// Pace is the time that each move of a computer player takes.
	Pace time.Duration
	// Hosted is set where everyone has a screen of their own.
	Hosted *Hosted
	// Script, if set, plays the computer players' seats and may veto a person.
	Script Script
	// Fault, if set, is given the trace of a computer player that has failed.
	Fault func(trace string)
	// Schedule runs work after a delay, on a goroutine of its own. If it is nil,
	// timers do.
	Schedule func(delay time.Duration, work func())
}

// Room is a game and those who are at it.
type Room struct {
	mutex   sync.Mutex
	options Options
	game    *flow.Flow
	clients map[*Client]bool
	// thinking is the computer players' move in hand, or nil.
	thinking *thinking
	// think is how a computer player answers.
	think func(computer, context.Context, flow.Question) (tichu.Action, bool)
	// hurried shortens the pace until a person is next asked.
	hurried bool
	// saved is the record as it was last handed to the writer.
	saved  []byte
	writer *retry.Writer
	closed bool
	hosting
}

// Open starts a game or goes on with one. The room takes the game over.
func Open(game *record.Game, options Options) (*Room, error) {
	if options.Schedule == nil {
		options.Schedule = func(delay time.Duration, work func()) { time.AfterFunc(delay, work) }
	}
	fresh := len(game.Rounds()) == 0
	started, err := flow.New(game, options.Flow)
	if err != nil {
		return nil, err
	}
	r := &Room{options: options, game: started, clients: map[*Client]bool{}, think: computer.answer}
	r.writer = retry.NewWriter(r.retryLater)
	r.mutex.Lock()
	defer r.mutex.Unlock()
	if !fresh {
		r.saved = game.Bytes() // A game that is only looked at is not written.
	}
	r.advance(nil)
	return r, nil
}

// later runs work under the lock after a delay.
func (r *Room) later(delay time.Duration, work func()) {
	r.options.Schedule(delay, func() {
		r.mutex.Lock()
		defer r.mutex.Unlock()
		work()
	})
}

// apply carries out a command, or says why not and changes nothing.
func (r *Room) apply(command flow.Command) error {
	if r.closed {
		return ErrClosed
	}
	if err := r.askScript(command); err != nil {
		return err
	}
	if err := r.game.Do(command); err != nil {
		return err
	}
	r.markStandIn(command)
	r.noteHosted(command)
	return nil
}

// advance follows a change: it does what needs no decision, saves, and only then
// tells the clients, but for the one that made the change.
func (r *Room) advance(by *Client) {
	for !r.scriptOver() {
		command, due := r.game.Due()
		if !due && r.hosted() {
			command, due = r.hostedDue()
		}
		if !due || isPlay(command) || r.apply(command) != nil {
			break
		}
	}
	r.saveChanges()
	r.startClock()
	r.askComputers()
	r.signal(by)
}

// isPlay tells a play that is made for a person, which takes its time like a computer player's.
func isPlay(command flow.Command) bool {
	act, isAct := command.(flow.Act)
	return isAct && act.Verb == tichu.Play
}

func (r *Room) signal(except *Client) {
	for client := range r.clients {
		if r.hosted() && client.seats == 0 {
			r.signalSpectators()
		} else if client != except {
			client.signal()
		}
	}
}

// SetPace changes the time that computer players take, from their next move on.
func (r *Room) SetPace(pace time.Duration) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	r.options.Pace = pace
}

// Header returns what was settled before the first deal.
func (r *Room) Header() record.Header {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	return r.game.Record().Header
}

// Public returns what everyone may know of the game.
func (r *Room) Public() flow.Public {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	return r.game.Snapshot(flow.Nobody).Public
}

// Close ends play and sends the clients away. A save that is failing is still tried.
func (r *Room) Close() {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	r.close()
	if r.options.File != nil {
		r.options.File.Close()
	}
}

// Abandon is Close for a game that need not be saved any more.
func (r *Room) Abandon() {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	r.close()
	r.writer.Forget(gameWrite)
	if r.options.File != nil {
		r.options.File.Abandon()
	}
}

func (r *Room) close() {
	r.closed = true
	r.stopThinking()
	for client := range r.clients {
		client.leave()
	}
}
