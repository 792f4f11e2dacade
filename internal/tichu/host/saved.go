package host

import (
	"cmp"
	"time"

	"tichu-bowl/internal/message"
	"tichu-bowl/internal/store"
	"tichu-bowl/internal/text"
	"tichu-bowl/tichu"
)

const seatsVersion = 1

// seatsFile stands beside a hosted game's record, so that the same lines bring
// everyone back to their seats.
type seatsFile struct {
	store.Versioned
	Choices
	Seats [tichu.Seats]savedSeat `json:"seats"`
}

type savedSeat struct {
	Owner   *member `json:"owner,omitempty"`
	Former  *member `json:"former,omitempty"`
	StandIn bool    `json:"stand_in,omitempty"`
}

func loadSeats(folder store.Folder, id store.ID) (seatsFile, error) {
	return store.Load[seatsFile](folder, folder.SaveDir(store.Tichu).Companion(id), seatsVersion)
}

// Remembered returns the choices with which a saved game was last hosted, or
// false if it never was.
func Remembered(folder store.Folder, id store.ID) (Choices, bool) {
	saved, _ := loadSeats(folder, id) // Open reports a damaged file.
	return saved.Choices, saved.Code != ""
}

func (t *Table) loadSeats() error {
	saved, err := loadSeats(t.around.Folder, t.file.ID())
	for s := range t.people().All() {
		seat := saved.Seats[s]
		t.seats[s].owner, t.seats[s].former, t.seats[s].standIn = seat.Owner, seat.Former, seat.StandIn
	}
	for _, m := range t.members() {
		m.Name = text.Safe(m.Name) // The file may have been edited.
	}
	return err
}

// savedSeats copies the members, so that a change to one shows.
func (t *Table) savedSeats() (saved [tichu.Seats]savedSeat) {
	copied := func(m *member) *member {
		if m == nil {
			return nil
		}
		plain := *m
		plain.connection = nil
		return &plain
	}
	for s, seat := range t.seats {
		saved[s] = savedSeat{copied(seat.owner), copied(seat.former), seat.standIn}
	}
	return saved
}

func (t *Table) saveSeats() {
	folder, seats := t.around.Folder, t.savedSeats()
	name := folder.SaveDir(store.Tichu).Companion(t.file.ID())
	t.writer.Save(name, func() error {
		return store.Edit(folder, name, seatsVersion, func(f *seatsFile) error {
			f.Choices, f.Seats = t.choices, seats
			return nil
		})
	})
}

func (t *Table) retryLater(delay time.Duration, retry func()) {
	time.AfterFunc(delay, func() {
		t.mutex.Lock()
		defer t.mutex.Unlock()
		if !t.closed {
			retry()
			t.signal()
		}
	})
}

// Unsaved returns why a game or its seats are failing to be saved, or nil.
func (t *Table) Unsaved() error {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	return t.unsaved()
}

func (t *Table) unsaved() error {
	if t.room == nil {
		return nil
	}
	return cmp.Or(t.room.Unsaved(), t.writer.Failure())
}

// Retry saves at once whatever failed to be saved.
func (t *Table) Retry() {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	t.retry()
}

func (t *Table) retry() {
	t.writer.Retry()
	if t.room != nil {
		t.room.Retry()
	}
}

// Warning returns what everyone at the table must be told, or nothing. It names no file.
func (c *Connection) Warning() message.Key {
	switch t := c.table; {
	case t.Unsaved() != nil:
		return "host.not-saved"
	case t.around.Now().Unix() < t.faultShownUntil.Load():
		return "host.computer-fault"
	}
	return ""
}

func (t *Table) computerFailed(trace string) {
	const shownFor = 10 * time.Second
	t.faultShownUntil.Store(t.around.Now().Add(shownFor).Unix())
	t.around.Notices.Fault("app.computer-fault", trace)
}
