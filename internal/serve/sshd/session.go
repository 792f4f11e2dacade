package sshd

import (
	"io"
	"time"

	"golang.org/x/crypto/ssh"

	"tichu-bowl/internal/message"
)

const (
	// largestWindow is the most columns or rows that a terminal may claim.
	largestWindow = 1000
	// A larger window than this is drawn in as if it were of this size.
	mostColumns, mostRows = 300, 100
)

// Size is a window's columns and rows.
type Size struct{ Width, Height int }

// Guest is somebody's terminal at the far end of a connection.
type Guest struct {
	User string
	// Key is the fingerprint of the key that the guest signed with, or empty.
	Key string
	// Environment has TERM, and whatever the guest sent of LANG, COLORTERM and NO_COLOR.
	Environment map[string]string
	Keyboard    io.Reader
	Screen      io.Writer
	// Sizes holds the window's latest size, starting with its first.
	Sizes <-chan Size
}

// start is a guest's request for a shell, or why it gets none.
type start struct {
	guest   Guest
	refusal error
}

type session struct {
	*connection
	channel ssh.Channel
	started chan start
}

func newSession(c *connection, channel ssh.Channel, requests <-chan *ssh.Request) *session {
	s := &session{c, channel, make(chan start, 1)}
	go s.answer(requests)
	return s
}

func (s *session) Read(p []byte) (int, error) {
	n, err := s.channel.Read(p)
	if !s.spend(n) {
		return 0, io.EOF
	}
	return n, err
}

func (s *session) Write(p []byte) (n int, err error) {
	s.promptly(func() { n, err = s.channel.Write(p) })
	return n, err
}

// answer takes a terminal's requests and refuses every other.
func (s *session) answer(requests <-chan *ssh.Request) {
	defer s.contain(s.tcp)
	defer s.end(io.EOF)
	sizes := make(chan Size, 1)
	next := start{Guest{Environment: map[string]string{}, Keyboard: s, Screen: s, Sizes: sizes}, errNoTerminal}
	waiting := true
	for request := range requests {
		s.spend(requestCost + len(request.Payload))
		granted, begins := waiting, false
		switch {
		case request.Type == "window-change":
			granted = resize(sizes, request.Payload)
		case !waiting:
		case request.Type == "pty-req":
			next.refusal = openTerminal(next.guest, sizes, request.Payload)
		case request.Type == "env":
			granted = setVariable(next.guest, request.Payload)
		case request.Type == "shell":
			begins = true
		case request.Type == "exec":
			// It is granted only so that the refusal can be read.
			begins, next.refusal = true, errNoTerminal
		case request.Type == "subsystem":
			granted, begins, next.refusal = false, true, errNoTerminal
		default:
			granted = false
		}
		_ = request.Reply(granted, nil)
		if begins {
			s.started <- next
			waiting = false
		}
	}
}

func openTerminal(guest Guest, sizes chan Size, payload []byte) error {
	var terminal struct {
		Name                                   string
		Width, Height, PixelWidth, PixelHeight uint32
		Modes                                  string
	}
	switch {
	case ssh.Unmarshal(payload, &terminal) != nil:
		return errNoTerminal
	case terminal.Name == "dumb":
		return message.Err("app.dumb-terminal")
	case max(terminal.Width, terminal.Height) > largestWindow:
		return message.Err("host.window-too-large", largestWindow)
	}
	guest.Environment["TERM"] = terminal.Name
	offer(sizes, terminal.Width, terminal.Height)
	return nil
}

func resize(sizes chan Size, payload []byte) bool {
	var window struct{ Width, Height, PixelWidth, PixelHeight uint32 }
	if ssh.Unmarshal(payload, &window) != nil {
		return false
	}
	offer(sizes, window.Width, window.Height)
	return true
}

// offer replaces the size that is waiting. A terminal that knows none gets 80 by 24.
func offer(sizes chan Size, width, height uint32) {
	size := Size{int(min(width, mostColumns)), int(min(height, mostRows))}
	if width == 0 || height == 0 {
		size = Size{80, 24}
	}
	select {
	case <-sizes:
	default:
	}
	sizes <- size
}

func setVariable(guest Guest, payload []byte) bool {
	var variable struct{ Name, Value string }
	if ssh.Unmarshal(payload, &variable) != nil {
		return false
	}
	switch variable.Name {
	case "LANG", "LC_ALL", "LC_MESSAGES", "COLORTERM", "NO_COLOR":
		guest.Environment[variable.Name] = variable.Value
		return true
	}
	return false
}

// finish prints the last line, and gives the client a moment to hang up first.
func (s *session) finish(farewell string, err error) {
	s.end(nil)
	var exit struct{ Status uint32 }
	if err != nil {
		farewell, exit.Status = s.handler.Word(err), 1
	}
	if farewell != "" {
		_, _ = io.WriteString(s.channel, farewell+"\r\n")
	}
	_, _ = s.channel.SendRequest("exit-status", false, ssh.Marshal(exit))
	_ = s.channel.Close()
	_ = s.tcp.SetDeadline(time.Now().Add(farewellTime))
	_ = s.ssh.Wait()
}
