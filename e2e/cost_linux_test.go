package e2e

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/charmbracelet/x/ansi"
	"github.com/stretchr/testify/require"

	"tichu-bowl/internal/serve/guesttest"
	"tichu-bowl/internal/store"
)

// BenchmarkStart times the program to its finished menu, and a bare Bubble Tea
// program only to its first output.
func BenchmarkStart(b *testing.B) {
	bare, empty, full := build(b.TempDir(), "./testdata/bare"), b.TempDir(), b.TempDir()
	game, err := os.ReadFile("../internal/tichu/record/testdata/version-1.tichu")
	require.NoError(b, err)
	for range 1000 {
		save := store.Folder(full).SaveDir(store.Tichu).New(time.Now())
		require.NoError(b, save.Write(game, false))
		save.Close()
	}
	spent := map[string]time.Duration{}
	start := func(name string, cmd *exec.Cmd, marker string) {
		began := time.Now()
		w := open(b, cmd)
		require.True(b, w.await(marker))
		spent[name] += time.Since(began)
		w.discard()
	}
	for b.Loop() {
		yardstick := exec.Command(bare)
		yardstick.Env = []string{"TERM=xterm-256color", "CI=1"} // CI=1 spares it the colour query.
		start("bare", yardstick, ansi.HideCursor)
		start("menu", command(empty), frameEnd)
		start("menu-1000-games", command(full), frameEnd)
	}
	for name, total := range spent {
		b.ReportMetric(total.Seconds()*1000/float64(b.N), name+"-ms")
	}
	b.ReportMetric(spent["menu"].Seconds()/spent["bare"].Seconds(), "menu/bare")
}

// BenchmarkWaitingForAKey measures the table's memory, and its CPU time a second.
func BenchmarkWaitingForAKey(b *testing.B) {
	w := open(b, command(b.TempDir(), "tichu", "--players", "A,B,C,D")).frame()
	for range 200 {
		w.press(" ", "n", ctrlU)
	}
	proc := fmt.Sprint("/proc/", w.cmd.Process.Pid)
	number := func(path, after string) (n float64) {
		data, err := os.ReadFile(path)
		require.NoError(b, err)
		_, rest, _ := strings.Cut(string(data), after)
		_, err = fmt.Sscan(rest, &n)
		require.NoError(b, err)
		return n
	}
	busy := func() (nanoseconds float64) {
		threads, _ := filepath.Glob(proc + "/task/*/schedstat")
		require.NotEmpty(b, threads)
		for _, thread := range threads {
			nanoseconds += number(thread, "")
		}
		return nanoseconds
	}
	time.Sleep(time.Second) // The runtime tidies up after the last key.
	before := busy()
	for b.Loop() {
		time.Sleep(time.Second)
	}
	b.ReportMetric((busy()-before)/1e6/float64(b.N), "cpu-ms/s")
	b.ReportMetric(number(proc+"/status", "VmRSS:")/1024, "resident-MiB")
}

// BenchmarkHostMemory measures a host with 64 guests at a game, and what the
// connects and drops of each pass leave behind.
func BenchmarkHostMemory(b *testing.B) {
	cmd, port, code := headless(b, b.TempDir(), "--players", "A,B,C,D")
	status := func(field string) (mebibytes float64) {
		data, err := os.ReadFile(fmt.Sprint("/proc/", cmd.Process.Pid, "/status"))
		require.NoError(b, err)
		_, rest, _ := strings.Cut(string(data), field)
		_, err = fmt.Sscan(rest, &mebibytes)
		require.NoError(b, err)
		return mebibytes / 1024
	}
	var guests []*guesttest.Guest
	for _, name := range append(strings.Fields("A B C D"), slices.Repeat([]string{"Watcher"}, 60)...) {
		guests = append(guests, guesttest.Join(b, port, code+"+"+name, nil).Sees("TICHU"))
	}
	guests[0].Sees("round 1").Type("n")
	guests[63].Sees("ready")
	for _, g := range guests[4:] {
		g.Drop()
	}
	thousand := func() float64 {
		for range 1000 {
			guesttest.Join(b, port, code+"+Watcher", nil).Sees("round 1").Drop()
		}
		time.Sleep(2 * time.Second) // The last connections are closed.
		return status("VmRSS:")
	}
	time.Sleep(time.Second)
	full, first := status("VmHWM:"), thousand()
	last := first
	for b.Loop() {
		last = thousand()
	}
	b.ReportMetric(full, "64-guests-MiB")
	b.ReportMetric(first, "after-1000-MiB")
	b.ReportMetric(last, "after-all-MiB")
}
