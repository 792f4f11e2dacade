package kit

import (
	"slices"
	"time"

	"tichu-bowl/internal/store"
)

const retryEvery = 2 * time.Second

type unsaved struct {
	name  string
	write func() error
	// err is nil until the write has been tried.
	err error
}

// Save writes something now. If that fails, play goes on under a warning and
// the latest write of that name is tried again until it works.
func (e *Env) Save(name string, write func() error) {
	e.Forget(name)
	if err := write(); err != nil {
		e.unsaved = append(e.unsaved, unsaved{name, write, err})
		e.retryLater()
	}
}

// SaveSoon is Save for what changes with every key: the latest write of that name
// is made within retryEvery, or when the program ends.
func (e *Env) SaveSoon(name string, write func() error) {
	if at := slices.IndexFunc(e.unsaved, func(u unsaved) bool { return u.name == name }); at >= 0 {
		e.unsaved[at].write = write
		return
	}
	e.unsaved = append(e.unsaved, unsaved{name: name, write: write})
	e.retryLater()
}

// Forget gives up on a write that has been failing.
func (e *Env) Forget(name string) {
	e.unsaved = slices.DeleteFunc(e.unsaved, func(u unsaved) bool { return u.name == name })
}

// Unsaved returns why a write is failing, or nil if none is.
func (e *Env) Unsaved() error {
	for _, u := range slices.Backward(e.unsaved) {
		if u.err != nil {
			return u.err
		}
	}
	return nil
}

// Retry tries every write that is waiting or has failed.
func (e *Env) Retry() {
	for _, u := range slices.Clone(e.unsaved) {
		e.Save(u.name, u.write)
	}
}

func (e *Env) retryLater() {
	if e.retrying {
		return
	}
	e.retrying = true
	sleep := e.Sleep
	e.Background(func() func() {
		sleep(retryEvery)
		return func() {
			e.retrying = false
			e.Retry()
		}
	})
}

// Remember changes the settings, here and on disk. Only that change is written,
// so another window's settings survive.
func (e *Env) Remember(name string, change func(*store.Settings)) {
	change(&e.Settings)
	e.Save("settings/"+name, func() error { return e.Data.ChangeSettings(change) })
}
