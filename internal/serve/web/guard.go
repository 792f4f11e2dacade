package web

import (
	"context"
	"maps"
	"net"
	"net/http"
	"net/netip"
	"slices"
	"strings"
	"sync"

	"golang.org/x/time/rate"

	"tichu-bowl/internal/locale"
	"tichu-bowl/internal/message"
	"tichu-bowl/internal/notice"
)

const (
	// One phone may make so many requests a second, after a first burst, and one address
	// so many for which it has no place at the table yet.
	requestsPerSecond, burstRequests = 50, 400
	// mostWaiting is how many connections may be open without a stream. The oldest makes way.
	mostWaiting = 256
)

var errTooFast = message.Err("page.too-fast", requestsPerSecond)

// vpnAddresses are those that Tailscale and its like give out.
var vpnAddresses = netip.MustParsePrefix("100.64.0.0/10")

// guard refuses strangers and other origins, and keeps the page to its own.
func (s *Server) guard(next http.Handler) http.Handler {
	origins := http.NewCrossOriginProtection()
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		defer func() {
			if cause := recover(); cause != nil {
				s.Fault(notice.Trace(cause))
				panic(http.ErrAbortHandler)
			}
		}()
		w.Header().Set("Content-Security-Policy", "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'")
		w.Header().Set("Cross-Origin-Resource-Policy", "same-origin")
		w.Header().Set("X-Content-Type-Options", "nosniff")
		w.Header().Set("Referrer-Policy", "same-origin") // The address holds the code.
		w.Header().Set("Cache-Control", "no-store")
		switch origin := r.Header.Get("Origin"); {
		case !s.AnyPeer && !nearby(peerOf(r)):
			s.refuse(w, r, http.StatusForbidden, message.Err("page.not-nearby"))
		case origins.Check(r) != nil, origin != "" && !strings.EqualFold(origin, "http://"+r.Host) && !strings.EqualFold(origin, "https://"+r.Host):
			s.refuse(w, r, http.StatusForbidden, message.Err("page.other-origin"))
		default:
			next.ServeHTTP(w, r)
		}
	})
}

func peerOf(r *http.Request) netip.Addr {
	peer, _ := netip.ParseAddrPort(r.RemoteAddr) // Any other is not nearby.
	return peer.Addr().Unmap().WithZone("")
}

func nearby(peer netip.Addr) bool {
	return peer.IsPrivate() || peer.IsLoopback() || peer.IsLinkLocalUnicast() || vpnAddresses.Contains(peer)
}

// refuse answers with one line, in the browser's language.
func (s *Server) refuse(w http.ResponseWriter, r *http.Request, status int, why error) {
	first, _, _ := strings.Cut(strings.ReplaceAll(r.Header.Get("Accept-Language"), ";", ","), ",")
	http.Error(w, s.language(first).Error(why), status)
}

func (s *Server) language(name string) locale.Lang {
	if lang, known := locale.Parse(name); known {
		return lang
	}
	return s.Lang
}

func newRate() *rate.Limiter { return rate.NewLimiter(requestsPerSecond, burstRequests) }

// peerRates limits each address.
type peerRates struct {
	mutex  sync.Mutex
	byPeer map[netip.Addr]*rate.Limiter
}

func (p *peerRates) allow(r *http.Request) bool {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	peer := peerOf(r)
	if p.byPeer[peer] == nil {
		if p.byPeer == nil {
			p.byPeer = map[netip.Addr]*rate.Limiter{}
		}
		maps.DeleteFunc(p.byPeer, func(_ netip.Addr, old *rate.Limiter) bool { return old.Tokens() >= burstRequests })
		p.byPeer[peer] = newRate()
	}
	return p.byPeer[peer].Allow()
}

// waitingConnections are those that carry no stream. Their limit keeps the ones that say
// nothing, or say it slowly, from using up the files that the game is saved with.
type waitingConnections struct {
	mutex sync.Mutex
	conns []net.Conn
}

func (w *waitingConnections) track(conn net.Conn, state http.ConnState) {
	w.forget(conn)
	if state == http.StateClosed {
		return
	}
	w.mutex.Lock()
	defer w.mutex.Unlock()
	if w.conns = append(w.conns, conn); len(w.conns) > mostWaiting {
		_ = w.conns[0].Close()
		w.conns = slices.Delete(w.conns, 0, 1)
	}
}

func (w *waitingConnections) forget(conn net.Conn) {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	w.conns = slices.DeleteFunc(w.conns, func(other net.Conn) bool { return other == conn })
}

type connectionKey struct{}

func withConnection(ctx context.Context, conn net.Conn) context.Context {
	return context.WithValue(ctx, connectionKey{}, conn)
}

func connectionOf(r *http.Request) net.Conn { return r.Context().Value(connectionKey{}).(net.Conn) }
