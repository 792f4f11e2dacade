//go:build !windows

package tui

import (
	"context"
	"os"
	"os/signal"
	"syscall"
)

// watchSize calls resized whenever the window changes, until ctx ends.
func watchSize(ctx context.Context, resized func()) {
	changes := make(chan os.Signal, 1)
	signal.Notify(changes, syscall.SIGWINCH)
	go func() {
		defer signal.Stop(changes)
		for {
			select {
			case <-changes:
				resized()
			case <-ctx.Done():
				return
			}
		}
	}()
}
