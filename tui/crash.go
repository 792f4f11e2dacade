package tui

import (
	"cmp"
	"fmt"
	"runtime/debug"
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"tichu-bowl/internal/message"
	"tichu-bowl/internal/notice"
	"tichu-bowl/internal/text"
	"tichu-bowl/tui/internal/kit"
)

// guarded carries a panic in background work to the UI goroutine, where Run
// can restore the terminal.
func guarded(command tea.Cmd) tea.Cmd {
	return func() (msg tea.Msg) {
		defer func() {
			if cause := recover(); cause != nil {
				report := fmt.Sprintf("%v\n%s", cause, debug.Stack())
				msg = kit.DoneMsg(func() { panic(report) })
			}
		}()
		return command()
	}
}

// CrashError is a fault in the program itself.
type CrashError struct {
	// Trace is for a bug report, and Saved says where the games are.
	Trace, Saved string
}

func (e CrashError) Error() string { return e.Unwrap().Error() }

// Unwrap returns the error in a form that locale can word.
func (e CrashError) Unwrap() error { return message.Err("app.crashed", e.Saved) }

// savedIn says where the open games are, or else the data folder.
func (s *Services) savedIn() string {
	var paths []string
	for _, game := range s.Games.All() {
		paths = append(paths, game.File().Path())
	}
	return cmp.Or(strings.Join(paths, ", "), string(s.Data))
}

func crashReport(cause any) error {
	var trace strings.Builder
	for line := range strings.Lines(notice.Trace(cause)) {
		trace.WriteString(text.Safe(line) + "\n")
	}
	return CrashError{Trace: trace.String()}
}
