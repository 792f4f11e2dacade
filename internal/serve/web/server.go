// Package web lets phones in to a hosted table. It serves one page, sends each phone
// what package seat says as a stream of events, and takes its taps as requests. The page
// decides nothing. A guest is a stranger: whatever it sends ends at most its own connection.
package web

import (
	"context"
	"io"
	"log"
	"net"
	"net/http"
	"sync"
	"time"

	"tichu-bowl/internal/locale"
	"tichu-bowl/internal/serve/admission"
	"tichu-bowl/internal/tichu/host"
)

const (
	largestHeader, largestBody = 16 << 10, 2 << 10
	// farewellTime is how long the last events may take to go out.
	farewellTime = 500 * time.Millisecond
)

// Limits are the times that a phone is allowed.
type Limits struct {
	// Request is for a request to arrive whole, and Stall for an answer or an event to go out.
	Request, Stall time.Duration
	// Heartbeat is the time between the signs of life that a phone is sent.
	Heartbeat time.Duration
	// Absence is how long a phone may be silent before it is away. A locked screen or
	// a reload is often shorter.
	Absence time.Duration
	// Gap is how long a spectator's place, which others may want, is kept without a stream.
	Gap time.Duration
}

// DefaultLimits show a dead phone as away within 20 seconds.
func DefaultLimits() Limits {
	return Limits{Request: 10 * time.Second, Stall: 10 * time.Second, Heartbeat: time.Second, Absence: 20 * time.Second, Gap: time.Second}
}

// Options is what a server is handed.
type Options struct {
	Table  *host.Table
	Guests *admission.Guests
	// Lang serves where a phone names no language that the program speaks.
	Lang locale.Lang
	// AnyPeer answers peers outside private networks too.
	AnyPeer bool
	Limits  Limits
	// SSHLine returns the line that lets a terminal in with a code.
	SSHLine func(code string) string
	// Fault is given the trace of a panic that has ended a request.
	Fault func(trace string)
}

// Server is a listener and its phones.
type Server struct {
	Options
	http    *http.Server
	rates   peerRates
	waiting waitingConnections

	mutex    sync.Mutex
	sessions map[sessionKey]*session
}

// Start serves a listener until Close.
func Start(listener net.Listener, options Options) *Server {
	s := &Server{Options: options, sessions: map[sessionKey]*session{}}
	routes := http.NewServeMux()
	routes.HandleFunc("GET /", s.servePage)
	routes.HandleFunc("GET /-/{file}", s.serveFile) // No code starts with a hyphen.
	routes.HandleFunc("POST /{code}/events", s.serveEvents)
	routes.HandleFunc("POST /{code}/act", s.serveAct)
	s.http = &http.Server{
		Handler: s.guard(routes), MaxHeaderBytes: largestHeader, ConnState: s.waiting.track, ConnContext: withConnection,
		ReadTimeout: s.Limits.Request, WriteTimeout: s.Limits.Request + s.Limits.Stall, IdleTimeout: s.Limits.Absence,
		ErrorLog: log.New(io.Discard, "", 0), // It would write over the host's screen.
	}
	// After an outage a browser would try each of its idle connections, all of them dead, before a new one.
	s.http.SetKeepAlivesEnabled(false)
	go func() { _ = s.http.Serve(listener) }() // It ends with Close.
	return s
}

// Close stops listening, once the phones have been told why their table has closed.
func (s *Server) Close() {
	ctx, cancel := context.WithTimeout(context.Background(), farewellTime)
	defer cancel()
	_ = s.http.Shutdown(ctx)
	_ = s.http.Close()
}
