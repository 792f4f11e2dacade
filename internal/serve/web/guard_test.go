package web

import (
	"errors"
	"io"
	"io/fs"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"path"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tichu-bowl/assets"
	"tichu-bowl/internal/serve/admission"
	"tichu-bowl/internal/serve/phonetest"
)

const (
	neighbour = "192.168.1.9:5000"
	slowBody  = "POST /" + code + "/act HTTP/1.1\r\nHost: table\r\nContent-Length: 100\r\n\r\n{"
)

func TestOnlyNearbyPeersAreAnsweredUnlessAnAddressWasGiven(t *testing.T) {
	t.Parallel()
	usual, open := serve(t, setting{}), serve(t, setting{anyPeer: true})
	for peer, near := range map[string]bool{
		"127.0.0.1": true, "10.0.0.2": true, "172.30.1.20": true, "192.168.0.9": true, "169.254.3.4": true, "100.64.0.1": true,
		"100.127.255.254": true, "[::1]": true, "[fd12::1]": true, "[fe80::1%wlan0]": true, "[::ffff:192.168.0.9]": true,
		"203.0.113.5": false, "172.32.0.1": false, "100.63.255.255": false, "100.128.0.1": false, "[2001:db8::1]": false,
		"[::ffff:203.0.113.5]": false, "nobody": false,
	} {
		for _, route := range []string{"GET /" + code, "GET /-/main.js", "POST /" + code + "/events", "POST /" + code + "/act"} {
			method, target, _ := strings.Cut(route, " ")
			got := usual.handle(peer+":5000", method, target, `{"tab":"a"}`, "X-Forwarded-For", "10.0.0.2")
			assert.Equal(t, !near, got.Code == http.StatusForbidden, "%s from %s", route, peer)
			assert.Equal(t, !near, strings.Contains(got.Body.String(), "only its own network"), "%s from %s", route, peer)
		}
		assert.Equal(t, http.StatusOK, open.handle(peer+":5000", "GET", "/"+code, "").Code, peer)
	}
}

func TestAnotherOriginIsRefused(t *testing.T) {
	t.Parallel()
	s := serve(t, setting{})
	for _, header := range [][]string{
		{"Origin", "http://example.org"}, {"Origin", "null"}, {"Origin", "http://127.0.0.1:1"},
		{"Sec-Fetch-Site", "cross-site"}, {"Sec-Fetch-Site", "same-site"},
	} {
		for _, route := range []string{"/events", "/act"} {
			got := s.handle(neighbour, "POST", "/"+code+route, `{"tab":"a"}`, header...)
			assert.Equal(t, http.StatusForbidden, got.Code, header)
			assert.Contains(t, got.Body.String(), "another site")
		}
	}
	assert.Equal(t, http.StatusForbidden, s.handle(neighbour, "GET", "/"+code, "", "Origin", "http://example.org").Code)
	assert.Equal(t, http.StatusGone, s.handle(neighbour, "POST", "/"+code+"/act", `{"tab":"a"}`, "Origin", "http://"+s.address).Code)
	assert.Equal(t, http.StatusOK, s.handle(neighbour, "GET", "/"+code, "", "Sec-Fetch-Site", "cross-site").Code, "a link in a chat opens")
}

func TestThePageIsWholeAndKeptToItsOwnOrigin(t *testing.T) {
	t.Parallel()
	s := serve(t, setting{})
	page := s.handle(neighbour, "GET", "/"+strings.ToUpper(code), "")
	assert.Contains(t, page.Header().Get("Content-Security-Policy"), "default-src 'self'")
	assert.NotContains(t, page.Header().Get("Content-Security-Policy"), "unsafe")
	assert.NotRegexp(t, `<script[^>]*>[^<]|\son\w+=`, page.Body.String())
	files, _ := fs.Glob(assets.Files, "page/*")
	require.NotEmpty(t, files)
	for _, file := range files {
		got := s.handle(neighbour, "GET", "/-/"+path.Base(file), "")
		assert.Equal(t, http.StatusOK, got.Code, file)
		assert.NotEmpty(t, got.Header().Get("Content-Type"), file)
		assert.NotRegexp(t, `https?://|innerHTML`, strings.ReplaceAll(got.Body.String(), "http://www.w3.org/2000/svg", ""), file)
	}
	for _, target := range []string{"/", "/favicon.ico", "/-/", "/-/nothing.js", "/-/..%2Fmessages%2Fpage.json", "/" + code + "/events"} {
		assert.Equal(t, http.StatusNotFound, s.handle(neighbour, "GET", target, "").Code, target)
	}
}

func TestAWrongCodeGetsOneLineAndNothingElse(t *testing.T) {
	t.Parallel()
	s := serve(t, setting{script: onSix})
	mina, _, _, _ := s.seated()
	got := s.handle(neighbour, "GET", "/guess", "")
	assert.Equal(t, "Wrong code. Scan the one on the host's screen.\n", got.Body.String())
	assert.Empty(t, got.Result().Cookies())
	assert.Contains(t, s.handle(neighbour, "GET", "/guess", "", "Accept-Language", "ko-KR,en;q=0.8").Body.String(), "코드가 틀렸습니다")
	for _, guesser := range []*phone{phonetest.New(t, s.link, "Mina"), mina.NewTab("")} {
		guesser.Link += "x"
		assert.Equal(t, shown{Ending: &phonetest.Ending{Text: "Wrong code. Scan the one on the host's screen.", Final: true}}, guesser.Open().State())
	}
}

func TestGuessingIsSlowedAndTheRightCodeStillGetsIn(t *testing.T) {
	t.Parallel()
	const delay = 50 * time.Millisecond
	s := serve(t, setting{guessDelay: delay})
	for range admission.FreeGuesses {
		s.handle(neighbour, "GET", "/guess", "")
	}
	began := time.Now()
	assert.Equal(t, http.StatusNotFound, s.handle(neighbour, "GET", "/guess", "").Code)
	assert.Equal(t, http.StatusOK, s.handle(neighbour, "GET", "/"+code, "").Code)
	assert.GreaterOrEqual(t, time.Since(began), 2*delay)
}

func TestASeatHolderIsSparedTheWaitForTheTablesCodeAlone(t *testing.T) {
	t.Parallel()
	s := serve(t, setting{script: onSix, guessDelay: time.Hour})
	for range admission.FreeGuesses {
		s.handle("127.0.0.1:1", "GET", "/favicon.ico", "") // These are no guesses, or nobody would get in.
	}
	mina, alex, _, _ := s.seated()
	for range admission.FreeGuesses {
		s.handle("127.0.0.1:1", "GET", "/guess", "")
	}
	assert.Equal(t, "Mina", mina.Reload().State().Name)
	hasty := *mina.Client
	hasty.Timeout = 100 * time.Millisecond
	response, err := hasty.Get("http://" + s.address + "/" + alex.Send(phonetest.Tap{Do: "move"}).Command)
	if !assert.True(t, os.IsTimeout(err), "a quick answer tells a right guess") && err == nil {
		_ = response.Body.Close()
	}
}

func TestBadRequestsAreRefused(t *testing.T) {
	t.Parallel()
	s := serve(t, setting{})
	for _, route := range []string{"/events", "/act"} {
		for _, body := range []string{
			"", "[]", "{}", `{"tab":1}`, `{"tab":"a"`, `{"tab":"a","number":1e99}`,
			`{"tab":"` + strings.Repeat("a", longestTab+1) + `"}`, `{"tab":"a","cards":[` + strings.Repeat(`"2s",`, 14) + `"2s"]}`,
		} {
			assert.Equal(t, http.StatusBadRequest, s.handle(neighbour, "POST", "/"+code+route, body).Code, body)
		}
		got := s.handle(neighbour, "POST", "/"+code+route, `{"tab":"a"}`+strings.Repeat(" ", largestBody))
		assert.Equal(t, http.StatusRequestEntityTooLarge, got.Code)
		assert.Contains(t, got.Body.String(), "2 KiB")
	}
	assert.Equal(t, http.StatusMethodNotAllowed, s.handle(neighbour, "PUT", "/"+code, "").Code)
	said, _ := io.ReadAll(s.dial("GET /" + code + " HTTP/1.1\r\nHost: table\r\nX: " + strings.Repeat("x", 2*largestHeader) + "\r\n\r\n"))
	assert.Contains(t, string(said), "431 Request Header Fields Too Large")
}

func TestAnAddressThatIsTooFastIsRefusedAlone(t *testing.T) {
	t.Parallel()
	for _, route := range []string{"GET /" + code, "GET /-/icon.svg", "POST /" + code + "/events", "POST /" + code + "/act"} {
		s, allowed := serve(t, setting{}), 0
		method, target, _ := strings.Cut(route, " ")
		for ; s.handle(neighbour, method, target, `{"tab":"a"}`).Code != http.StatusTooManyRequests; allowed++ {
			require.Less(t, allowed, 10*burstRequests, route)
		}
		assert.GreaterOrEqual(t, allowed, burstRequests, route)
		assert.NotEqual(t, http.StatusTooManyRequests, s.handle("192.168.1.10:5000", method, target, `{"tab":"a"}`).Code, route)
	}
}

func TestAPhoneThatIsTooFastIsRefusedAlone(t *testing.T) {
	t.Parallel()
	s := serve(t, setting{})
	hasty, allowed := s.join(""), 0
	header, _ := hasty.Get("")
	cookie, _, _ := strings.Cut(header.Get("Set-Cookie"), ";")
	alive := func() *httptest.ResponseRecorder {
		return s.handle("127.0.0.1:1", "POST", "/"+code+"/act", `{"tab":"`+hasty.Tab+`","do":"alive"}`, "Cookie", cookie)
	}
	got := alive()
	for ; got.Code == http.StatusOK && allowed < 10*burstRequests; allowed++ {
		got = alive()
	}
	assert.Contains(t, got.Body.String(), "50 a second")
	assert.GreaterOrEqual(t, allowed, burstRequests)
	s.join("Mina").Do("sit 0")
}

// closes waits for the server to hang up.
func closes(conn net.Conn) bool {
	_, err := io.ReadAll(conn)
	return !errors.Is(err, os.ErrDeadlineExceeded)
}

func TestASlowRequestIsDroppedButAStreamLasts(t *testing.T) {
	t.Parallel()
	s := serve(t, setting{limits: Limits{Request: time.Second}})
	mina := s.join("Mina")
	for i, conn := range []net.Conn{s.dial(""), s.dial("GET / HT"), s.dial(slowBody)} {
		assert.True(t, closes(conn), i)
	}
	mina.Do("sit 0")
}

func TestSilentAndSlowConnectionsMakeWayAndKeepNobodyOut(t *testing.T) {
	t.Parallel()
	for _, start := range []string{"", slowBody} {
		s := serve(t, setting{limits: Limits{Request: time.Hour}})
		mina, closed := s.join("Mina"), make(chan bool, mostWaiting+1)
		for range cap(closed) {
			conn := s.dial(start)
			go func() { closed <- closes(conn) }()
		}
		assert.True(t, <-closed, start)
		s.join("Alex").Do("sit 1")
		mina.Do("sit 0")
	}
}

func TestAFullTableRefusesAllButItsPlayers(t *testing.T) {
	t.Parallel()
	s := serve(t, setting{limits: Limits{Gap: time.Millisecond}})
	mina, watcher := s.join("Mina"), s.join("")
	mina.Do("sit 0")
	for range admission.MostGuests - 2 {
		s.join("")
	}
	late := s.join("Late")
	assert.Equal(t, phonetest.Ending{Text: "The table is full: it takes 64 connections."}, late.Ending())
	assert.Equal(t, "Mina", mina.Reload().State().Name)
	watcher.Drop()
	eventually(t, "a free place", func() bool { return s.sessionCount() == admission.MostGuests-1 })
	assert.Equal(t, "Late", late.Open().State().Name)

	for range admission.SpareForSeats {
		mina.NewTab("Other").Open().Shows("who")
	}
	assert.Contains(t, mina.NewTab("Other").Open().Ending().Text, "full")
}
