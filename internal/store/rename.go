package store

import (
	"errors"
	"io/fs"
	"os"
	"syscall"
	"time"
)

const (
	// With a pause that doubles, the tries take about a second.
	renameTries = 11
	firstPause  = time.Millisecond

	// sharingViolation is Windows' ERROR_SHARING_VIOLATION.
	sharingViolation = syscall.Errno(32)
)

// Tests stand in for Windows and for the clock.
var (
	systemRename = os.Rename
	sleep        = time.Sleep
)

// rename waits for readers, since Windows will not replace a file that is open.
func rename(from, to string) error {
	for try := 1; ; try++ {
		err := systemRename(from, to)
		if mayBeOpen := errors.Is(err, fs.ErrPermission) || errors.Is(err, sharingViolation); !mayBeOpen || try == renameTries {
			return err
		}
		sleep(firstPause << (try - 1))
	}
}
