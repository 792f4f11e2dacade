package host

import (
	"time"

	"tichu-bowl/internal/store"
	"tichu-bowl/internal/text"
	"tichu-bowl/tichu"
)

const (
	seatsVersion = 1
	retryEvery   = 2 * time.Second
)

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

func (t *Table) saveSeats() {
	folder, failing := t.around.Folder, t.seatsErr != nil
	t.seatsErr = store.Edit(folder, folder.SaveDir(store.Tichu).Companion(t.file.ID()), seatsVersion, func(f *seatsFile) error {
		f.Choices = t.choices
		for s, seat := range t.seats {
			f.Seats[s] = savedSeat{seat.owner, seat.former, seat.standIn}
		}
		return nil
	})
	if t.seatsErr != nil && !failing {
		time.AfterFunc(retryEvery, t.retrySeats)
	}
}

func (t *Table) retrySeats() {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	if t.seatsErr != nil && !t.closed {
		t.seatsErr = nil
		t.saveSeats()
		t.signal()
	}
}
