//go:build !windows

package terminal

import (
	"context"
	"io"
	"os"
	"os/signal"
	"syscall"

	"github.com/charmbracelet/x/term"
)

func keyboard(in *os.File) io.Reader { return in }

// Watch calls redraw whenever the window has changed size, or the program has
// come back from being stopped, until ctx ends.
func (t *Local) Watch(ctx context.Context, redraw func()) {
	signals := make(chan os.Signal, 4)
	signal.Notify(signals, syscall.SIGWINCH, syscall.SIGTSTP, syscall.SIGCONT)
	go func() {
		defer signal.Stop(signals)
		for {
			select {
			case received := <-signals:
				t.follow(received)
				if received != syscall.SIGTSTP {
					redraw()
				}
			case <-ctx.Done():
				return
			}
		}
	}()
}

// follow lends the terminal to the shell while the program is stopped.
func (t *Local) follow(received os.Signal) {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	switch {
	case t.closed:
	case received == syscall.SIGTSTP:
		t.release()
		_ = syscall.Kill(os.Getpid(), syscall.SIGSTOP)
	case received == syscall.SIGCONT:
		_, _ = term.MakeRaw(t.in.Fd()) // If the terminal has gone, reading it says so.
		t.Enter()
	}
}
