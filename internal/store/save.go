package store

import (
	"bytes"
	"crypto/rand"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"syscall"
	"time"

	"tichu-bowl/internal/message"
	"tichu-bowl/internal/text"

	"github.com/gofrs/flock"
)

// ErrInUse says that another window has the game open.
var ErrInUse = message.Err("file.in-use")

// Save is one game's file, claimed by this window until Close.
type Save struct {
	dir  SaveDir
	id   ID
	lock *flock.Flock
	// adopted is held until the first write.
	adopted *flock.Flock
	// onDisk is the last content written whole. After a failed write, torn is
	// set: the file may then hold some bytes more.
	onDisk []byte
	torn   bool
	// attempted is the content of the last write that failed.
	attempted []byte
	closed    bool
	listed    *bool // whether the dir lists the game as unfinished, once told
	// keptAside is where the last version that another program wrote was put.
	keptAside atomic.Pointer[string]
}

// New names a new game. Nothing is written until its first Write.
func (s SaveDir) New(now time.Time) *Save {
	return &Save{dir: s, id: newID(now, strings.ToLower(rand.Text()[:8]))}
}

// Adopt is New for a game from elsewhere, which the suffix stands for. It refuses
// one that another window has adopted, even if that has not written it yet.
func (s SaveDir) Adopt(now time.Time, suffix string) (*Save, error) {
	lock, err := s.Folder.claim(string(s.Kind) + "/" + suffix)
	if errors.Is(err, ErrInUse) {
		return nil, err
	}
	// The first write says what else is wrong with the folder.
	return &Save{dir: s, id: newID(now, suffix), adopted: lock}, nil
}

// Open claims a saved game and reads it. A folder that takes no lock, such as a
// read-only one, still opens its games.
func (s SaveDir) Open(id ID) (*Save, []byte, error) {
	lock, err := s.Folder.claim(s.name(id))
	if errors.Is(err, ErrInUse) {
		return nil, nil, err
	}
	data, err := s.Read(id)
	if err != nil {
		unlock(&lock)
		return nil, nil, In(s.Path(id), err)
	}
	return &Save{dir: s, id: id, lock: lock, onDisk: data}, data, nil
}

// ID returns the game's name on its dir.
func (s *Save) ID() ID { return s.id }

// Kind returns the kind of game.
func (s *Save) Kind() Kind { return s.dir.Kind }

// Path returns where the game is saved.
func (s *Save) Path() string { return s.dir.Path(s.id) }

// Write makes content the file's content, and returns once it is on disk.
func (s *Save) Write(content []byte, finished bool) error {
	if err := s.write(content, finished); err != nil {
		return &unsavedError{err, filepath.Base(s.Path()), content}
	}
	return nil
}

func (s *Save) write(content []byte, finished bool) error {
	if len(content) > s.dir.limit() {
		return In(s.Path(), message.Err("file.too-large-to-save", s.dir.limit()/text.MiB))
	}
	if err := s.Secure(); err != nil {
		return err
	}
	intact, err := s.inspect(content)
	if err != nil {
		return err
	}
	if !intact || !s.dir.Folder.Has(s.dir.recentFile()) {
		s.listed = nil
	}
	// Listed before it is written, a game cannot be on disk and missing from the menu.
	if !finished {
		s.list(true)
	}
	if err := s.put(content, intact); err != nil {
		s.torn = true
		s.attempted = content
		return err
	}
	s.onDisk, s.torn = content, false
	s.list(!finished)
	unlock(&s.adopted)
	if s.closed {
		s.Abandon()
	}
	return nil
}

// Secure makes sure that the game is this window's to write. A lock that was
// never taken, or went with its folder, is taken now, unless someone has played
// on meanwhile.
func (s *Save) Secure() (err error) {
	if s.holdsLock() {
		return nil
	}
	unlock(&s.lock)
	s.listed = nil
	if s.lock, err = s.dir.Folder.claim(s.dir.name(s.id)); err != nil {
		return err
	}
	data, err := s.dir.Read(s.id)
	if errors.Is(err, fs.ErrNotExist) || err == nil && bytes.Equal(data, s.onDisk) {
		return nil
	}
	s.Abandon()
	if err != nil {
		return err
	}
	return message.Err("file.changed")
}

// holdsLock says that the locked file is still the one that other windows would try.
func (s *Save) holdsLock() bool {
	if s.lock == nil {
		return false
	}
	held, heldErr := s.lock.Stat()
	named, namedErr := os.Stat(s.lock.Path())
	return heldErr == nil && namedErr == nil && os.SameFile(held, named)
}

// put appends where it can, since that costs one sync and a rewrite costs two.
func (s *Save) put(content []byte, intact bool) error {
	if added, grows := bytes.CutPrefix(content, s.onDisk); grows && intact {
		return extend(s.Path(), int64(len(s.onDisk)), added)
	}
	return replace(s.Path(), content)
}

// inspect says whether the file is as it was last written. Editors and sync tools ignore
// the lock, so a version of theirs is kept aside before it is overwritten.
func (s *Save) inspect(content []byte) (intact bool, err error) {
	data, err := s.dir.Read(s.id)
	switch {
	case errors.Is(err, fs.ErrNotExist), errors.Is(err, syscall.ENOTDIR):
		return false, nil
	case err != nil:
		return false, In(s.Path(), err)
	case bytes.Equal(data, s.onDisk):
		return !s.torn && len(data) > 0, nil
	case bytes.HasPrefix(content, data), s.torn && bytes.HasPrefix(s.attempted, data):
		return false, nil
	}
	kept, err := s.dir.Keep(s.id, data)
	if err != nil {
		s.torn = true
		return false, err
	}
	s.keptAside.Store(&kept)
	return false, nil
}

// KeptAside returns where a version that another program wrote was kept, or "". Any
// goroutine may ask.
func (s *Save) KeptAside() string {
	if kept := s.keptAside.Load(); kept != nil {
		return *kept
	}
	return ""
}

func (s *Save) list(unfinished bool) {
	if (s.listed == nil || *s.listed != unfinished) && s.dir.noteRecent(s.id, unfinished) {
		s.listed = &unfinished
	}
}

// Close lets other windows open the game. One whose last write failed stays
// claimed until saving catches up.
func (s *Save) Close() {
	s.closed = true
	if !s.torn {
		s.Abandon()
	}
}

// Abandon is Close for a game that need not be saved any more.
func (s *Save) Abandon() {
	unlock(&s.lock)
	unlock(&s.adopted)
}

func unlock(lock **flock.Flock) {
	if *lock != nil {
		_ = (*lock).Unlock()
		*lock = nil
	}
}

// Keep stores the game as it was last written, before a change that drops some of it.
func (s *Save) Keep() (string, error) { return s.dir.Keep(s.id, s.onDisk) }

// Written reports whether the game is on disk.
func (s *Save) Written() bool { return len(s.onDisk) > 0 }
