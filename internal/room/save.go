package room

import (
	"bytes"
	"time"

	"tichu-bowl/tichu"
)

const retryEvery = 2 * time.Second

// File is where a game is saved. The room calls it under its lock.
type File interface {
	// Write returns once the content is on disk.
	Write(content []byte, finished bool) error
	Close()
	Abandon()
}

// save is the record as it was last handed to the file.
type save struct {
	content  []byte
	err      error
	retrying bool
}

func (r *Room) saveChanges() {
	if r.options.File == nil {
		return
	}
	if content := r.game.Record().Bytes(); !bytes.Equal(content, r.save.content) {
		r.save.content = content
		r.write()
	}
}

// write saves the game. If that fails, play goes on and it is tried again.
func (r *Room) write() {
	r.save.err = r.options.File.Write(r.save.content, r.game.Record().Outcome() != tichu.Unfinished)
	if r.save.err == nil || r.save.retrying {
		return
	}
	r.save.retrying = true
	r.later(retryEvery, func() {
		r.save.retrying = false
		r.retry()
	})
}

func (r *Room) retry() {
	if r.save.err == nil {
		return
	}
	r.write()
	if r.save.err == nil {
		r.signal(nil)
	}
}

// Retry saves the game at once, if its last save failed.
func (r *Room) Retry() {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	r.retry()
}

// Unsaved returns why the game's last save failed, or nil.
func (r *Room) Unsaved() error {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	return r.save.err
}
