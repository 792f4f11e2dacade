// Package sshd lets guests in over SSH, and gives each a terminal and nothing
// else. A guest is a stranger: whatever it sends ends at most its own connection.
// The package is handed a handler, and knows no game and no screen.
package sshd

import (
	"context"
	"errors"
	"net"
	"slices"
	"sync"
	"time"

	"tichu-bowl/internal/serve/admission"

	"golang.org/x/crypto/ssh"
)

// mostArriving is how many connections may be on their way in. The oldest makes way, so
// that connections which say nothing keep nobody out.
const mostArriving = 128

// Limits are the times that a connection is allowed.
type Limits struct {
	// Handshake lasts until the guest has asked for a terminal. It includes the time that a
	// person takes over ssh's first question, and a passphrase.
	Handshake time.Duration
	// Keepalive is the time between signs of life, and Stall the longest that one
	// of them, or a frame, may take.
	Keepalive, Stall time.Duration
}

// DefaultLimits notice a dead connection within 25 seconds.
func DefaultLimits() Limits {
	return Limits{Handshake: 2 * time.Minute, Keepalive: 10 * time.Second, Stall: 15 * time.Second}
}

// Handler is what is behind the server.
type Handler interface {
	// Admits reports whether a user name holds a right code.
	Admits(user string) bool
	// Holds reports whether a guest has a seat, and so gets in even when the server is full.
	Holds(user, key string) bool
	// Serve runs a guest's screen until it ends or ctx does. It returns what to tell the guest.
	Serve(ctx context.Context, guest Guest) (farewell string, err error)
	// Fault is given the trace of a panic that has ended a connection.
	Fault(trace string)
	// Word words a refusal.
	Word(error) string
}

// Server is a listener and its connections.
type Server struct {
	listener net.Listener
	config   *ssh.ServerConfig
	handler  Handler
	limits   Limits
	guests   *admission.Guests
	stop     context.CancelFunc
	running  sync.WaitGroup

	mutex    sync.Mutex
	arriving []net.Conn
}

// keyExtension carries the fingerprint of the key that signed. The key callback
// also sees keys that never do.
const keyExtension = "key"

// Start serves a listener until Close.
func Start(listener net.Listener, hostKey ssh.Signer, handler Handler, guests *admission.Guests, limits Limits) *Server {
	// Everyone passes the handshake, so that a refusal can be a line in their language.
	// Without NoClientAuth, a client that has a key offers it.
	config := &ssh.ServerConfig{
		MaxAuthTries: 20,
		PublicKeyCallback: func(_ ssh.ConnMetadata, key ssh.PublicKey) (*ssh.Permissions, error) {
			return &ssh.Permissions{Extensions: map[string]string{keyExtension: ssh.FingerprintSHA256(key)}}, nil
		},
		KeyboardInteractiveCallback: func(ssh.ConnMetadata, ssh.KeyboardInteractiveChallenge) (*ssh.Permissions, error) {
			return &ssh.Permissions{}, nil
		},
	}
	config.AddHostKey(hostKey)
	ctx, stop := context.WithCancel(context.Background())
	s := &Server{listener: listener, config: config, handler: handler, guests: guests, limits: limits, stop: stop}
	s.running.Go(func() { s.accept(ctx) })
	return s
}

// Close stops listening, and returns once every guest has been sent away.
func (s *Server) Close() {
	_ = s.listener.Close()
	s.stop()
	s.running.Wait()
}

func (s *Server) accept(ctx context.Context) {
	for {
		conn, err := s.listener.Accept()
		if errors.Is(err, net.ErrClosed) {
			return
		}
		if err != nil {
			time.Sleep(100 * time.Millisecond) // Out of files, perhaps, which passes.
			continue
		}
		s.arrive(conn)
		s.running.Go(func() { s.serve(ctx, conn) })
	}
}

func (s *Server) arrive(conn net.Conn) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if len(s.arriving) == mostArriving {
		_ = s.arriving[0].Close()
		s.arriving = slices.Delete(s.arriving, 0, 1)
	}
	s.arriving = append(s.arriving, conn)
}

func (s *Server) arrived(conn net.Conn) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.arriving = slices.DeleteFunc(s.arriving, func(other net.Conn) bool { return other == conn })
}
