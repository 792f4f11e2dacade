//go:build unix

package e2e

import (
	"bufio"
	"bytes"
	"flag"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/crypto/ssh"

	"tichu-bowl/internal/locale"
	"tichu-bowl/internal/message"
	"tichu-bowl/internal/serve/guesttest"
	"tichu-bowl/internal/serve/phonetest"
	"tichu-bowl/internal/tichu/flow"
	"tichu-bowl/internal/tichu/record"
	"tichu-bowl/tichu"
)

var breaks = flag.Int("breaks", 20, "how often to drop a guest or kill the host, at least")

var sshLine = regexp.MustCompile(`^ssh -p (\d+) ([\w-]+)@127\.0\.0\.1\n$`)

// invitation is what a headless host prints.
type invitation struct{ port, code, link string }

func readInvitation(t testing.TB, lines *bufio.Reader) invitation {
	line, _ := lines.ReadString('\n')
	require.Regexp(t, sshLine, line)
	found := sshLine.FindStringSubmatch(line)
	link, _ := lines.ReadString('\n')
	require.Regexp(t, `^http://127\.0\.0\.1:\d+/`+found[2]+"\n$", link)
	return invitation{found[1], found[2], strings.TrimSpace(link)}
}

// inviting starts a headless host.
func inviting(t testing.TB, data string, args ...string) (*exec.Cmd, invitation) {
	cmd := command(data, append([]string{"tichu", "host", "--headless", "--listen", "127.0.0.1:0"}, args...)...)
	output, err := cmd.StdoutPipe()
	require.NoError(t, err)
	cmd.Stderr = os.Stderr
	require.NoError(t, cmd.Start())
	t.Cleanup(func() { kill(cmd) })
	return cmd, readInvitation(t, bufio.NewReader(output))
}

// headless is inviting for guests who come by SSH.
func headless(t testing.TB, data string, args ...string) (cmd *exec.Cmd, port, code string) {
	cmd, at := inviting(t, data, args...)
	return cmd, at.port, at.code
}

func kill(cmd *exec.Cmd) {
	_ = cmd.Process.Kill()
	_ = cmd.Wait()
}

func TestAHeadlessHostEndsOnASignalAndTellsItsGuests(t *testing.T) {
	t.Parallel()
	cmd, port, code := headless(t, t.TempDir(), "--players", "Mina")
	mina := guesttest.Join(t, port, code+"+Mina", nil).Sees("round 1")
	require.NoError(t, cmd.Process.Signal(syscall.SIGTERM))
	assert.Contains(t, mina.LastWords(), "closed the table")
	assert.NoError(t, cmd.Wait())
}

func TestAHeadlessHostThatCannotSaveWarnsEveryoneAtOnce(t *testing.T) {
	t.Parallel()
	data := t.TempDir()
	require.NoError(t, os.WriteFile(filepath.Join(data, "tichu"), nil, 0o600)) // This stops even root from saving.
	cmd := command(data, "tichu", "host", "--headless", "--listen", "127.0.0.1:0", "--players", "Mina")
	cmd.Env = append(cmd.Env, "TMPDIR="+t.TempDir())
	output, err := cmd.StdoutPipe()
	require.NoError(t, err)
	cmd.Stderr = cmd.Stdout
	require.NoError(t, cmd.Start())
	defer time.AfterFunc(time.Minute, func() { _ = cmd.Process.Kill() }).Stop()
	lines := bufio.NewReader(output)
	at := readInvitation(t, lines)
	mina := guesttest.Join(t, at.port, at.code+"+Mina", nil).Sees("NOT SAVED")
	assert.False(t, mina.Shows(data))
	warning := phonetest.Join(t, at.link, "Watcher").State().Notices[0].Text
	assert.Contains(t, warning, "NOT SAVED")
	assert.NotContains(t, warning, data)
	line, _ := lines.ReadString('\n')
	assert.Contains(t, line, "NOT SAVED")
	require.NoError(t, cmd.Process.Signal(syscall.SIGTERM))
	assert.Contains(t, mina.LastWords(), "could not be saved")
	line, _ = lines.ReadString('\n')
	rescued, err := os.ReadFile(regexp.MustCompile(`is in (\S+)`).FindStringSubmatch(line)[1])
	require.NoError(t, err)
	assert.Contains(t, string(rescued), "deal Mina")
	assert.EqualError(t, cmd.Wait(), "exit status 1", "it ends by itself")
}

// watchedSave is the one game of a data folder, and what it has been seen to hold.
type watchedSave struct {
	t     *testing.T
	data  string
	saved []byte
}

// evening is four guests at a host that keeps being killed.
type evening struct {
	watchedSave
	random     *rand.Rand
	port, code string
	host       *exec.Cmd
	keys       [tichu.Seats]ssh.Signer
	guests     [tichu.Seats]*guesttest.Guest
	// looked is the round in which everyone has had a first look since the last kill.
	looked int
	breaks int
}

var guestNames = record.Players{"Mina", "Alex", "Joon", "Sora"}

func TestNoActionOrSeatIsLostToDropsAndKills(t *testing.T) {
	t.Parallel()
	e := &evening{watchedSave: watchedSave{t: t}, random: rand.New(rand.NewPCG(*killSeed, 0))}
	for seat := range e.keys {
		e.keys[seat] = guesttest.NewKey(t)
	}
	for games := 1; e.breaks < *breaks; games++ {
		e.data, e.saved, e.looked = t.TempDir(), nil, 0
		e.host, e.port, e.code = headless(t, e.data, "--players", strings.Join(guestNames[:], ","), "--rules", "house,target=100")
		for seat := range tichu.Seats {
			e.guests[seat] = guesttest.Join(t, e.port, e.code+"+"+guestNames[seat], e.keys[seat])
		}
		e.guests[0].Sees("round 1")
		for e.move() {
			continue
		}
		for _, g := range e.guests {
			g.Drop()
		}
		require.NoError(t, e.host.Wait(), "the host ends once the game is over and everyone has left")
		require.NoError(t, command(e.data, "tichu", "check", e.path()).Run())
		t.Logf("%d drops and kills in %d games", e.breaks, games)
	}
}

func (e *watchedSave) path() string {
	paths, _ := filepath.Glob(filepath.Join(e.data, "tichu", "*.tichu"))
	require.Len(e.t, paths, 1)
	return paths[0]
}

// read returns the saved game, which must hold all that it ever held.
func (e *watchedSave) read() *record.Game {
	data, err := os.ReadFile(e.path())
	require.NoError(e.t, err)
	require.True(e.t, bytes.HasPrefix(data, e.saved), "the save has lost something")
	game, _, err := record.ParseSave(data)
	require.NoError(e.t, err)
	e.saved = data[:bytes.LastIndexByte(data, '\n')+1]
	return game
}

func asks(g *guesttest.Guest, key message.Key, args ...any) *guesttest.Guest {
	words := strings.Fields(locale.English.T(key, args...))
	return g.Sees(strings.Join(words[:min(4, len(words))], " "))
}

// move makes the simplest move, and reports whether the game goes on.
func (e *evening) move() bool {
	saved := e.read()
	game, err := flow.New(saved, flow.Options{SkipOpening: e.looked == len(saved.Rounds())})
	require.NoError(e.t, err)
	switch asked := game.Asked(); asked.Question {
	case flow.GameOver:
		return false
	case flow.NextRound:
		for _, g := range e.guests {
			asks(g, "table.next-round").Type(enter)
		}
		e.guests[0].Loses("next round")
	case flow.FirstLook:
		for _, g := range e.guests {
			asks(g, "table.ask-look").Type("n").Loses("The raised cards")
		}
		e.looked = len(saved.Rounds())
	default:
		e.act(saved, game.Simplest(asked).(flow.Act).Action)
	}
	return true
}

func (e *evening) act(game *record.Game, a tichu.Action) {
	g, line := e.guests[a.Seat], game.Players.Line(a)
	keys := strings.Join(strings.Fields(line)[2:], " ") + enter
	switch a.Verb {
	case tichu.DeclineLarge:
		asks(g, "table.ask-large")
		keys = "n"
	case tichu.Give:
		asks(g, "table.give-how")
	case tichu.Wish:
		asks(g, "table.ask-wish")
	case tichu.GiveDragon:
		asks(g, "table.ask-dragon", guestNames[a.Seat], 0)
		keys = guestNames[a.To] + enter
	case tichu.Pass:
		keys = "p" + enter
		fallthrough
	default:
		asks(g, "table.your-turn")
	}
	// What the partner's screen says of the seat changes only once the move is accepted.
	before, partner := len(e.saved), e.guests[a.Seat.Partner()]
	shown := func() bool {
		row := strings.Split(partner.Screen(), "\n")[2]
		return !strings.Contains(row, "choosing") && !strings.Contains(row, "to play")
	}
	if a.Verb != tichu.GiveDragon {
		partner.Until("the seat to be awaited", func() bool { return !shown() })
	}
	g.Type(keys)
	if e.random.IntN(8) > 0 {
		require.Eventually(e.t, func() bool { e.read(); return len(e.saved) > before }, guesttest.Patience, time.Millisecond, line)
		e.settle(g)
		return
	}
	time.Sleep(time.Duration(e.random.IntN(3000)) * time.Microsecond)
	e.breaks++
	if e.random.IntN(2) == 0 {
		g.Drop()
		e.comeBack(a.Seat)
		return
	}
	kill(e.host)
	partner.LastWords()
	if e.read(); shown() && a.Verb != tichu.GiveDragon {
		require.Greater(e.t, len(e.saved), before, "%s was shown, but is not saved", line)
	}
	if e.read().Outcome() != tichu.Unfinished {
		e.host = command(e.data, "--version") // There is no game left to host.
		require.NoError(e.t, e.host.Start())
		return
	}
	code := e.code
	e.host, e.port, e.code = headless(e.t, e.data, e.path())
	require.Equal(e.t, code, e.code)
	e.looked = 0
	for seat := range tichu.Seats {
		e.guests[seat].Drop()
		e.comeBack(seat)
	}
}

// settle waits until a guest's screen has caught up with its own keys.
func (e *evening) settle(g *guesttest.Guest) {
	g.Type("/").Sees("enter send").Type(enter).Loses("enter send")
}

// comeBack connects without a name, and must find the seat's own hand.
func (e *evening) comeBack(seat tichu.Seat) {
	g := guesttest.Join(e.t, e.port, e.code, e.keys[seat]).Sees("TICHU")
	e.settle(g)
	e.guests[seat] = g
	if round := e.read().Round(); round.Phase() != tichu.Over {
		require.Contains(e.t, strings.Split(g.Screen(), "\n")[12], guestNames[seat]+"(", g.Screen())
		require.False(e.t, g.Shows("You are watching"))
	}
}
