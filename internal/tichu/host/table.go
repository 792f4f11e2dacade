// Package host is a table that people join from their own terminals and phones: who is in,
// who holds which seat, the lobby, the chat and the rematch. The game itself is a
// room's. It knows no network and no screen.
package host

import (
	"cmp"
	"sync"
	"sync/atomic"
	"time"

	"tichu-bowl/internal/message"
	"tichu-bowl/internal/notice"
	"tichu-bowl/internal/retry"
	"tichu-bowl/internal/store"
	"tichu-bowl/internal/tichu/flow"
	"tichu-bowl/internal/tichu/record"
	"tichu-bowl/internal/tichu/room"
	"tichu-bowl/tichu"
)

// DefaultBombWait is how long a trick lies before it is taken, where bombs may come out of turn.
const DefaultBombWait = 3 * time.Second

// Choices are the host's, and are kept with the game.
type Choices struct {
	// Listen is the server's address.
	Listen string `json:"listen"`
	// Web is where the page is served, as the host gave it: an address, a port, "off", or
	// nothing. WebPort is the port that it got last time.
	Web     string `json:"web,omitempty"`
	WebPort int    `json:"web_port,omitempty"`
	// Code is made up if it is empty.
	Code string `json:"code"`
	// Level is that of the computer players who fill seats and stand in.
	Level record.Level `json:"level"`
	Hints bool         `json:"hints"`
	// TurnSeconds is 0 for no turn timer.
	TurnSeconds int           `json:"turn_seconds"`
	BombWait    time.Duration `json:"bomb_wait_ns"`
}

// Over returns the choices, with older ones where none was made.
func (c Choices) Over(old Choices) Choices {
	return Choices{
		Listen: cmp.Or(c.Listen, old.Listen), Web: cmp.Or(c.Web, old.Web), WebPort: cmp.Or(c.WebPort, old.WebPort),
		Code: cmp.Or(c.Code, old.Code), Level: cmp.Or(c.Level, old.Level),
		Hints: c.Hints || old.Hints, TurnSeconds: cmp.Or(c.TurnSeconds, old.TurnSeconds), BombWait: cmp.Or(c.BombWait, old.BombWait),
	}
}

// Plan is a table before it is opened.
type Plan struct {
	Choices
	// Game is the game to play. If its players have no names, guests pick the seats.
	Game *record.Game
	// File is the game's save, if it has one already.
	File *store.Save
}

// Surroundings is what a table needs of the program. The functions are called under its lock.
type Surroundings struct {
	Folder  store.Folder
	Notices *notice.Log
	Now     func() time.Time
	Seed    func() uint64
	Pace    time.Duration
	// ComputerNames has at least four.
	ComputerNames []string
	// Headless says that the host has no screen, so that the players start the game.
	Headless bool
}

// Table is a hosted table, from its lobby through any number of games.
type Table struct {
	mutex   sync.Mutex
	around  Surroundings
	choices Choices
	// waiting is the game that the lobby will start. After that there is a room.
	waiting *record.Game
	room    *room.Room
	file    *store.Save
	// namesFixed says that the seats are kept for the game's players.
	namesFixed bool
	seats      [tichu.Seats]seat
	// connections are in the order of their arrival.
	connections     []*Connection
	chat            []ChatLine
	rematch         flow.Seats
	writer          *retry.Writer
	faultShownUntil atomic.Int64
	closed          bool
}

// Open opens a table's lobby or, for a game that was hosted before, its room,
// with each seat kept for whoever held it.
func Open(plan Plan, around Surroundings) (*Table, error) {
	game := plan.Game
	t := &Table{around: around, choices: plan.Choices, waiting: game, file: plan.File, namesFixed: game.Players[0] != ""}
	t.writer = retry.NewWriter(t.retryLater)
	t.choices.Code = cmp.Or(plan.Code, newCode(tableSyllables))
	t.choices.Level, t.choices.BombWait = cmp.Or(plan.Level, record.Strong), cmp.Or(plan.BombWait, DefaultBombWait)
	for s := range tichu.Seats {
		t.seats[s] = seat{name: game.Players[s], computer: game.Computers[s]}
	}
	switch {
	case game.Outcome() != tichu.Unfinished:
		return nil, message.Err("host.finished")
	case t.people() == 0:
		return nil, message.Err("host.no-people")
	case t.file == nil:
		t.file = t.newFile()
	default:
		if err := t.loadSeats(); err != nil {
			return nil, err
		}
	}
	if t.namesFixed && t.people()&^t.where(seat.played) == 0 {
		t.start()
	}
	return t, nil
}

func (t *Table) newFile() *store.Save {
	return t.around.Folder.SaveDir(store.Tichu).New(t.around.Now())
}

// start opens the room. The seats are saved first, so that no saved game lacks them.
func (t *Table) start() {
	game := t.waiting
	for s, seat := range t.seats {
		game.Players[s], game.Computers[s] = seat.name, seat.computer
	}
	if game.Date.IsZero() {
		game.Date = t.around.Now()
	}
	t.waiting, t.rematch = nil, 0
	t.saveSeats()
	hosted := &room.Hosted{Hints: t.choices.Hints, BombWait: t.choices.BombWait, TurnTime: time.Duration(t.choices.TurnSeconds) * time.Second}
	hosted.RoundOver = t.roundOver
	order := flow.Options{AskAtOnce: true, OpenHands: true, Forcing: flow.SeenToBeForced}
	options := room.Options{Flow: order, File: t.file, Pace: t.around.Pace, Hosted: hosted, Fault: t.computerFailed}
	t.room, _ = room.Open(game, options) // An unfinished game can be dealt.
	t.seatEveryone()
}

// seatEveryone makes the room follow the seats: each connection's client, and who stands in.
func (t *Table) seatEveryone() {
	if t.room == nil {
		return
	}
	for _, c := range t.connections {
		c.joinRoom()
	}
	var standIns record.Computers
	for s, seat := range t.seats {
		if seat.standIn {
			standIns[s] = t.choices.Level
		}
	}
	t.room.SetStandIns(standIns, t.where(seat.substituted))
}

// changed follows any change to who is where.
func (t *Table) changed() {
	everyoneIn := t.people()&^t.where(seat.present) == 0
	switch {
	case t.closed:
	case t.room == nil && everyoneIn && (t.namesFixed || t.around.Headless):
		t.start()
	case t.rematch != 0 && t.where(seat.present)&^t.rematch == 0:
		t.startRematch()
	case t.room != nil && t.seatLatecomers(t.room.SeatPerson):
		t.saveSeats()
		t.seatEveryone()
	default:
		t.seatEveryone()
	}
	t.signal()
}

func (t *Table) signal() {
	for _, c := range t.connections {
		c.signal()
	}
}

func (t *Table) startRematch() {
	header := t.room.Header()
	header.Seed, header.Date, header.TakenBack = t.around.Seed(), t.around.Now(), false
	last := t.room
	last.Close()
	t.writer.Save(t.file.Path(), func() error {
		last.Retry()
		return last.Unsaved()
	})
	for s := range t.seats {
		t.passToOwner(&t.seats[s])
	}
	t.seatLatecomers(func(tichu.Seat, string) bool { return true })
	t.waiting, t.file = record.New(header), t.newFile()
	t.start()
}

// Choices returns the host's choices, with the code that was made up.
func (t *Table) Choices() Choices { return t.choices }

// File returns the save of the present game, which is not written while the lobby is open.
func (t *Table) File() *store.Save {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	return t.file
}

// Standing returns the present game's header and how it stands.
func (t *Table) Standing() (record.Header, tichu.Score, tichu.Outcome) {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	if t.room == nil {
		return t.waiting.Header, t.waiting.Total(), tichu.Unfinished
	}
	public := t.room.Public()
	return t.room.Header(), public.Total, public.Outcome
}

// Deserted reports whether the game is over and everyone has left.
func (t *Table) Deserted() bool {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	return len(t.connections) == 0 && t.gameOver()
}

func (t *Table) gameOver() bool { return t.room != nil && t.room.Public().Outcome != tichu.Unfinished }

// Close sends everyone away. The game and its seats stay saved.
func (t *Table) Close() {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	t.closed = true
	why := ErrClosed
	if t.retry(); t.unsaved() != nil {
		why = ErrClosedUnsaved
	}
	for len(t.connections) > 0 {
		t.connections[0].end(why)
	}
	if t.room != nil {
		t.room.Close()
	} else {
		t.file.Close()
	}
}
