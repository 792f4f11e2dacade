// Package guesttest is an SSH guest with a terminal, for tests and benchmarks.
package guesttest

import (
	"bytes"
	"crypto/ed25519"
	"io"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/charmbracelet/x/ansi"
	"github.com/charmbracelet/x/vt"
	"github.com/stretchr/testify/require"
	"golang.org/x/crypto/ssh"
)

// Patience only keeps a broken test from hanging.
const Patience = time.Minute

const frameEnd = ansi.ResetModeSynchronizedOutput

// NewKey returns a fresh key.
func NewKey(t testing.TB) ssh.Signer {
	_, private, err := ed25519.GenerateKey(nil)
	require.NoError(t, err)
	key, err := ssh.NewSignerFromKey(private)
	require.NoError(t, err)
	return key
}

// Dial connects to a port of the loopback address, with a key or, for nil, with none.
func Dial(t testing.TB, port, user string, key ssh.Signer) *ssh.Client {
	t.Helper()
	auth := ssh.KeyboardInteractive(func(_, _ string, questions []string, _ []bool) ([]string, error) {
		require.Empty(t, questions)
		return nil, nil
	})
	if key != nil {
		auth = ssh.PublicKeys(key)
	}
	config := &ssh.ClientConfig{User: user, Auth: []ssh.AuthMethod{auth}, HostKeyCallback: ssh.InsecureIgnoreHostKey(), Timeout: Patience}
	client, err := ssh.Dial("tcp", "127.0.0.1:"+port, config)
	require.NoError(t, err)
	// A server that closes waits a moment for its guests to hang up.
	t.Cleanup(func() { _ = client.Close() })
	return client
}

// Guest is a connection with a terminal of 80 by 24.
type Guest struct {
	t       testing.TB
	Client  *ssh.Client
	Session *ssh.Session
	keys    io.Writer
	arrived chan struct{}
	ended   chan struct{}

	mutex    sync.Mutex
	output   []byte
	drawn    int
	emulator *vt.Emulator
}

// Open asks for a terminal and a shell, and returns their output unread.
func Open(t testing.TB, client *ssh.Client) (*Guest, io.Reader) {
	t.Helper()
	session, err := client.NewSession()
	require.NoError(t, err)
	g := &Guest{t: t, Client: client, Session: session, arrived: make(chan struct{}, 1), ended: make(chan struct{})}
	g.keys, _ = session.StdinPipe()
	output, _ := session.StdoutPipe()
	require.NoError(t, session.RequestPty("xterm-256color", 24, 80, nil))
	require.NoError(t, session.Shell())
	return g, output
}

// Join is Dial and Open for a guest that reads its screen. Drop ends it.
func Join(t testing.TB, port, user string, key ssh.Signer) *Guest {
	t.Helper()
	g, output := Open(t, Dial(t, port, user, key))
	go g.read(output)
	return g
}

func (g *Guest) read(output io.Reader) {
	defer close(g.ended)
	for buffer := make([]byte, 4096); ; {
		n, err := output.Read(buffer)
		g.mutex.Lock()
		g.output = append(g.output, buffer[:n]...)
		g.mutex.Unlock()
		select {
		case g.arrived <- struct{}{}:
		default:
		}
		if err != nil {
			return
		}
	}
}

// Drop cuts the connection without a word.
func (g *Guest) Drop() { _ = g.Client.Close() }

// Type sends keys.
func (g *Guest) Type(keys string) *Guest {
	_, _ = io.WriteString(g.keys, keys) // A test may type at a host that it has killed.
	return g
}

// Output returns every byte so far.
func (g *Guest) Output() []byte {
	g.mutex.Lock()
	defer g.mutex.Unlock()
	return g.output
}

// Screen returns the last whole frame.
func (g *Guest) Screen() string {
	output := g.Output()
	if g.emulator == nil {
		g.emulator = vt.NewEmulator(80, 24)
	}
	if end := bytes.LastIndex(output[g.drawn:], []byte(frameEnd)); end >= 0 {
		_, _ = g.emulator.Write(output[g.drawn:][:end+len(frameEnd)])
		g.drawn += end + len(frameEnd)
	}
	return g.emulator.String()
}

// Shows looks for text however it is spaced or wrapped.
func (g *Guest) Shows(text string) bool {
	squeeze := func(s string) string { return strings.Join(strings.Fields(s), " ") }
	return strings.Contains(squeeze(g.Screen()), squeeze(text))
}

// Until waits for a condition on the output.
func (g *Guest) Until(what string, holds func() bool) *Guest {
	g.t.Helper()
	if holds() {
		return g
	}
	overdue := time.NewTimer(Patience)
	defer overdue.Stop()
	for {
		select {
		case <-g.arrived:
			if holds() {
				return g
			}
			continue
		case <-g.ended:
			if holds() {
				return g
			}
		case <-overdue.C:
		}
		output := g.Output()
		require.FailNow(g.t, "waited in vain", "for %s at:\n%s\n%q", what, g.Screen(), output[max(0, len(output)-100):])
	}
}

// Sees waits for each text in turn.
func (g *Guest) Sees(texts ...string) *Guest {
	g.t.Helper()
	for _, text := range texts {
		g.Until(text, func() bool { return g.Shows(text) })
	}
	return g
}

// Loses waits for a text to go.
func (g *Guest) Loses(text string) *Guest {
	g.t.Helper()
	return g.Until("the end of "+text, func() bool { return !g.Shows(text) })
}

// LastWords waits for the connection to end, and returns what follows its screen.
func (g *Guest) LastWords() string {
	g.t.Helper()
	select {
	case <-g.ended:
	case <-time.After(Patience):
		require.FailNow(g.t, "the connection does not end", g.Screen())
	}
	g.Drop()
	output := string(g.Output())
	return ansi.Strip(output[max(0, strings.LastIndex(output, ansi.ResetModeAltScreenSaveCursor)):])
}
