package browser

import (
	"fmt"
	"io"
	"net"
	"sync"
	"testing"

	"github.com/stretchr/testify/require"
)

// relay is the network between a phone and the host.
type relay struct {
	port string

	mutex sync.Mutex
	down  bool
	// silent says that an outage tells the phone nothing, as when it is out of range.
	silent        bool
	phones, hosts []net.Conn
}

func newRelay(t testing.TB, hostPort string, silent bool) *relay {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	require.NoError(t, err)
	r := &relay{port: fmt.Sprint(listener.Addr().(*net.TCPAddr).Port), silent: silent}
	t.Cleanup(func() {
		_ = listener.Close()
		r.mutex.Lock()
		defer r.mutex.Unlock()
		closeAll(r.phones)
		closeAll(r.hosts)
	})
	go func() {
		for phone, err := listener.Accept(); err == nil; phone, err = listener.Accept() {
			r.carry(phone, hostPort)
		}
	}()
	return r
}

func (r *relay) carry(phone net.Conn, hostPort string) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	r.phones = append(r.phones, phone)
	if r.down {
		if !r.silent {
			_ = phone.Close()
		}
		return
	}
	host, err := net.Dial("tcp", "127.0.0.1:"+hostPort)
	if err != nil {
		_ = phone.Close()
		return
	}
	r.hosts = append(r.hosts, host)
	go func() {
		_, _ = io.Copy(host, phone)
		_ = host.Close()
	}()
	go func() {
		if _, err := io.Copy(phone, host); err == nil { // The host has hung up.
			_ = phone.Close()
		}
	}()
}

// drop loses every connection for good, and each that is made before restore.
func (r *relay) drop() {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	r.down = true
	closeAll(r.hosts)
	if !r.silent {
		closeAll(r.phones)
	}
}

func (r *relay) restore() {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	r.down = false
}

func closeAll(conns []net.Conn) {
	for _, conn := range conns {
		_ = conn.Close()
	}
}
