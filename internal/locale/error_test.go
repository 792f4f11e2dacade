package locale

import (
	"io/fs"
	"syscall"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestWindowsErrorsAreWordedByTheirNumbers(t *testing.T) {
	for number, want := range map[syscall.Errno]string{
		112: "The disk is full.", 39: "The disk is full.",
		32: "It is open in another program", 33: "It is open in another program", 5: "If it is open in another program",
	} {
		err := &fs.PathError{Op: "open", Path: "night.csv", Err: number}
		assert.Contains(t, English.systemError(err, "windows"), want)
		assert.NotContains(t, English.systemError(err, "linux"), want, "the number means something else there")
	}
}
