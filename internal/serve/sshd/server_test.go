package sshd

import (
	"context"
	"io"
	"net"
	"os"
	"runtime"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/crypto/ssh"

	"tichu-bowl/internal/serve/admission"
	"tichu-bowl/internal/serve/guesttest"
	"tichu-bowl/internal/store"
)

// echo greets each guest, and then writes until a guest called "loud" is gone, or reads.
type echo struct {
	guests chan Guest
	left   chan string
	faults chan string
}

func (echo) Admits(user string) bool   { return strings.HasPrefix(user, "code") }
func (echo) Holds(user, _ string) bool { return user == "code+seated" }
func (echo) Word(err error) string     { return err.Error() }

func (e echo) Fault(trace string) { e.faults <- trace }

func (e echo) Serve(ctx context.Context, guest Guest) (string, error) {
	defer func() { e.left <- guest.User }()
	e.guests <- guest
	if guest.User == "code+faulty" {
		panic("a fault")
	}
	for _, err := io.WriteString(guest.Screen, "welcome"); err == nil && guest.User == "code+loud"; {
		_, err = guest.Screen.Write(make([]byte, 1<<16))
	}
	go func() { _, _ = io.Copy(io.Discard, guest.Keyboard) }()
	<-ctx.Done()
	return "", nil
}

const guessDelay = 100 * time.Millisecond

func serve(t *testing.T, change func(*Limits)) (port string, handler echo) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	require.NoError(t, err)
	limits, handler := DefaultLimits(), echo{make(chan Guest, 256), make(chan string, 256), make(chan string, 256)}
	if change != nil {
		change(&limits)
	}
	t.Cleanup(Start(listener, guesttest.NewKey(t), handler, admission.New(guessDelay), limits).Close)
	return strconv.Itoa(listener.Addr().(*net.TCPAddr).Port), handler
}

func welcomed(g *guesttest.Guest) *guesttest.Guest {
	return g.Until("a welcome", func() bool { return string(g.Output()) == "welcome" })
}

func TestAWrongCodeGetsOneLineAndNothingElse(t *testing.T) {
	t.Parallel()
	port, handler := serve(t, nil)
	g := guesttest.Join(t, port, "guess", guesttest.NewKey(t))
	assert.Equal(t, "Wrong code. Ask the host for the line to type.\r\n", g.LastWords())
	assert.Empty(t, handler.guests)
}

func TestGuessingIsSlowedAndTheRightCodeStillGetsIn(t *testing.T) {
	t.Parallel()
	port, _ := serve(t, nil)
	for range admission.FreeGuesses {
		guesttest.Join(t, port, "guess", nil).LastWords()
	}
	began := time.Now()
	var guessers sync.WaitGroup
	for range admission.GuessesAtOnce + 1 {
		guessers.Go(func() { guesttest.Join(t, port, "guess", nil).LastWords() })
	}
	welcomed(guesttest.Join(t, port, "code", nil))
	guessers.Wait()
	assert.GreaterOrEqual(t, time.Since(began), 2*guessDelay)
}

func TestAGuestGetsATerminalAndNothingElse(t *testing.T) {
	t.Parallel()
	port, handler := serve(t, nil)
	session := func() *ssh.Session {
		s, err := guesttest.Dial(t, port, "code", nil).NewSession()
		require.NoError(t, err)
		return s
	}
	output, err := session().Output("cat /etc/passwd")
	assert.Error(t, err)
	assert.Contains(t, string(output), "runs no command")
	assert.Error(t, session().RequestSubsystem("sftp"))

	bare := session()
	said, _ := bare.StdoutPipe()
	require.NoError(t, bare.Shell())
	output, _ = io.ReadAll(said)
	assert.Contains(t, string(output), "needs a terminal")
	assert.Empty(t, handler.guests)

	g := welcomed(guesttest.Join(t, port, "code", nil))
	_, err = g.Client.Dial("tcp", "127.0.0.1:"+port)
	assert.ErrorContains(t, err, "prohibited")
	_, err = g.Client.Listen("tcp", "127.0.0.1:0")
	assert.Error(t, err)
	_, err = g.Client.NewSession()
	assert.ErrorContains(t, err, "prohibited")
	for _, request := range []string{"auth-agent-req@openssh.com", "x11-req", "exec", "shell", "pty-req", "window-change"} {
		granted, err := g.Session.SendRequest(request, true, []byte("junk"))
		require.NoError(t, err)
		assert.False(t, granted, request)
	}
}

// borrowedKey offers somebody's public key, but can only sign with its own.
type borrowedKey struct {
	ssh.Signer
	public ssh.PublicKey
}

func (k borrowedKey) PublicKey() ssh.PublicKey { return k.public }

func TestOnlyAKeyThatSignsIsAnIdentity(t *testing.T) {
	t.Parallel()
	port, handler := serve(t, nil)
	key := guesttest.NewKey(t)
	welcomed(guesttest.Join(t, port, "code", key))
	assert.Equal(t, ssh.FingerprintSHA256(key.PublicKey()), (<-handler.guests).Key)
	welcomed(guesttest.Join(t, port, "code", nil))
	assert.Empty(t, (<-handler.guests).Key)

	forged := ssh.PublicKeys(borrowedKey{guesttest.NewKey(t), key.PublicKey()})
	config := &ssh.ClientConfig{User: "code", Auth: []ssh.AuthMethod{forged}, HostKeyCallback: ssh.InsecureIgnoreHostKey()}
	_, err := ssh.Dial("tcp", "127.0.0.1:"+port, config)
	assert.Error(t, err)
}

func TestAWindowIsClampedOrRefused(t *testing.T) {
	t.Parallel()
	port, handler := serve(t, nil)
	open := func(width, height int) (*ssh.Session, io.Reader) {
		session, err := guesttest.Dial(t, port, "code", nil).NewSession()
		require.NoError(t, err)
		output, _ := session.StdoutPipe()
		require.NoError(t, session.RequestPty("xterm", height, width, nil))
		require.NoError(t, session.Shell())
		return session, output
	}
	session, _ := open(0, 0)
	sizes := (<-handler.guests).Sizes
	assert.Equal(t, Size{80, 24}, <-sizes)
	require.NoError(t, session.WindowChange(1<<30, 1<<30))
	assert.Equal(t, Size{mostColumns, mostRows}, <-sizes)

	_, output := open(50_000, 24)
	said, _ := io.ReadAll(output)
	assert.Contains(t, string(said), "the limit is 1000")
}

func TestAFullTableRefusesAllButItsPlayers(t *testing.T) {
	t.Parallel()
	port, handler := serve(t, nil)
	var guests []*guesttest.Guest
	for range admission.MostGuests {
		guests = append(guests, welcomed(guesttest.Join(t, port, "code", nil)))
	}
	assert.Contains(t, guesttest.Join(t, port, "code", nil).LastWords(), "it takes 64 connections")
	welcomed(guesttest.Join(t, port, "code+seated", nil)).Drop()
	guests[0].Drop()
	<-handler.left
	<-handler.left
	require.Eventually(t, func() bool {
		g := guesttest.Join(t, port, "code", nil)
		g.Until("an answer", func() bool { return len(g.Output()) > 0 })
		return string(g.Output()) == "welcome"
	}, guesttest.Patience, time.Millisecond)
}

func TestSilentConnectionsAreDroppedAndKeepNobodyOut(t *testing.T) {
	t.Parallel()
	silent := func(port string) net.Conn {
		conn, err := net.Dial("tcp", "127.0.0.1:"+port)
		require.NoError(t, err)
		t.Cleanup(func() { _ = conn.Close() })
		require.NoError(t, conn.SetDeadline(time.Now().Add(guesttest.Patience)))
		return conn
	}
	port, _ := serve(t, func(l *Limits) { l.Handshake = 50 * time.Millisecond })
	said, err := io.ReadAll(silent(port))
	require.NoError(t, err)
	assert.Contains(t, string(said), "not set up within")

	port, _ = serve(t, nil)
	for range mostArriving + 10 {
		silent(port)
	}
	welcomed(guesttest.Join(t, port, "code", nil))
}

func TestOneBadConnectionEndsOnlyItself(t *testing.T) {
	t.Parallel()
	port, handler := serve(t, func(l *Limits) { l.Stall = 500 * time.Millisecond })
	good := welcomed(guesttest.Join(t, port, "code", nil))

	junk, err := net.Dial("tcp", "127.0.0.1:"+port)
	require.NoError(t, err)
	_, _ = junk.Write([]byte("SSH-2.0-x\r\n" + strings.Repeat("\xff", 1000)))
	_, _ = io.ReadAll(junk)

	flood := welcomed(guesttest.Join(t, port, "code+flood", nil))
	assert.Contains(t, flood.Type(strings.Repeat("x", 4*burstBytes)).LastWords(), "Too much input")
	assert.Equal(t, "code+flood", <-handler.left)

	guesttest.Join(t, port, "code+faulty", nil).LastWords()
	assert.Equal(t, "code+faulty", <-handler.left)
	assert.Contains(t, <-handler.faults, "panic: a fault")

	guesttest.Open(t, guesttest.Dial(t, port, "code+loud", nil)) // It never reads.
	assert.Equal(t, "code+loud", <-handler.left)

	assert.NoError(t, good.Session.WindowChange(30, 100))
	assert.Empty(t, handler.left)
}

// frozenConn stops passing data when told to, as a closed laptop does.
type frozenConn struct {
	net.Conn
	frozen chan struct{}
}

func (c frozenConn) Write(p []byte) (int, error) {
	select {
	case <-c.frozen:
		return len(p), nil
	default:
		return c.Conn.Write(p)
	}
}

func TestADeadClientIsNoticed(t *testing.T) {
	t.Parallel()
	defaults := DefaultLimits()
	require.Less(t, defaults.Keepalive+defaults.Stall, 30*time.Second)
	port, handler := serve(t, func(l *Limits) { l.Keepalive, l.Stall = 10*time.Millisecond, 500*time.Millisecond })
	tcp, err := net.Dial("tcp", "127.0.0.1:"+port)
	require.NoError(t, err)
	conn := frozenConn{tcp, make(chan struct{})}
	config := &ssh.ClientConfig{User: "code", Auth: []ssh.AuthMethod{ssh.PublicKeys(guesttest.NewKey(t))}, HostKeyCallback: ssh.InsecureIgnoreHostKey()}
	client, channels, requests, err := ssh.NewClientConn(conn, "", config)
	require.NoError(t, err)
	guesttest.Open(t, ssh.NewClient(client, channels, requests))
	<-handler.guests
	close(conn.frozen)
	assert.Equal(t, "code", <-handler.left)
}

func TestTheHostKeyIsMadeOnceAndIsPrivate(t *testing.T) {
	t.Parallel()
	folder := store.Folder(t.TempDir())
	first, err := HostKey(folder)
	require.NoError(t, err)
	again, err := HostKey(folder)
	require.NoError(t, err)
	assert.Equal(t, first.PublicKey(), again.PublicKey())
	if info, err := os.Stat(folder.Path(hostKeyFile)); assert.NoError(t, err) && runtime.GOOS != "windows" {
		assert.EqualValues(t, 0o600, info.Mode().Perm())
	}
	require.NoError(t, os.WriteFile(folder.Path(hostKeyFile), []byte("oops"), 0o600))
	_, err = HostKey(folder)
	assert.ErrorContains(t, err, "damaged")
}

func TestASlowHandshakeEndsWithNoTextAmongThePackets(t *testing.T) {
	t.Parallel()
	require.Equal(t, 2*time.Minute, DefaultLimits().Handshake)
	port, _ := serve(t, func(l *Limits) { l.Handshake = 1500 * time.Millisecond })
	tcp, err := net.Dial("tcp", "127.0.0.1:"+port)
	require.NoError(t, err)
	defer func() { _ = tcp.Close() }()
	require.NoError(t, tcp.SetDeadline(time.Now().Add(guesttest.Patience)))
	// A person sits at ssh's first question until the server has hung up.
	var rest []byte
	config := &ssh.ClientConfig{User: "code", HostKeyCallback: func(string, net.Addr, ssh.PublicKey) error {
		rest, err = io.ReadAll(tcp)
		return io.EOF
	}}
	_, _, _, _ = ssh.NewClientConn(tcp, "", config)
	require.NotNil(t, rest, "the question was asked")
	require.NoError(t, err)
	assert.NotContains(t, string(rest), "not set up")
}
