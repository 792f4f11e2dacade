package sshd

import (
	"context"
	"errors"
	"io"
	"net"
	"sync/atomic"
	"time"

	"golang.org/x/crypto/ssh"
	"golang.org/x/time/rate"

	"tichu-bowl/internal/message"
	"tichu-bowl/internal/notice"
)

// farewellTime is how long a last line may take to go out.
const farewellTime = 500 * time.Millisecond

const (
	// A guest may send so many bytes a second, after a first burst.
	bytesPerSecond, burstBytes = 4 << 10, 64 << 10
	// requestCost is what a request, such as a change of size, counts for beside its content.
	requestCost = 32
)

var errNoTerminal = message.Err("host.terminal-only")

// connection is one guest's SSH connection, which has one session.
type connection struct {
	*Server
	tcp   net.Conn
	ssh   *ssh.ServerConn
	input *rate.Limiter
	// end ends the guest's screen with a cause.
	end context.CancelCauseFunc
}

func (s *Server) serve(ctx context.Context, tcp net.Conn) {
	ctx, end := context.WithCancelCause(ctx)
	defer s.contain(tcp)
	defer func() {
		end(nil)
		s.arrived(tcp)
		_ = tcp.Close()
	}()
	context.AfterFunc(ctx, func() { time.AfterFunc(farewellTime, func() { _ = tcp.Close() }) })
	heard := &heardConn{Conn: tcp}
	slow := time.AfterFunc(s.limits.Handshake, func() {
		cause := message.Err("host.slow-handshake", s.limits.Handshake.Seconds())
		end(cause)
		// Once a client has spoken, plain text would land in its packets.
		if !heard.spoke.Load() {
			_, _ = io.WriteString(tcp, s.handler.Word(cause)+"\r\n")
		}
	})
	defer slow.Stop()

	conn, channels, requests, err := ssh.NewServerConn(heard, s.config)
	if err != nil {
		return
	}
	c := &connection{s, tcp, conn, rate.NewLimiter(bytesPerSecond, burstBytes), end}
	go c.refuseRequests(requests)
	opened := make(chan ssh.NewChannel, 1)
	go c.sortChannels(channels, opened)
	select {
	case asked := <-opened:
		if channel, requests, err := asked.Accept(); err == nil {
			session := newSession(c, channel, requests)
			session.finish(c.run(ctx, session, slow))
		}
	case <-ctx.Done():
	}
}

// heardConn notes whether the other end has sent anything.
type heardConn struct {
	net.Conn
	spoke atomic.Bool
}

func (c *heardConn) Read(p []byte) (int, error) {
	n, err := c.Conn.Read(p)
	if n > 0 {
		c.spoke.Store(true)
	}
	return n, err
}

// contain is deferred by each goroutine of a connection, so that a panic ends only that.
func (s *Server) contain(tcp net.Conn) {
	if cause := recover(); cause != nil {
		_ = tcp.Close()
		s.handler.Fault(notice.Trace(cause))
	}
}

func (c *connection) refuseRequests(requests <-chan *ssh.Request) {
	defer c.contain(c.tcp)
	for request := range requests {
		c.spend(requestCost + len(request.Payload))
		_ = request.Reply(false, nil)
	}
}

// sortChannels passes on the first session, and refuses forwarding and all else.
func (c *connection) sortChannels(channels <-chan ssh.NewChannel, opened chan<- ssh.NewChannel) {
	defer c.contain(c.tcp)
	defer c.end(io.EOF)
	for asked := range channels {
		c.spend(requestCost)
		if asked.ChannelType() == "session" && opened != nil {
			opened <- asked
			opened = nil
		} else {
			_ = asked.Reject(ssh.Prohibited, c.handler.Word(errNoTerminal))
		}
	}
}

// run checks a guest and shows it the table. It returns the guest's last line.
func (c *connection) run(ctx context.Context, session *session, slow *time.Timer) (string, error) {
	var guest Guest
	var refusal error
	select {
	case start := <-session.started:
		guest, refusal = start.guest, start.refusal
	case <-ctx.Done():
		return "", context.Cause(ctx)
	}
	slow.Stop()
	guest.User, guest.Key = c.ssh.User(), c.ssh.Permissions.Extensions[keyExtension]
	if err := c.guests.CheckCode(ctx, c.tcp.RemoteAddr().String(), func() bool { return c.handler.Admits(guest.User) }); err != nil {
		return "", err
	}
	if refusal != nil {
		return "", refusal
	}
	leave, err := c.guests.Admit(c.handler.Holds(guest.User, guest.Key))
	if err != nil {
		return "", err
	}
	defer leave()
	c.arrived(c.tcp)
	go c.keepAlive(ctx)
	farewell, err := c.handler.Serve(ctx, guest)
	if flood, ok := errors.AsType[*message.Error](context.Cause(ctx)); ok {
		return "", flood
	}
	return farewell, err
}

// spend counts input, and ends a connection that sends more than anyone types.
func (c *connection) spend(bytes int) bool {
	within := c.input.AllowN(time.Now(), bytes)
	if !within {
		c.end(message.Err("host.flood", bytesPerSecond>>10))
	}
	return within
}

func (c *connection) keepAlive(ctx context.Context) {
	ticks := time.NewTicker(c.limits.Keepalive)
	defer ticks.Stop()
	for {
		select {
		case <-ticks.C:
			c.promptly(func() { _, _, _ = c.ssh.SendRequest("keepalive@openssh.com", true, nil) })
		case <-ctx.Done():
			return
		}
	}
}

// promptly closes the connection if sending takes too long, which frees the sender.
func (c *connection) promptly(send func()) {
	stalled := time.AfterFunc(c.limits.Stall, func() { _ = c.tcp.Close() })
	defer stalled.Stop()
	send()
}
