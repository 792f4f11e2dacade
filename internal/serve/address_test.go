package serve

import (
	"net"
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
