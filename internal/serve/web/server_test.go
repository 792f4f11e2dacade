package web

import (
	"cmp"
	"fmt"
	"io"
	"math/rand/v2"
	"net"
	"net/http/httptest"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"tichu-bowl/internal/locale"
	"tichu-bowl/internal/notice"
	"tichu-bowl/internal/serve/admission"
	"tichu-bowl/internal/serve/phonetest"
	"tichu-bowl/internal/store"
	"tichu-bowl/internal/tichu/host"
	"tichu-bowl/internal/tichu/record"
)

// Scripts are lines of a record, parted by semicolons. After the exchange:
//
//	Mina  1 2s 3d 4h 5c 6s 8s 8d 9s 9d Qs Kd As phoenix
//	Alex  dog 2d 3s 4s 5s 7s 7d 7h 7c 10s 10d Js Ks Ad
//	Joon  2h 3h 4d 5d 6d 6h 8h 9h 10h Jd Qd Kh Ah dragon
//	Sora  2c 3c 4c 5h 6c 8c 9c 10c Jh Jc Qh Qc Kc Ac
const (
	dealt = "round;deal Mina 1 2s 2d 2h 2c 6s 8s 8d 9s 9d Qs Kd As phoenix;deal Alex 3s 3d 3h 3c 7s 7d 7h 7c 10s 10d Js Ks Ad dog;" +
		"deal Joon 4s 4d 4h 4c 6d 6h 8h 9h 10h Jd Qd Kh Ah dragon;deal Sora 5s 5d 5h 5c 6c 8c 9c 10c Jh Jc Qh Qc Kc Ac;"
	exchanged = dealt + "large Mina no;large Alex no;large Joon no;large Sora no;" +
		"give Mina 2d 2h 2c;give Alex 3h 3c 3d;give Joon 4c 4h 4s;give Sora 5c 5s 5d;"
	onSix  = exchanged + "play Mina 6s;"
	onLead = onSix + "pass Alex;pass Joon;pass Sora;take Mina;"
)

const code = "bako-timu"

type (
	phone = phonetest.Phone
	shown = phonetest.State
)

// setting is how a test's table differs from the usual one. Without a script it is an open lobby.
type setting struct {
	rules, script string
	seed          int
	choices       host.Choices
	limits        Limits
	guessDelay    time.Duration
	anyPeer       bool
}

// served is a headless table, and its server on the loopback address.
type served struct {
	*Server
	t             testing.TB
	address, link string
}

func gameOf(t testing.TB, s setting) *record.Game {
	source := fmt.Sprintf("tichu-record 1;players Mina Alex Joon Sora;seed %d;rules %s;%s", s.seed+1, cmp.Or(s.rules, "house"), s.script)
	game, err := record.Parse([]byte(strings.ReplaceAll(source, ";", "\n")))
	require.NoError(t, err)
	if s.script == "" {
		game.Players = record.Players{}
	}
	return game
}

func serve(t testing.TB, s setting) *served {
	folder, usual := store.Folder(t.TempDir()), DefaultLimits()
	table, err := host.Open(host.Plan{Choices: s.choices.Over(host.Choices{Code: code}), Game: gameOf(t, s)}, host.Surroundings{
		Folder: folder, Notices: notice.NewLog(folder.Keep), Now: time.Now, Seed: rand.NewPCG(1, 0).Uint64,
		ComputerNames: []string{"Ann", "Ben", "Cho", "Dee"}, Headless: true,
	})
	require.NoError(t, err)
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	require.NoError(t, err)
	server := Start(listener, Options{
		Table: table, Guests: admission.New(s.guessDelay), Lang: locale.English, AnyPeer: s.anyPeer,
		Limits: Limits{
			Request: cmp.Or(s.limits.Request, usual.Request), Stall: cmp.Or(s.limits.Stall, usual.Stall), Gap: cmp.Or(s.limits.Gap, usual.Gap),
			Heartbeat: cmp.Or(s.limits.Heartbeat, usual.Heartbeat), Absence: cmp.Or(s.limits.Absence, time.Hour),
		},
		SSHLine: func(code string) string { return code }, Fault: func(trace string) { t.Error(trace) },
	})
	t.Cleanup(server.Close)
	t.Cleanup(table.Close)
	return &served{server, t, listener.Addr().String(), fmt.Sprintf("http://%s/%s", listener.Addr(), code)}
}

func (s *served) join(name string) *phone { return phonetest.Join(s.t, s.link, name) }

// seated returns the four players, once each has been shown that all are in.
func (s *served) seated() (mina, alex, joon, sora *phone) {
	all := []*phone{s.join("Mina"), s.join("Alex"), s.join("Joon"), s.join("Sora")}
	for _, p := range all {
		p.Shows("table")
	}
	return all[0], all[1], all[2], all[3]
}

// saved is empty until the first move.
func (s *served) saved() string {
	data, err := os.ReadFile(s.Table.File().Path())
	require.True(s.t, err == nil || os.IsNotExist(err), err)
	return string(data)
}

func (s *served) sessionCount() int {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return len(s.sessions)
}

// forget ends every session, as a restart or a long silence does.
func (s *served) forget() {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	for _, tab := range s.sessions {
		tab.end(errSilent)
	}
}

// handle hands a request to the server's handler, so that it can come from anywhere.
func (s *served) handle(peer, method, path, body string, header ...string) *httptest.ResponseRecorder {
	r, w := httptest.NewRequest(method, path, strings.NewReader(body)), httptest.NewRecorder()
	r.RemoteAddr, r.Host = peer, s.address
	for i := 0; i < len(header); i += 2 {
		r.Header.Set(header[i], header[i+1])
	}
	s.http.Handler.ServeHTTP(w, r)
	return w
}

// dial opens a connection and sends the start of a request.
func (s *served) dial(start string) net.Conn {
	conn, err := net.Dial("tcp", s.address)
	require.NoError(s.t, err)
	s.t.Cleanup(func() { _ = conn.Close() })
	require.NoError(s.t, conn.SetDeadline(time.Now().Add(phonetest.Patience)))
	_, _ = io.WriteString(conn, start) // It may have been refused already.
	return conn
}

func eventually(t testing.TB, what string, holds func() bool) {
	t.Helper()
	require.Eventually(t, holds, phonetest.Patience, time.Millisecond, what)
}
