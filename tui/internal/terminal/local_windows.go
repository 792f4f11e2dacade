package terminal

import (
	"context"
	"io"
	"os"
	"time"

	"golang.org/x/sys/windows"
)

// sizePoll is how often the size is read: raw mode has the console send the same
// sequences as any terminal, pastes marked, but no word of a resize.
const sizePoll = 250 * time.Millisecond

// keyboard reads the console itself, since os.File takes ctrl+z for the end of input.
func keyboard(in *os.File) io.Reader {
	return fromUTF16(func(units []uint16) (int, error) {
		var read uint32
		err := windows.ReadConsole(windows.Handle(in.Fd()), &units[0], uint32(len(units)), &read, nil)
		return int(read), err
	})
}

// Watch calls redraw whenever the window has changed size, until ctx ends.
func (t *Local) Watch(ctx context.Context, redraw func()) {
	go func() {
		for last := t.Size(); ctx.Err() == nil; time.Sleep(sizePoll) {
			if size := t.Size(); size != last {
				last = size
				redraw()
			}
		}
	}()
}
