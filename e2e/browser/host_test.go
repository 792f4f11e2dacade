package browser

import (
	"bufio"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"tichu-bowl/internal/tichu/record"
)

var invitation = regexp.MustCompile(`^ssh -p (\d+) ([\w-]+)@127\.0\.0\.1\nhttp://127\.0\.0\.1:(\d+)/`)

// host is the real program with a headless table.
type host struct {
	t                      testing.TB
	cmd                    *exec.Cmd
	data                   string
	sshPort, webPort, code string
}

func newHost(t testing.TB, args ...string) *host {
	t.Helper()
	needChromium(t)
	h := &host{t: t, data: t.TempDir()}
	require.NoError(t, os.WriteFile(filepath.Join(h.data, "settings.json"), []byte(`{"version": 1, "pace": "fast"}`), 0o600))
	t.Cleanup(h.kill)
	h.start(append(args, "--listen", "127.0.0.1:0", "--bomb-wait", "1")...)
	return h
}

func (h *host) start(args ...string) {
	h.cmd = exec.Command(shared.binary, append([]string{"tichu", "host", "--headless"}, args...)...)
	h.cmd.Env, h.cmd.Stderr = []string{"TICHU_BOWL_DATA=" + h.data}, os.Stderr
	output, err := h.cmd.StdoutPipe()
	require.NoError(h.t, err)
	require.NoError(h.t, h.cmd.Start())
	lines := bufio.NewReader(output)
	ssh, _ := lines.ReadString('\n')
	web, _ := lines.ReadString('\n')
	require.Regexp(h.t, invitation, ssh+web)
	found := invitation.FindStringSubmatch(ssh + web)
	h.sshPort, h.code, h.webPort = found[1], found[2], found[3]
}

func (h *host) kill() {
	if h.cmd.Process != nil {
		_ = h.cmd.Process.Kill()
		_ = h.cmd.Wait()
	}
}

// restart names no port and no code, since the game remembers them.
func (h *host) restart() { h.start(h.path()) }

func (h *host) link() string { return h.linkAt(h.webPort) }

func (h *host) linkAt(port string) string { return "http://" + hostName + ":" + port + "/" + h.code }

func (h *host) path() string {
	var paths []string
	// The game is written once the last guest is in, which may be after its page has loaded.
	require.Eventually(h.t, func() bool {
		paths, _ = filepath.Glob(filepath.Join(h.data, "tichu", "*.tichu"))
		return len(paths) > 0
	}, time.Minute, 10*time.Millisecond)
	require.Len(h.t, paths, 1)
	return paths[0]
}

// saved referees the game as it is on the disk.
func (h *host) saved() *record.Game {
	data, err := os.ReadFile(h.path())
	require.NoError(h.t, err)
	game, _, err := record.ParseSave(data)
	require.NoError(h.t, err)
	return game
}

// saves waits for a line of the record.
func (h *host) saves(line string) {
	h.t.Helper()
	if !eventually(func() bool { return strings.Contains(string(h.saved().Bytes()), "\n"+line+"\n") }) {
		require.FailNow(h.t, "never saved: "+line, string(h.saved().Bytes()))
	}
}
