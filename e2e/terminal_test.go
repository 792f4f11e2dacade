//go:build unix

package e2e

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/charmbracelet/x/ansi"
	"github.com/charmbracelet/x/term"
	"github.com/creack/pty"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// bowl starts a match and rolls a strike and a 7 and a 2, which make 28.
func bowl(t *testing.T, data string, attributes *syscall.SysProcAttr) *window {
	cmd := command(data, "bowling", "--players", "PJS")
	cmd.SysProcAttr = attributes
	w := open(t, cmd).frame().press("x", enter, "7", enter, "2", enter)
	// Reading the history brings a frame of its own, which a key may have taken for its.
	if !strings.Contains(w.screen(), " 28") {
		w.frame()
	}
	require.Contains(t, w.screen(), " 28")
	return w
}

func assertResumes(t *testing.T, data string) {
	assert.Contains(t, open(t, command(data)).frame().press(enter).screen(), " 28")
}

func TestEveryCatchableEndRestoresTheTerminalAndKeepsTheGame(t *testing.T) {
	for name, signal := range map[string]os.Signal{
		"ctrl+c": nil, "SIGTERM": syscall.SIGTERM, "SIGHUP": syscall.SIGHUP, "SIGINT": syscall.SIGINT, "SIGQUIT": syscall.SIGQUIT,
	} {
		t.Run(name, func(t *testing.T) {
			data := t.TempDir()
			w := bowl(t, data, nil)
			if signal == nil {
				w.send(ctrlC)
			} else {
				require.NoError(t, w.cmd.Process.Signal(signal))
			}
			assert.Zero(t, w.exit())
			modes, err := term.GetState(w.pty.Fd())
			require.NoError(t, err)
			assert.Equal(t, w.modes, modes)
			last := string(w.output[max(0, len(w.output)-80):])
			for _, undo := range []string{ansi.ResetModeAltScreenSaveCursor, ansi.ResetModeMouseNormal, ansi.ResetModeBracketedPaste, ansi.SetModeAutoWrap, ansi.ShowCursor} {
				assert.Contains(t, last, undo)
			}
			assertResumes(t, data)
		})
	}
}

func TestClosingTheTerminalEndsTheProgramAndKeepsTheGame(t *testing.T) {
	for name, attributes := range map[string]*syscall.SysProcAttr{"with SIGHUP": nil, "with no signal": {Setsid: true}} {
		t.Run(name, func(t *testing.T) {
			data := t.TempDir()
			w := bowl(t, data, attributes)
			require.NoError(t, w.pty.Close())
			assert.Zero(t, w.exit())
			assertResumes(t, data)
		})
	}
}

func TestOneGameCannotBeContinuedInTwoWindows(t *testing.T) {
	data := t.TempDir()
	first := bowl(t, data, nil)
	second := open(t, command(data)).frame().press(enter)
	assert.Contains(t, second.screen(), "open in another window")
	first.discard()
	assert.NotContains(t, second.press(enter).screen(), "open in another window")
}

func TestResizingRedraws(t *testing.T) {
	w := open(t, command(t.TempDir())).frame()
	require.NoError(t, pty.Setsize(w.pty, &pty.Winsize{Cols: 60, Rows: 20}))
	assert.Contains(t, w.frame().screen(), "60x20")
}

// A query is what stalls the start in a terminal that does not answer.
func TestTheTerminalIsAskedNothing(t *testing.T) {
	const query = `\x1b\]1[01];\?|\x1b\[(6n|0?c)`
	help := open(t, command(t.TempDir(), "--help"))
	assert.Zero(t, help.exit())
	assert.NotRegexp(t, query, string(help.output))

	table := atSetup(t).press("a")
	assert.NotRegexp(t, query, string(table.output))
	assert.Regexp(t, `38;5;\d+`, string(table.output), "colour is still detected")
}

func TestKeysArriveWholeWhenCutAtAnyByte(t *testing.T) {
	w := atSetup(t)
	click := func(row string) string {
		y := slices.IndexFunc(strings.Split(w.screen(), "\n"), func(line string) bool { return strings.Contains(line, row) })
		return fmt.Sprintf("\x1b[<0;10;%dM", y+1)
	}
	for _, c := range []struct{ key, want, undo string }{
		{"\x1b[B", "▸ People", "\x1b[A"},
		{click("Target"), "▸ Target", click("Names")},
		{"민", "> 민", "\x7f"},
	} {
		for cut := 1; cut < len(c.key); cut++ {
			require.NotContains(t, w.screen(), c.want)
			w.send(c.key[:cut])
			time.Sleep(2 * time.Millisecond) // So that the halves come in two reads.
			require.Contains(t, w.press(c.key[cut:]).screen(), c.want, "%q cut at %d", c.key, cut)
			w.press(c.undo)
		}
	}
	assert.Contains(t, w.press("\x1b").screen(), "for a games night")
}

func TestCtrlCEndsAPasteWithNoEndMark(t *testing.T) {
	w := atSetup(t)
	w.send(ansi.BracketedPasteStart + "Mina" + ctrlC)
	assert.Zero(t, w.exit())
}

func TestTheTerminalIsLentWhileTheProgramIsStopped(t *testing.T) {
	w := bowl(t, t.TempDir(), nil)
	modes := func() *term.State {
		modes, err := term.GetState(w.pty.Fd())
		require.NoError(t, err)
		return modes
	}
	raw := modes()
	require.NoError(t, w.cmd.Process.Signal(syscall.SIGTSTP))
	require.True(t, w.await(ansi.ResetModeAltScreenSaveCursor))
	var status syscall.WaitStatus
	_, err := syscall.Wait4(w.cmd.Process.Pid, &status, syscall.WUNTRACED, nil)
	require.NoError(t, err)
	assert.Equal(t, w.modes, modes())

	require.NoError(t, w.cmd.Process.Signal(syscall.SIGCONT))
	assert.Contains(t, w.frame().screen(), " 28")
	assert.Equal(t, raw, modes())
}

func TestADumbTerminalGetsAMessageAndNoEscapeCodes(t *testing.T) {
	cmd := command(t.TempDir())
	cmd.Env = append(cmd.Env, "TERM=dumb")
	w := open(t, cmd)
	assert.Equal(t, 1, w.exit())
	assert.Contains(t, string(w.output), "Set TERM")
	assert.NotContains(t, string(w.output), "\x1b")
}

// BenchmarkPaste times a paste into the Q&A editor, from its first byte to its refusal.
func BenchmarkPaste(b *testing.B) {
	for _, megabytes := range []int{3, 30} {
		b.Run(fmt.Sprint(megabytes, " MB"), func(b *testing.B) {
			w := open(b, command(b.TempDir())).frame().press("3", "a", enter, enter)
			text := paste(strings.Repeat("word 말\n", megabytes*1e6/len("word 말\n")))
			for b.Loop() {
				w.press(text)
			}
			require.Contains(b, w.screen(), "the limit is 4000")
		})
	}
}

// atSetup opens Tichu's set-up, which draws a second frame once it has read the club's names.
func atSetup(t *testing.T) *window { return open(t, command(t.TempDir(), "tichu")).frame().frame() }
