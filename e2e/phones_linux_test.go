package e2e

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"tichu-bowl/internal/serve/phonetest"
)

// BenchmarkPhoneMemory measures a host with 64 phones at a game, and what each pass's
// 1,000 drops leave behind. Half are new spectators, and half a player who reloads.
func BenchmarkPhoneMemory(b *testing.B) {
	cmd, at := inviting(b, b.TempDir(), "--players", strings.Join(guestNames[:], ","))
	status := func(field string) (mebibytes float64) {
		data, err := os.ReadFile(fmt.Sprint("/proc/", cmd.Process.Pid, "/status"))
		require.NoError(b, err)
		_, rest, _ := strings.Cut(string(data), field)
		_, err = fmt.Sscan(rest, &mebibytes)
		require.NoError(b, err)
		return mebibytes / 1024
	}
	var phones []*phonetest.Phone
	for _, name := range append(guestNames[:], slices.Repeat([]string{"Watcher"}, 60)...) {
		phones = append(phones, phonetest.Join(b, at.link, name))
	}
	for _, p := range phones[:4] {
		p.Shows("table")
		p.Do("no-call")
	}
	for _, p := range phones {
		require.Nil(b, p.Shows("table").Ending)
	}
	time.Sleep(time.Second)
	full := status("VmHWM:")
	for _, p := range phones[4:] {
		p.Drop()
	}
	thousand := func() float64 {
		time.Sleep(2 * time.Second) // The spectators' places are given up.
		for range 500 {
			watcher := phonetest.Join(b, at.link, "Watcher")
			for watcher.State().Ending != nil { // The table is full of those that have just dropped.
				watcher.Open()
			}
			watcher.Drop()
			phones[0] = phones[0].Reload()
		}
		time.Sleep(2 * time.Second)
		return status("VmRSS:")
	}
	first := thousand()
	last := first
	for b.Loop() {
		last = thousand()
	}
	b.ReportMetric(full, "64-phones-MiB")
	b.ReportMetric(first, "after-1000-MiB")
	b.ReportMetric(last, "after-all-MiB")
}
