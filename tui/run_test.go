//go:build unix

package tui

import (
	"io"
	"testing"

	"github.com/charmbracelet/x/term"
	"github.com/creack/pty"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tichu-bowl/internal/store"
	"tichu-bowl/tui/internal/kit"
)

func TestAPanicRestoresTheTerminalAndNamesTheSave(t *testing.T) {
	fault := func() { panic("a fault\x1b[2J") }
	for name, cause := range map[string]func(*kit.Env){
		"before the first frame": func(*kit.Env) { fault() },
		"on the UI goroutine":    func(env *kit.Env) { env.Background(func() func() { return fault }) },
		"in background work":     func(env *kit.Env) { env.Background(func() func() { fault(); return nil }) },
	} {
		t.Run(name, func(t *testing.T) {
			outside, tty, err := pty.Open()
			require.NoError(t, err)
			defer func() { _ = outside.Close() }()
			before, err := term.GetState(tty.Fd())
			require.NoError(t, err)
			output := make(chan []byte)
			go func() {
				all, _ := io.ReadAll(outside)
				output <- all
			}()

			var path string
			err = Run(Options{Data: store.Folder(t.TempDir()), Start: func(env *kit.Env) kit.Screen {
				screen := Tichu([]string{"A", "B", "C", "D"}, nil, "")(env)
				path = env.Held(store.Tichu).File().Path()
				cause(env)
				return screen
			}}, tty, tty)

			var crash CrashError
			require.ErrorAs(t, err, &crash)
			assert.Contains(t, err.Error(), path)
			assert.FileExists(t, path)
			assert.Contains(t, crash.Trace, "a fault?[2J")
			assert.Contains(t, crash.Trace, "run_test.go")
			after, err := term.GetState(tty.Fd())
			require.NoError(t, err)
			assert.Equal(t, before, after)
			require.NoError(t, tty.Close())
			assert.Contains(t, string(<-output), leaveScreen)
		})
	}
}
