//go:build unix

package tui_test

import (
	"bytes"
	"os"
	"syscall"
	"testing"
	"time"

	"github.com/charmbracelet/x/ansi"
	"github.com/charmbracelet/x/term"
	"github.com/creack/pty"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tichu-bowl/internal/store"
	"tichu-bowl/tui"
	"tichu-bowl/tui/internal/kit"
)

func TestAPanicRestoresTheTerminalAndNamesTheSave(t *testing.T) {
	t.Setenv("TERM", "xterm")
	fault := func() { panic("a fault\x1b[2J") }
	for name, cause := range map[string]func(*tui.Services){
		"before the first frame": func(*tui.Services) { fault() },
		"on the UI goroutine":    func(env *tui.Services) { env.Background(func() func() { return fault }) },
		"in background work":     func(env *tui.Services) { env.Background(func() func() { fault(); return nil }) },
	} {
		t.Run(name, func(t *testing.T) {
			p := openPty(t)
			var path string
			err := tui.Run(tui.Options{Data: store.Folder(t.TempDir()), Start: func(env *tui.Services) kit.Screen {
				screen := tui.Tichu([]string{"A", "B", "C", "D"}, nil, "")(env)
				path = env.Games.Held(store.Tichu).File().Path()
				cause(env)
				return screen
			}}, p.tty, p.tty)

			var crash tui.CrashError
			require.ErrorAs(t, err, &crash)
			assert.Contains(t, err.Error(), path)
			assert.FileExists(t, path)
			assert.Contains(t, crash.Trace, "a fault?[2J")
			assert.Contains(t, crash.Trace, "run_test.go")
			p.assertRestored(t)
		})
	}
}

func TestAProgramThatHangsCanStillBeEnded(t *testing.T) {
	t.Setenv("TERM", "xterm")
	for name, end := range map[string]func(keys *os.File) error{
		"ctrl+c": func(keys *os.File) error {
			_, err := keys.WriteString("abc\r\x03")
			return err
		},
		"SIGTERM": func(*os.File) error { return syscall.Kill(os.Getpid(), syscall.SIGTERM) },
	} {
		t.Run(name, func(t *testing.T) {
			p := openPty(t)
			err := tui.Run(tui.Options{Data: store.Folder(t.TempDir()), Start: func(env *tui.Services) kit.Screen {
				env.Background(func() func() {
					return func() {
						assert.NoError(t, end(p.outside))
						<-t.Context().Done()
					}
				})
				return tui.Bowling(nil)(env)
			}}, p.tty, p.tty)
			assert.ErrorContains(t, err, "stopped answering")
			p.assertRestored(t)
		})
	}
}

type barePty struct {
	outside, tty *os.File
	modes        *term.State
	output       chan []byte
}

func openPty(t *testing.T) barePty {
	outside, tty, err := pty.Open()
	require.NoError(t, err)
	t.Cleanup(func() { _ = outside.Close() })
	modes, err := term.GetState(tty.Fd())
	require.NoError(t, err)
	p := barePty{outside, tty, modes, make(chan []byte, 1)}
	go func() {
		var all []byte
		for buffer := make([]byte, 4096); !bytes.Contains(all, []byte(ansi.ResetModeAltScreenSaveCursor)); {
			n, err := outside.Read(buffer)
			if all = append(all, buffer[:n]...); err != nil {
				break
			}
		}
		p.output <- all
	}()
	return p
}

func (p barePty) assertRestored(t *testing.T) {
	after, err := term.GetState(p.tty.Fd())
	require.NoError(t, err)
	assert.Equal(t, p.modes, after)
	require.NoError(t, p.tty.Close())
	select {
	case output := <-p.output:
		assert.Contains(t, string(output), ansi.ResetModeAltScreenSaveCursor)
	case <-time.After(time.Minute):
		t.Fatal("the screen was not given back")
	}
}
