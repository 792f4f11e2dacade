// Package store keeps files in the data folder: atomic writes, locks and format
// versions. It does not know what a game is.
package store

import (
	"cmp"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"time"

	"github.com/adrg/xdg"
	"github.com/gofrs/flock"

	"tichu-bowl/internal/message"
	"tichu-bowl/internal/text"
)

const (
	folderMode = 0o700
	fileMode   = 0o600

	lockPatience = 10 * time.Second
	largestFile  = 1024 * text.MiB
)

// Folder is the data folder. It is made when the first file is written.
type Folder string

// DefaultFolder is the program's place in the platform's user data folder.
func DefaultFolder() Folder { return Folder(filepath.Join(xdg.DataHome, "tichu-bowl")) }

// Path returns where a file of the folder is.
func (f Folder) Path(name string) string { return filepath.Join(string(f), filepath.FromSlash(name)) }

// Has says whether a file of the folder is there.
func (f Folder) Has(name string) bool {
	_, err := os.Stat(f.Path(name))
	return err == nil
}

// Read returns a file's content, which is nothing if it has not been written yet.
func (f Folder) Read(name string) ([]byte, error) {
	data, err := ReadFile(f.Path(name), largestFile)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	return data, err
}

// ReadFile reads a file from anywhere, unless it is larger than limit.
func ReadFile(path string, limit int) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	return text.Read(file, limit)
}

// Change replaces a file with what change makes of it, wholly or not at all,
// while no other window can. If change returns nil the file is left alone.
func (f Folder) Change(name string, change func(old []byte) ([]byte, error)) error {
	return f.Locked(name, func() error {
		old, err := f.Read(name)
		if err != nil {
			return err
		}
		data, err := change(old)
		if err != nil || data == nil {
			return err
		}
		return replace(f.Path(name), data)
	})
}

// Rewrite is Change for a file too large to hold: plan reads it as it needs to.
func (f Folder) Rewrite(name string, plan func() (Content, error)) error {
	return f.Locked(name, func() error {
		content, err := plan()
		if err != nil || content == nil {
			return err
		}
		return replaceWith(f.Path(name), content)
	})
}

// Locked runs do while no other window holds the lock of that name, which is usually a file's.
func (f Folder) Locked(name string, do func() error) error {
	for start := time.Now(); time.Since(start) < lockPatience; time.Sleep(time.Millisecond) {
		if lock, err := f.claim(name); err == nil {
			defer unlock(&lock)
			return do()
		} else if !errors.Is(err, ErrInUse) {
			return err
		}
	}
	return message.Err("file.locked")
}

// Tests stand in for a disk without locks.
var systemLock = (*flock.Flock).TryLock

// claim takes the lock of a name, or fails at once: with ErrInUse if another window has it.
func (f Folder) claim(name string) (*flock.Flock, error) {
	lock := f.lock(name)
	if err := makeFolder(filepath.Dir(lock.Path())); err != nil {
		return nil, err
	}
	switch got, err := systemLock(lock); {
	case got:
		return lock, nil
	case errors.Is(err, errors.ErrUnsupported), errors.Is(err, syscall.ENOLCK):
		return nil, message.Err("file.no-locks")
	default:
		return nil, cmp.Or(err, ErrInUse)
	}
}

// lock is a file of its own, since a rename would carry off a lock on the data.
func (f Folder) lock(name string) *flock.Flock {
	return flock.New(f.Path("locks/" + strings.ReplaceAll(name, "/", "-") + ".lock"))
}

// In names the file that an error is about.
func In(path string, err error) error {
	if err == nil {
		return nil
	}
	return message.Err("file.in", path, err)
}
