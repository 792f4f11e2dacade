package store

import (
	"os"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
)

func TestARenameWaitsForAReaderButNotForEver(t *testing.T) {
	t.Cleanup(func() { systemRename, sleep = os.Rename, time.Sleep })
	for name, c := range map[string]struct {
		cause    error
		failures int
		want     string
		waited   time.Duration
	}{
		"access is denied":     {syscall.EACCES, 3, "new\n", 7 * time.Millisecond},
		"a sharing violation":  {sharingViolation, 1, "new\n", time.Millisecond},
		"a reader that stays":  {syscall.EACCES, 1000, "one\n", 1023 * time.Millisecond},
		"a fault that is none": {syscall.ENOSPC, 1, "one\n", 0},
	} {
		systemRename = os.Rename
		_, save := started(t)
		var waited time.Duration
		sleep = func(pause time.Duration) { waited += pause }
		systemRename = func(from, to string) error {
			if c.failures == 0 {
				return os.Rename(from, to)
			}
			c.failures--
			return &os.LinkError{Op: "rename", Old: from, New: to, Err: c.cause}
		}
		err := save.Write([]byte("new\n"), false)
		assert.Equal(t, c.want == "new\n", err == nil, name)
		assert.Equal(t, c.want, content(t, save.Path()), name)
		assert.Equal(t, c.waited, waited, name)
	}
}
