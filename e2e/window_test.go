//go:build unix

package e2e

import (
	"bytes"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
	"testing"
	"time"

	"github.com/charmbracelet/x/ansi"
	"github.com/charmbracelet/x/term"
	"github.com/charmbracelet/x/vt"
	"github.com/creack/pty"
	"github.com/stretchr/testify/require"

	// With this, go test compiles the program before it starts the tests' clock, and
	// does not answer from its cache once the program has changed.
	_ "tichu-bowl/internal/cli"
)

const (
	// patience only keeps a broken test from hanging.
	patience = time.Minute
	frameEnd = ansi.ResetModeSynchronizedOutput

	enter, ctrlC, ctrlT, ctrlU = "\r", "\x03", "\x14", "\x15"
)

var binary string

func TestMain(m *testing.M) {
	dir, err := os.MkdirTemp("", "tichu-bowl")
	if err != nil {
		log.Fatal(err)
	}
	defer func() { _ = os.RemoveAll(dir) }()
	binary = build(dir, "..")
	m.Run()
}

func build(dir, pkg string) string {
	path := filepath.Join(dir, "program")
	if out, err := exec.Command("go", "build", "-buildvcs=false", "-o", path, pkg).CombinedOutput(); err != nil {
		log.Fatalf("%v\n%s", err, out)
	}
	return path
}

// command runs the real program with nothing of this process's environment,
// since CI=1 or tmux would hide a query to the terminal.
func command(data string, args ...string) *exec.Cmd {
	cmd := exec.Command(binary, args...)
	cmd.Env = []string{"TERM=xterm-256color", "TICHU_BOWL_DATA=" + data}
	return cmd
}

// window is a program on a bare pty, which answers no query.
type window struct {
	t        testing.TB
	cmd      *exec.Cmd
	pty      *os.File
	modes    *term.State // as they were before the program started
	arriving chan []byte
	output   []byte
	// output[:awaited] has been waited for, and output[:drawn] is on the emulator.
	awaited, drawn int
	emulator       *vt.Emulator
}

func open(t testing.TB, cmd *exec.Cmd) *window {
	t.Helper()
	blocking, tty, err := pty.Open()
	require.NoError(t, err)
	require.NoError(t, pty.Setsize(tty, &pty.Winsize{Cols: 80, Rows: 24}))
	w := &window{t: t, cmd: cmd, arriving: make(chan []byte, 1024)}
	w.modes, err = term.GetState(tty.Fd())
	require.NoError(t, err)

	// Only a file that does not block can be closed while it is being read.
	fd, err := syscall.Dup(int(blocking.Fd()))
	require.NoError(t, err)
	syscall.CloseOnExec(fd)
	require.NoError(t, syscall.SetNonblock(fd, true))
	require.NoError(t, blocking.Close())
	w.pty = os.NewFile(uintptr(fd), "pty")

	cmd.Stdin, cmd.Stdout, cmd.Stderr = tty, tty, tty
	if cmd.SysProcAttr == nil {
		cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true, Setctty: true}
	}
	require.NoError(t, cmd.Start())
	require.NoError(t, tty.Close())
	t.Cleanup(w.discard)
	go w.read()
	return w
}

func (w *window) read() {
	defer close(w.arriving)
	buffer := make([]byte, 1<<14)
	for {
		n, err := w.pty.Read(buffer)
		if err != nil {
			return
		}
		w.arriving <- bytes.Clone(buffer[:n])
	}
}

// await reads up to the next marker, and reports false if the output ends first.
func (w *window) await(marker string) bool {
	for {
		if at := bytes.Index(w.output[w.awaited:], []byte(marker)); at >= 0 {
			w.awaited += at + len(marker)
			return true
		}
		select {
		case more, alive := <-w.arriving:
			if !alive {
				return false
			}
			w.output = append(w.output, more...)
		case <-time.After(patience):
			require.FailNow(w.t, "the program is stuck", "waiting for %q at:\n%s", marker, w.screen())
		}
	}
}

func (w *window) frame() *window {
	if !w.await(frameEnd) {
		require.FailNow(w.t, "the program ended", w.screen())
	}
	return w
}

func (w *window) send(key string) {
	_, err := w.pty.WriteString(key)
	require.NoError(w.t, err)
}

// press sends keys one at a time, and waits for the frame that each brings.
func (w *window) press(keys ...string) *window {
	for _, key := range keys {
		w.send(key)
		w.frame()
	}
	return w
}

// paste makes a text count as one key.
func paste(text string) string { return ansi.BracketedPasteStart + text + ansi.BracketedPasteEnd }

func (w *window) screen() string {
	if w.emulator == nil {
		w.emulator = vt.NewEmulator(80, 24)
	}
	_, _ = w.emulator.Write(w.output[w.drawn:w.awaited])
	w.drawn = w.awaited
	return w.emulator.String()
}

// exit waits for the program to end, and returns its status.
func (w *window) exit() int {
	w.await("no output holds this")
	w.awaited = len(w.output)
	overdue := time.AfterFunc(patience, func() { _ = w.cmd.Process.Kill() })
	defer overdue.Stop()
	_ = w.cmd.Wait()
	return w.cmd.ProcessState.ExitCode()
}

func (w *window) discard() {
	_ = w.cmd.Process.Kill()
	_ = w.cmd.Wait()
	_ = w.pty.Close()
	w.emulator, w.output, w.awaited, w.drawn = nil, nil, 0, 0
}
