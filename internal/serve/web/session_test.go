package web

import (
	"io"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tichu-bowl/internal/serve/phonetest"
	"tichu-bowl/internal/tichu/host"
)

func TestFetchingTheAddressTakesNoSeat(t *testing.T) {
	t.Parallel()
	s := serve(t, setting{script: onSix})
	assert.Equal(t, http.StatusOK, s.handle(neighbour, "GET", "/"+code+"?name=Mina", "").Code)
	assert.Zero(t, s.sessionCount())
	cookieless := phonetest.New(t, s.link, "Mina").Open().Ending()
	assert.Contains(t, cookieless.Text, "Allow cookies")
	assert.True(t, cookieless.Final)
	s.join("").Shows("name")
	mina, _, _, _ := s.seated()
	assert.Contains(t, mina.State().Cards(), "phoenix")
}

func TestASecretIsLongOwnToATableAndNeverStored(t *testing.T) {
	t.Parallel()
	s := serve(t, setting{script: onSix})
	mina, alex, _, _ := s.seated()
	cookieOf := func(p *phone) *http.Cookie {
		header, _ := p.Get("")
		cookie, err := http.ParseSetCookie(header.Get("Set-Cookie"))
		require.NoError(t, err)
		return cookie
	}
	cookie := cookieOf(mina)
	assert.Regexp(t, `^[A-Z2-7]{26}$`, cookie.Value, "130 bits")
	assert.True(t, cookie.HttpOnly)
	assert.Positive(t, cookie.MaxAge)
	assert.Equal(t, cookie.Value, cookieOf(mina).Value)
	assert.NotEqual(t, cookie.Value, cookieOf(alex).Value)
	assert.NotEqual(t, cookie.Name, serve(t, setting{choices: host.Choices{Code: "other"}}).cookieName())

	files, _ := filepath.Glob(filepath.Join(filepath.Dir(s.Table.File().Path()), "*"))
	var stored []byte
	for _, file := range files {
		data, _ := os.ReadFile(file) // Folders hold nothing of a seat.
		stored = append(stored, data...)
	}
	assert.Contains(t, string(stored), digest(cookie.Value))
	assert.NotContains(t, string(stored), cookie.Value)
}

func TestAShortGapIsNotAwayAndKeepsTheAim(t *testing.T) {
	t.Parallel()
	s := serve(t, setting{script: onSix, limits: Limits{Gap: time.Nanosecond}})
	mina, alex, _, _ := s.seated()
	before, told := alex.State(), len(mina.Events())
	alex.Drop()
	assert.Equal(t, before, alex.Open().State())
	alex = alex.Reload()
	assert.Equal(t, before, alex.State())
	assert.Empty(t, alex.Try(phonetest.Tap{Do: "play", Cards: []string{"7s"}, Aim: before.Ask.Aim}).Refusal)
	mina.Until("the play", func(s shown) bool { return s.Ask.Aim != before.Ask.Aim })
	for _, event := range mina.Events()[told:] {
		assert.NotContains(t, event.Data, "away")
	}
}

func isAway(name string) func(shown) bool {
	return func(s shown) bool {
		return slices.ContainsFunc(s.Places, func(p phonetest.Place) bool { return p.Name == name && p.Note.Text == "away" })
	}
}

func TestASilentPhoneIsAwayAndComesBack(t *testing.T) {
	t.Parallel()
	require.Less(t, DefaultLimits().Absence, 30*time.Second)
	s := serve(t, setting{limits: Limits{Absence: time.Second}})
	mina := s.join("Mina")
	mina.Do("sit 0")
	for range 25 {
		time.Sleep(50 * time.Millisecond)
		require.Equal(t, http.StatusOK, mina.Send(phonetest.Tap{Do: "alive"}).Status)
	}
	assert.Equal(t, phonetest.Ending{Text: "The connection was lost."}, mina.Ending())
	assert.Equal(t, http.StatusGone, mina.Send(phonetest.Tap{Do: "alive"}).Status)
	eventually(t, "her to leave", func() bool { return s.sessionCount() == 0 })
	other, err := s.Table.Join(host.Identity{Code: code}, func(error) {})
	require.NoError(t, err)
	assert.Equal(t, host.SeatView{Name: "Mina", Held: true}, other.View().Seats[0])
	mina.Open()
	assert.True(t, other.View().Seats[0].Present)
}

func TestASecondTabReplacesTheFirstWhichDoesNotFightBack(t *testing.T) {
	t.Parallel()
	s := serve(t, setting{script: onSix})
	_, first, _, _ := s.seated()
	second := first.NewTab("").Load().Open()
	replaced := phonetest.Ending{Text: "You are at the table in another tab or on another device now.", Final: true}
	assert.Equal(t, replaced, first.Ending())
	assert.Equal(t, http.StatusGone, first.Send(first.Number(phonetest.Tap{Do: "pass"})).Status)
	assert.Equal(t, replaced, first.Open().Ending(), "it may have slept through the news")
	assert.Nil(t, second.Do("pass").Ending)
}

func TestATabNeverGivesWayToItself(t *testing.T) {
	t.Parallel()
	s, r := serve(t, setting{}), &http.Request{}
	r.SetPathValue("code", code)
	resume := func() *session {
		tab, err := s.Server.join(r, sessionKey{"phone", "tab"}, request{Was: "Mina", Resuming: true})
		require.NoError(t, err)
		return tab
	}
	for range 100 {
		tab := resume()
		assert.Same(t, tab, resume(), "two openings have crossed")
		tab.end(errSilent) // The next comes before this one has been tidied away.
	}
}

func TestASpectatorComesBackUnderTheSameName(t *testing.T) {
	t.Parallel()
	s := serve(t, setting{limits: Limits{Gap: time.Millisecond}})
	watcher := s.join("Watcher")
	watcher.Drop()
	eventually(t, "the place to be free", func() bool { return s.sessionCount() == 0 })
	assert.Equal(t, "Watcher", watcher.Open().State().Name)
}

func TestAKnownPhoneUnderAnotherNameIsAskedBeforeAnyHandIsShown(t *testing.T) {
	t.Parallel()
	mina, _, _, _ := serve(t, setting{script: onSix}).seated()
	tab := mina.NewTab("Yuna").Open()
	assert.Empty(t, tab.Shows("who").Hand)
	tab.Do("identify Alex")
	assert.Empty(t, tab.State().Hand, "the phone was never Alex's")
	assert.Nil(t, mina.Do("chat still here").Ending)
	tab = mina.NewTab("Hana").Open()
	assert.Contains(t, tab.Do("identify Mina").Cards(), "phoenix")
}

func TestAPhoneThatHasLostItsSecretAsksForItsSeat(t *testing.T) {
	t.Parallel()
	s := serve(t, setting{script: onSix})
	mina, lost, _, _ := s.seated()
	s.forget()
	mina.Ending()
	mina.Open().Until("Alex to be away", isAway("Alex"))
	found := s.join("Alex")
	asker := found.State().Name
	assert.NotEmpty(t, mina.Try(phonetest.TapOf("let-in "+asker)).Refusal, "nobody has asked")
	assert.Empty(t, found.Do("ask-seat").Hand)
	assert.NotEmpty(t, found.Try(phonetest.TapOf("let-in "+asker)).Refusal, "nobody lets themselves in")
	mina.Do("refuse " + asker)
	assert.Empty(t, found.Do("ask-seat").Hand)
	mina.Do("let-in " + asker)
	found.Until("the seat", func(s shown) bool { return s.Name == "Alex" && slices.Contains(s.Cards(), "dog") })
	found.Do("pass")
	assert.NotContains(t, s.saved(), "stand-in")
	assert.Empty(t, lost.Reload().State().Hand)
}

func TestPhonesAreToldThatTheTableHasClosed(t *testing.T) {
	t.Parallel()
	s := serve(t, setting{script: onSix})
	mina, _, _, _ := s.seated()
	watcher := s.join("Watcher")
	s.Table.Close()
	s.Close()
	for _, p := range []*phone{mina, watcher} {
		assert.Equal(t, phonetest.Ending{Text: "The host has closed the table. The game is saved."}, p.Ending())
	}
}

// stall opens a stream whose first write blocks. A socket would take megabytes to fill.
func (s *served) stall(p *phone) {
	opened := make(chan net.Conn, 1)
	relay := &http.Server{ConnContext: withConnection, Handler: s.http.Handler, ReadHeaderTimeout: time.Minute}
	near, far := net.Pipe() // It holds nothing that is not read.
	opened <- nearbyConn{far}
	go func() { _ = relay.Serve(pipeListener(opened)) }()
	s.t.Cleanup(func() { close(opened); _ = near.Close() })
	request, _ := http.NewRequest(http.MethodPost, s.link+"/events", strings.NewReader(`{"tab":"`+p.Tab+`"}`))
	request.AddCookie(p.Client.Jar.Cookies(request.URL)[0])
	require.NoError(s.t, request.Write(near))
	_, err := io.ReadFull(near, make([]byte, 1))
	require.NoError(s.t, err)
}

type nearbyConn struct{ net.Conn }

func (nearbyConn) RemoteAddr() net.Addr { return &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1)} }

type pipeListener chan net.Conn

func (l pipeListener) Accept() (net.Conn, error) {
	if conn, open := <-l; open {
		return conn, nil
	}
	return nil, net.ErrClosed
}
func (pipeListener) Close() error   { return nil }
func (pipeListener) Addr() net.Addr { return nil }

func TestAStalledStreamDelaysNobodyNorTheOneThatReplacesIt(t *testing.T) {
	t.Parallel()
	s := serve(t, setting{script: onSix, limits: Limits{Stall: time.Hour}})
	_, alex, joon, sora := s.seated()
	s.stall(joon)
	alex.Do("pass")
	assert.Equal(t, "{}\n", joon.Send(joon.Number(phonetest.Tap{Do: "pass"})).Body)
	sora.Until("her turn", func(s shown) bool { return s.Ask.Awaited })
	assert.Equal(t, 1, joon.Open().State().Done)
}

func TestAStalledStreamIsGivenUp(t *testing.T) {
	t.Parallel()
	s := serve(t, setting{limits: Limits{Stall: time.Second, Gap: time.Millisecond}})
	s.stall(phonetest.New(t, s.link, "").Load())
	eventually(t, "the place to be free", func() bool { return s.sessionCount() == 0 })
}

func TestPhonesLeaveNothingBehind(t *testing.T) {
	s := serve(t, setting{script: onSix, limits: Limits{Gap: time.Millisecond}})
	mina, _, _, _ := s.seated()
	before := runtime.NumGoroutine()
	for range 20 {
		s.join("").Drop()
		mina = mina.Reload().Open()
	}
	eventually(t, "goroutines to end", func() bool { return runtime.NumGoroutine() <= before+4 && s.sessionCount() == 4 })
}
