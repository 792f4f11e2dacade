package server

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
