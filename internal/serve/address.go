package serve

import (
	"errors"
	"net"
	"net/netip"
	"slices"
	"strconv"
	"strings"
	"syscall"

	"tichu-bowl/internal/message"
	"tichu-bowl/internal/text"
)

// DefaultAddress is every interface, on the port that is usual for a second SSH server.
const DefaultAddress = ":2222"

// ParseAddress reads a port, an address of this machine, or both.
func ParseAddress(typed string) (string, error) {
	typed = strings.TrimSpace(typed)
	address, port, err := net.SplitHostPort(typed)
	if _, notNumber := strconv.Atoi(typed); notNumber == nil {
		address, port = "", typed
	} else if err != nil {
		address, port = strings.Trim(typed, "[]"), DefaultAddress[1:]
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

// reachable returns where a listener can be reached, the likeliest first. They
// come from this machine's own interfaces.
func reachable(listener net.Listener) []netip.AddrPort {
	bound := listener.Addr().(*net.TCPAddr).AddrPort()
	if !bound.Addr().IsUnspecified() {
		return []netip.AddrPort{netip.AddrPortFrom(bound.Addr().Unmap(), bound.Port())}
	}
	var found []netip.AddrPort
	own, _ := net.InterfaceAddrs() // Without them there is still the loopback address.
	for _, address := range own {
		if prefix, err := netip.ParsePrefix(address.String()); err == nil && prefix.Addr().IsGlobalUnicast() {
			found = append(found, netip.AddrPortFrom(prefix.Addr(), bound.Port()))
		}
	}
	slices.SortStableFunc(found, func(a, b netip.AddrPort) int { return unlikeliness(a.Addr()) - unlikeliness(b.Addr()) })
	return append(found, netip.AddrPortFrom(netip.AddrFrom4([4]byte{127, 0, 0, 1}), bound.Port()))
}

// unlikeliness puts a home network first, and after it what containers and VPNs use.
func unlikeliness(address netip.Addr) int {
	switch {
	case address.Is6():
		return 3
	case address.As4()[0] == 192:
		return 0
	case address.As4()[0] == 172:
		return 2
	}
	return 1
}

// withPortOf returns an address with the port that a listener really got.
func withPortOf(address string, listener net.Listener) string {
	asked, _, _ := net.SplitHostPort(address)
	return net.JoinHostPort(asked, strconv.Itoa(listener.Addr().(*net.TCPAddr).Port))
}
