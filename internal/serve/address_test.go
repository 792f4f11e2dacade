package serve

import (
	"fmt"
	"net"
	"net/netip"
	"os"
	"syscall"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestABusyOrForbiddenPortIsWordedOnEverySystem(t *testing.T) {
	const busy, forbidden = "is in use by another program", "does not let this program use :80"
	for number, want := range map[syscall.Errno]string{
		syscall.EADDRINUSE: busy, 10048: busy, syscall.EACCES: forbidden, 10013: forbidden,
	} {
		assert.ErrorContains(t, listenError(":80", &net.OpError{Op: "listen", Err: os.NewSyscallError("bind", number)}), want)
	}
}

func TestAddresses(t *testing.T) {
	for typed, want := range map[string]string{
		"2200": ":2200", " :22 ": ":22", "127.0.0.1": "127.0.0.1:2222", "localhost:0": "127.0.0.1:0", "[::1]:5": "[::1]:5", "::1": "[::1]:2222",
		"70000": "", "example.org:22": "", "127.0.0.1:ssh": "",
	} {
		address, err := ParseAddress(typed)
		assert.Equal(t, want, address, typed)
		assert.Equal(t, want == "", err != nil, typed)
	}
}

func TestWebAddresses(t *testing.T) {
	for typed, want := range map[string]string{
		" OFF ": "off", "8080": ":8080", "2222": ":2222", "0.0.0.0": "0.0.0.0:0", "localhost:2222": "127.0.0.1:2222", "fd00::2222": "[fd00::2222]:0",
		"on": "", "70000": "",
	} {
		address, err := ParseWebAddress(typed)
		assert.Equal(t, want, address, typed)
		assert.Equal(t, want == "", err != nil, typed)
	}
}

func TestTheLikeliestAddressComesFirst(t *testing.T) {
	const up = net.FlagUp | net.FlagRunning
	at := func(name string, flags net.Flags, address string) link {
		return link{name, flags, netip.MustParseAddr(address)}
	}
	for want, links := range map[string][]link{
		"[172.30.1.20 10.8.0.2 127.0.0.1]": {
			at("lo", up, "127.0.0.1"), at("tun0", up|net.FlagPointToPoint, "10.8.0.2"), at("br-5f2", net.FlagUp, "192.168.49.1"), at("wlp3s0", up, "172.30.1.20"),
		},
		"[10.0.0.7 10.0.0.8 100.64.0.3 172.17.0.1 127.0.0.1]": {
			at("docker0", up, "172.17.0.1"), at("tailscale0", up, "100.64.0.3"), at("eth0", up, "10.0.0.8"), at("wlan0", up, "10.0.0.7"),
		},
		"[192.168.0.4 10.2.0.2 192.168.64.1 fd00::4 127.0.0.1]": {
			at("en0", up, "fe80::1"), at("en0", up, "fd00::4"), at("bridge100", up, "192.168.64.1"), at("utun3", up, "10.2.0.2"), at("en0", up, "192.168.0.4"),
		},
		"[192.168.0.4 10.5.0.2 172.20.0.1 192.168.56.1 127.0.0.1]": {
			at("vEthernet (WSL)", up, "172.20.0.1"), at("VirtualBox Host-Only Network", up, "192.168.56.1"),
			at("ProtonVPN", up, "10.5.0.2"), at("Wi-Fi", up, "192.168.0.4"),
		},
		"[127.0.0.1]": {at("wlan0", 0, "192.168.0.4"), at("eth0", net.FlagUp, "10.0.0.8")},
	} {
		assert.Equal(t, want, fmt.Sprint(likeliestFirst(links)))
	}
}
