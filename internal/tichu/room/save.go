package room

import (
	"bytes"
	"time"

	"tichu-bowl/tichu"
)

// File is where a game is saved. The room calls it under its lock.
type File interface {
	// Write returns once the content is on disk.
	Write(content []byte, finished bool) error
	Close()
	Abandon()
}

const gameWrite = "game"

// saveChanges saves the game. If that fails, play goes on and it is tried again.
func (r *Room) saveChanges() {
	if r.options.File == nil {
		return
	}
	content, finished := r.game.Record().Bytes(), r.game.Record().Outcome() != tichu.Unfinished
	if !bytes.Equal(content, r.saved) {
		r.saved = content
		r.writer.Save(gameWrite, func() error { return r.options.File.Write(content, finished) })
	}
}

// retryLater tells the clients once saving has caught up.
func (r *Room) retryLater(delay time.Duration, retry func()) {
	r.later(delay, func() {
		if retry(); r.writer.Failure() == nil {
			r.signal(nil)
		}
	})
}

// Retry saves the game at once, if its last save failed.
func (r *Room) Retry() {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	r.writer.Retry()
}

// Unsaved returns why the game's last save failed, or nil.
func (r *Room) Unsaved() error {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	return r.writer.Failure()
}
