package store

import (
	"errors"
	"time"

	"github.com/gofrs/flock"
)

const batchLock = "import"

// Batch writes games that were played elsewhere, so the menu does not offer to
// continue them. A folder has one batch at a time.
type Batch struct {
	lock    *flock.Flock
	written map[SaveDir]bool
}

// Begin starts a batch. If another is under way, it calls waiting and then waits.
func (f Folder) Begin(waiting func()) (*Batch, error) {
	lock, err := f.claim(batchLock)
	if errors.Is(err, ErrInUse) {
		waiting()
		lock = f.lock(batchLock)
		err = lock.Lock()
	}
	return &Batch{lock, map[SaveDir]bool{}}, err
}

// Add writes a new game, wholly or not at all. Its ID is its start and the suffix.
func (b *Batch) Add(dir SaveDir, began time.Time, suffix string, content []byte) (ID, error) {
	id := newID(began, suffix)
	b.written[dir] = true
	return id, writeWhole(dir.Path(id), contentOf(content))
}

// Replace changes a saved game to what change makes of it, unless a window has it open.
func (b *Batch) Replace(dir SaveDir, id ID, change func(old []byte) ([]byte, error)) error {
	save, old, err := dir.Open(id)
	if err != nil {
		return err
	}
	defer save.Close()
	content, err := change(old)
	if err != nil {
		return err
	}
	return replace(dir.Path(id), content)
}

// End syncs the new games' folders, once for them all, and lets the next batch begin.
func (b *Batch) End() {
	for dir := range b.written {
		syncFolder(dir.Folder.Path(string(dir.Kind)))
	}
	_ = b.lock.Unlock()
}
