package e2e

import (
	"fmt"
	"os"
	"path/filepath"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"tichu-bowl/internal/tichu/logtest"
)

// BenchmarkImportOf1000Logs runs the program on logs of ten rounds, into an empty
// folder and then again.
func BenchmarkImportOf1000Logs(b *testing.B) {
	logs, args := b.TempDir(), []string{"tichu", "import"}
	for seed := range uint64(1000) {
		path := filepath.Join(logs, fmt.Sprint(seed, ".tch"))
		require.NoError(b, os.WriteFile(path, []byte(logtest.Log(logtest.Game(seed, 10))), 0o600))
		args = append(args, path)
	}
	run := func(data, name, want string) {
		cmd, began := command(data, args...), time.Now()
		out, err := cmd.Output()
		require.NoError(b, err)
		require.Contains(b, string(out), want)
		b.ReportMetric(time.Since(began).Seconds(), name+"-s")
		b.ReportMetric((cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime()).Seconds(), name+"-cpu-s")
		b.ReportMetric(float64(cmd.ProcessState.SysUsage().(*syscall.Rusage).Maxrss)/1024, name+"-MiB")
	}
	for b.Loop() {
		data := b.TempDir()
		run(data, "first", "Added 1000 games")
		run(data, "again", "Added 0 games")
	}
}
