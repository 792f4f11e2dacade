// Package phonetest is a phone at a hosted table, for tests and benchmarks. It speaks as
// the page does, but comes back only when it is told to.
package phonetest

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"crypto/rand"
	"encoding/json"
	"io"
	"maps"
	"net/http"
	"net/http/cookiejar"
	"net/url"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
)

// Patience only keeps a broken test from hanging.
const Patience = 30 * time.Second

// Phone is one tab of a phone's browser. Only Send may be called from several goroutines.
type Phone struct {
	t testing.TB
	// Link is the page's address. Name is the one in it, which only the first opening has.
	Link, Name, Lang string
	Client           *http.Client
	Tab              string
	number           int
	arrived          chan struct{}

	mutex sync.Mutex
	// online ends the requests so far when the phone drops.
	online context.Context
	hangUp context.CancelFunc
	events []Event
	parts  map[string]json.RawMessage
	// merged is how many of the events are in parts.
	merged int
}

// Event is one of a stream's, other than a sign of life, as it was sent.
type Event struct {
	Data string
	At   time.Time
}

// New returns a phone that has fetched nothing.
func New(t testing.TB, link, name string) *Phone {
	jar, _ := cookiejar.New(nil)
	return newTab(t, link, name, &http.Client{Jar: jar, Transport: &http.Transport{}})
}

func newTab(t testing.TB, link, name string, client *http.Client) *Phone {
	p := &Phone{t: t, Link: link, Name: name, Lang: "en", Client: client, Tab: rand.Text(), arrived: make(chan struct{}, 1)}
	p.parts = map[string]json.RawMessage{}
	p.online, p.hangUp = context.WithCancel(context.Background())
	t.Cleanup(p.Drop)
	return p
}

// Join loads the page, and waits for the first event.
func Join(t testing.TB, link, name string) *Phone {
	t.Helper()
	return New(t, link, name).Load().Open()
}

// NewTab returns another tab of the same browser, which has fetched nothing.
func (p *Phone) NewTab(name string) *Phone { return newTab(p.t, p.Link, name, p.Client) }

// Reload closes this tab, and returns the one that takes its place.
func (p *Phone) Reload() *Phone {
	p.t.Helper()
	p.Drop()
	return p.NewTab("").Load().Open()
}

// Drop cuts the phone's connections without a word.
func (p *Phone) Drop() {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	p.hangUp()
	p.online, p.hangUp = context.WithCancel(context.Background())
	p.Client.CloseIdleConnections()
}

func (p *Phone) context() context.Context {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	return p.online
}

// fetch waits its turn where it has been too fast.
func (p *Phone) fetch(ctx context.Context, method, link string, body []byte) (*http.Response, error) {
	for {
		request, _ := http.NewRequestWithContext(ctx, method, link, bytes.NewReader(body))
		response, err := p.Client.Do(request)
		if err != nil || response.StatusCode != http.StatusTooManyRequests {
			return response, err
		}
		_, _ = io.Copy(io.Discard, response.Body)
		_ = response.Body.Close()
		time.Sleep(20 * time.Millisecond)
	}
}

// Get returns what is at a path, which must be there.
func (p *Phone) Get(path string) (http.Header, string) {
	p.t.Helper()
	link, err := url.Parse(p.Link)
	require.NoError(p.t, err)
	link.Path = cmp.Or(path, link.Path)
	response, err := p.fetch(context.Background(), http.MethodGet, link.String(), nil)
	require.NoError(p.t, err)
	defer func() { _ = response.Body.Close() }()
	body, err := io.ReadAll(response.Body)
	require.NoError(p.t, err)
	require.Equal(p.t, http.StatusOK, response.StatusCode, string(body))
	return response.Header, string(body)
}

// Received returns the size of what is at a path, as it is sent to a browser, with its header.
func (p *Phone) Received(path string) int {
	p.t.Helper()
	header, body := p.Get(path)
	var lines bytes.Buffer
	require.NoError(p.t, header.Write(&lines))
	return len("HTTP/1.1 200 OK\r\n\r\n") + lines.Len() + len(body)
}

// Load fetches the page, which comes with the phone's secret.
func (p *Phone) Load() *Phone {
	p.t.Helper()
	p.Get("")
	return p
}

// Stall opens a stream and returns it unread. Any stream before is left for the table to end.
func (p *Phone) Stall() io.Reader {
	p.t.Helper()
	was := p.State()
	opening, _ := json.Marshal(map[string]any{
		"tab": p.Tab, "lang": p.Lang, "name": p.Name, "was": was.Name, "resuming": was.Screen != "", "number": p.number,
	})
	ctx := p.context()
	response, err := p.fetch(ctx, http.MethodPost, p.Link+"/events", opening)
	require.NoError(p.t, err)
	context.AfterFunc(ctx, func() { _ = response.Body.Close() })
	require.Equal(p.t, http.StatusOK, response.StatusCode)
	return response.Body
}

// Open opens a stream, and waits for its first event.
func (p *Phone) Open() *Phone {
	p.t.Helper()
	stream := p.Stall()
	p.mutex.Lock()
	// A reader from before may still be running, and must not add to these.
	arrived := make(chan struct{}, 1)
	p.events, p.merged, p.arrived = nil, 0, arrived
	delete(p.parts, "ending")
	p.mutex.Unlock()
	go p.read(stream, arrived)
	if p.Event(0); p.State().Ending == nil {
		p.Name, p.Link = "", p.Link[:strings.LastIndexByte(p.Link, '/')+1]+p.State().Code
	}
	return p
}

func (p *Phone) read(stream io.Reader, arrived chan struct{}) {
	for lines := bufio.NewScanner(stream); lines.Scan(); {
		data, isEvent := strings.CutPrefix(lines.Text(), "data: ")
		if !isEvent || data == "{}" {
			continue
		}
		p.mutex.Lock()
		if p.arrived == arrived {
			p.events = append(p.events, Event{data, time.Now()})
		}
		p.mutex.Unlock()
		select {
		case arrived <- struct{}{}:
		default:
		}
	}
}

// Events returns those of the latest stream.
func (p *Phone) Events() []Event {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	return slices.Clip(p.events)
}

// Event waits for one of them, counted from 0.
func (p *Phone) Event(number int) Event {
	p.t.Helper()
	p.wait("an event", func() bool { return len(p.Events()) > number })
	return p.Events()[number]
}

// State returns what the events add up to.
func (p *Phone) State() (s State) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	for ; p.merged < len(p.events); p.merged++ {
		var changed map[string]json.RawMessage
		require.NoError(p.t, json.Unmarshal([]byte(p.events[p.merged].Data), &changed))
		maps.Copy(p.parts, changed)
		delete(p.parts, "words") // No test reads them, and they are long.
	}
	whole, _ := json.Marshal(p.parts)
	require.NoError(p.t, json.Unmarshal(whole, &s))
	return s
}

func (p *Phone) wait(what string, holds func() bool) {
	p.t.Helper()
	for overdue := time.After(Patience); !holds(); {
		select {
		case <-p.arrived:
		case <-overdue:
			require.FailNow(p.t, "waited in vain", "for %s at %+v", what, p.State())
		}
	}
}

// Until waits for a state, and returns it.
func (p *Phone) Until(what string, holds func(State) bool) (s State) {
	p.t.Helper()
	p.wait(what, func() bool { s = p.State(); return holds(s) })
	return s
}

// Shows waits for a screen.
func (p *Phone) Shows(screen string) State {
	p.t.Helper()
	return p.Until(screen, func(s State) bool { return s.Screen == screen })
}

// Ending waits for the table to end the stream.
func (p *Phone) Ending() Ending {
	p.t.Helper()
	return *p.Until("an ending", func(s State) bool { return s.Ending != nil }).Ending
}

// Number gives a tap the next number and, unless it has one, the aim of the table as it is shown.
func (p *Phone) Number(tap Tap) Tap {
	p.number++
	tap.Number, tap.Aim = p.number, cmp.Or(tap.Aim, p.State().Ask.Aim)
	return tap
}

// Send sends a request as it is, once.
func (p *Phone) Send(tap Tap) (reply Reply) {
	tap.Tab = p.Tab
	body, _ := json.Marshal(tap)
	ctx, cancel := context.WithTimeout(p.context(), Patience)
	defer cancel()
	response, err := p.fetch(ctx, http.MethodPost, p.Link+"/act", body)
	if err != nil {
		return Reply{Refusal: err.Error()}
	}
	defer func() { _ = response.Body.Close() }()
	if body, _ = io.ReadAll(response.Body); json.Unmarshal(body, &reply) != nil {
		reply.Refusal = cmp.Or(string(body), "no answer")
	}
	reply.Status, reply.Body = response.StatusCode, string(body)
	return reply
}

// Try numbers a tap, sends it, and waits for the state that follows from it.
func (p *Phone) Try(tap Tap) Reply {
	p.t.Helper()
	tap = p.Number(tap)
	reply := p.Send(tap)
	require.Equal(p.t, http.StatusOK, reply.Status, reply.Refusal)
	p.Until("the tap's state", func(s State) bool { return s.Done >= tap.Number })
	return reply
}

// Do is Try for a tap that must be carried out: a verb, and then its cards or its value.
func (p *Phone) Do(words string) State {
	p.t.Helper()
	reply := p.Try(TapOf(words))
	require.Empty(p.t, reply.Refusal+reply.Confirm, words)
	return p.State()
}

// TapOf reads a verb, and then its cards or its value.
func TapOf(words string) Tap {
	verb, rest, _ := strings.Cut(words, " ")
	if verb == "play" || verb == "give" || verb == "judge" {
		return Tap{Do: verb, Cards: strings.Fields(rest)}
	}
	return Tap{Do: verb, Value: rest}
}
