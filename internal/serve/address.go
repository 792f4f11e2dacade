package serve

import (
	"cmp"
	"errors"
	"net"
	"net/netip"
	"strconv"
	"strings"
	"syscall"

	"tichu-bowl/internal/message"
	"tichu-bowl/internal/text"
	"tichu-bowl/internal/tichu/host"
)

// DefaultAddress is every interface, on the port that is usual for a second SSH server.
const DefaultAddress = ":2222"

// ParseAddress reads a port, an address of this machine, or both.
func ParseAddress(typed string) (string, error) { return parseAddress(typed, DefaultAddress[1:]) }

func parseAddress(typed, usualPort string) (string, error) {
	typed = strings.TrimSpace(typed)
	address, port, err := net.SplitHostPort(typed)
	if _, notNumber := strconv.Atoi(typed); notNumber == nil {
		address, port = "", typed
	} else if err != nil {
		address, port = strings.Trim(typed, "[]"), usualPort
	}
	if strings.EqualFold(address, "localhost") {
		address = "127.0.0.1"
	}
	// A name would have to be looked up, and the program never dials out.
	_, badAddress := netip.ParseAddr(address)
	if _, badPort := strconv.ParseUint(port, 10, 16); badPort != nil || address != "" && badAddress != nil {
		return "", message.Err("host.bad-address", text.Excerpt(typed))
	}
	return net.JoinHostPort(address, port), nil
}

// listen opens an address that ParseAddress has read.
func listen(address string) (net.Listener, error) {
	listener, err := net.Listen("tcp", address)
	if err != nil {
		return nil, listenError(address, err)
	}
	return listener, nil
}

func listenError(address string, err error) error {
	// Windows has numbers of its own for sockets, which mean nothing elsewhere.
	const windowsForbidden, windowsInUse = syscall.Errno(10013), syscall.Errno(10048)
	switch {
	case errors.Is(err, syscall.EADDRINUSE), errors.Is(err, windowsInUse):
		return message.Err("host.port-taken", address)
	case errors.Is(err, syscall.EACCES), errors.Is(err, windowsForbidden):
		return message.Err("file.port-forbidden", address)
	}
	return message.Err("host.cannot-listen", address, err)
}

func portOf(listener net.Listener) int { return listener.Addr().(*net.TCPAddr).Port }

// withPort returns an address with another port.
func withPort(address string, port int) string {
	return net.JoinHostPort(machineOf(address), strconv.Itoa(port))
}

// WebOff is the address of a table that has no page.
const WebOff = "off"

// ParseWebAddress is ParseAddress for the page. An address without a port leaves that open.
func ParseWebAddress(typed string) (string, error) {
	if strings.EqualFold(strings.TrimSpace(typed), WebOff) {
		return WebOff, nil
	}
	return parseAddress(typed, "0")
}

func machineOf(address string) string {
	machine, _, _ := net.SplitHostPort(address)
	return machine
}

// followListen drops the page's own address, but not its port. One that was given last
// time must not open the page wider than the address that is given now.
func followListen(web string) string {
	if _, port, err := net.SplitHostPort(web); err == nil {
		return net.JoinHostPort("", port)
	}
	return web
}

// listenForPhones opens the port that was asked for or, where none was, the one of last
// time, the one above ssh's, or else a free one. It reports whether the host named an address.
func listenForPhones(choices host.Choices, sshPort int) (listener net.Listener, named bool, err error) {
	machine, asked, _ := net.SplitHostPort(choices.Web)
	address := choices.Listen
	if named = machine != ""; named {
		address = choices.Web
	}
	if port, _ := strconv.Atoi(asked); port != 0 {
		listener, err = listen(withPort(address, port))
		return listener, named, err
	}
	for _, port := range []int{cmp.Or(choices.WebPort, sshPort+1), sshPort + 1, 0} {
		if listener, err = listen(withPort(address, port)); err == nil {
			break
		}
	}
	return listener, named, err
}
