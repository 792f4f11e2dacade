package browser

import (
	"context"
	"encoding/json"
	"fmt"
	"strings"
	"sync"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/log"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const (
	connected    = `#app[data-connected="true"]`
	disconnected = `#app[data-connected="false"]`
)

func action(name string) string { return fmt.Sprintf("[data-action=%q]", name) }
func card(name string) string   { return fmt.Sprintf("[data-card=%q]", name) }
func screen(name string) string { return fmt.Sprintf("#app[data-screen=%q]", name) }
func choice(name, value string) string {
	return fmt.Sprintf("%s[data-value=%q]", action(name), value)
}

// phone is a tab with a touch screen. Scripts only read its page: every change is an input event.
// Its test fails if it writes to the console or asks another origin for anything.
type phone struct {
	t      testing.TB
	ctx    context.Context
	origin string

	mutex    sync.Mutex
	faults   []string
	requests int
	// loading has the requests for files that have not ended.
	loading map[network.RequestID]bool
	// outages excuses the browser's own reports of failed requests.
	outages bool
}

// newPhone has cookies and storage of its own.
func newPhone(t testing.TB, link string) *phone {
	return openTab(shared.browser, t, link, chromedp.WithNewBrowserContext())
}

func (p *phone) newTab(link string) *phone { return openTab(p.ctx, p.t, link) }

func openTab(parent context.Context, t testing.TB, link string, options ...chromedp.ContextOption) *phone {
	p := &phone{t: t, loading: map[network.RequestID]bool{}, origin: link[:strings.LastIndex(link, "/")+1]}
	var closeTab context.CancelFunc
	p.ctx, closeTab = chromedp.NewContext(parent, append(options, chromedp.WithListener(p.hear))...)
	t.Cleanup(func() {
		closeTab()
		assert.Positive(t, p.requestCount())
		p.mutex.Lock()
		defer p.mutex.Unlock()
		assert.Empty(t, p.faults)
	})
	require.NoError(t, chromedp.Do(p.ctx))
	_, err := chromedp.Call(p.ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{
		Features: []*emulation.MediaFeature{{Name: "prefers-reduced-motion", Value: "reduce"}},
	})
	require.NoError(t, err)
	p.speak("en")
	p.resize(360, 640)
	p.do(chromedp.Navigate(link))
	return p
}

func (p *phone) hear(event any) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	switch e := event.(type) {
	case *network.EventRequestWillBeSent:
		p.requests++
		if e.Request.Method == "GET" {
			p.loading[e.RequestID] = true
		}
		if url := e.Request.URL; !strings.HasPrefix(url, p.origin) && !strings.HasPrefix(url, "data:") {
			p.faults = append(p.faults, "a request for "+url)
		}
	case *network.EventLoadingFinished:
		delete(p.loading, e.RequestID)
	case *network.EventLoadingFailed:
		delete(p.loading, e.RequestID)
	case *runtime.EventExceptionThrown:
		p.faults = append(p.faults, e.ExceptionDetails.Text+" "+e.ExceptionDetails.Exception.Description)
	case *runtime.EventConsoleAPICalled:
		p.faults = append(p.faults, "a call of console."+string(e.Type))
	case *log.EventEntryAdded:
		if e.Entry.Level == "error" && (!p.outages || e.Entry.Source != "network") {
			p.faults = append(p.faults, e.Entry.Text+" "+e.Entry.URL)
		}
	}
}

func (p *phone) requestCount() int {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	return p.requests
}

// expectOutages waits for the cards' pictures, which a drawn frame has asked for. A relay never
// ends a lost request, as a real network would, so six of them would take all of a browser's connections.
func (p *phone) expectOutages() {
	p.do(chromedp.Evaluate[chromedp.Void](`new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))`, chromedp.EvalAwaitPromise))
	p.until("the pictures", func() bool {
		p.mutex.Lock()
		defer p.mutex.Unlock()
		return len(p.loading) == 0
	})
	p.mutex.Lock()
	defer p.mutex.Unlock()
	p.outages = true
}

func (p *phone) do(step chromedp.Action[chromedp.Void]) {
	p.t.Helper()
	ctx, cancel := context.WithTimeout(p.ctx, patience)
	defer cancel()
	require.NoError(p.t, chromedp.Do(ctx, step))
}

func (p *phone) resize(width, height int64) {
	p.do(chromedp.EmulateViewport(width, height, chromedp.EmulateMobile, chromedp.EmulateTouch))
}

// speak sets the phone's own language.
func (p *phone) speak(language string) {
	_, err := chromedp.Call(p.ctx, emulation.SetUserAgentOverride, emulation.SetUserAgentOverrideParams{UserAgent: "phone", AcceptLanguage: language})
	require.NoError(p.t, err)
}

// read calls a JavaScript function. A page that is loading gives the zero value.
func read[T any](p *phone, function string, args ...any) T {
	p.t.Helper()
	list, err := json.Marshal(append([]any{}, args...))
	require.NoError(p.t, err)
	ctx, cancel := context.WithTimeout(p.ctx, patience)
	defer cancel()
	value, err := chromedp.Run(ctx, chromedp.Evaluate[T](fmt.Sprintf("(%s)(...%s)", function, list)))
	require.NotErrorAs(p.t, err, new(*chromedp.ExceptionError))
	return value
}

func (p *phone) text(selector string) string {
	return read[string](p, `s => document.querySelector(s)?.textContent ?? ""`, selector)
}

func (p *phone) has(selector string) bool {
	return read[bool](p, `s => document.querySelector(s) !== null`, selector)
}

func (p *phone) hand() []string {
	return read[[]string](p, `() => [...document.querySelectorAll("[data-card]")].map(c => c.dataset.card)`)
}

func (p *phone) until(what string, holds func() bool) *phone {
	p.t.Helper()
	if !eventually(holds) {
		require.FailNow(p.t, "waited in vain", "for %s at:\n%s", what, read[string](p, `() => document.body.innerText`))
	}
	return p
}

func (p *phone) sees(selector string) *phone {
	p.t.Helper()
	return p.until(selector, func() bool { return p.has(selector) })
}

func (p *phone) loses(selector string) *phone {
	p.t.Helper()
	return p.until("the end of "+selector, func() bool { return !p.has(selector) })
}

// reads waits for a text, however it is spaced.
func (p *phone) reads(text string) *phone {
	p.t.Helper()
	squeeze := func(s string) string { return strings.Join(strings.Fields(s), "") }
	return p.until(text, func() bool { return strings.Contains(squeeze(p.text("body")), squeeze(text)) })
}

// middleOf gives the middle of an element, once it is enabled and nothing lies over it.
const middleOf = `selector => {
	const element = document.querySelector(selector + ":enabled");
	if (!element) return null;
	const box = element.getBoundingClientRect(), x = box.x + box.width / 2, y = box.y + box.height / 2;
	return element.contains(document.elementFromPoint(x, y)) ? [x, y] : null;
}`

func (p *phone) tap(selectors ...string) *phone {
	p.t.Helper()
	for _, selector := range selectors {
		var at []float64
		p.until("a thumb to reach "+selector, func() bool {
			at = read[[]float64](p, middleOf, selector)
			return at != nil
		})
		p.do(chromedp.TapXY(at[0], at[1]))
	}
	return p
}

// press taps a button that then goes away.
func (p *phone) press(selector string) *phone {
	p.t.Helper()
	return p.tap(selector).loses(selector + ":enabled")
}

func (p *phone) pick(cards ...string) *phone {
	p.t.Helper()
	for _, name := range cards {
		p.tap(card(name)).sees(card(name) + `[aria-pressed="true"]`)
	}
	return p
}

// give makes the exchange, for the next player, the partner and the previous player.
func (p *phone) give(cards []string) *phone {
	p.t.Helper()
	p.sees(action("give"))
	for position, name := range cards {
		p.pick(name).tap(choice("give-to", fmt.Sprint(position)))
	}
	return p.press(action("give"))
}

// send types into a field, and taps its button.
func (p *phone) send(field, text string) *phone {
	p.t.Helper()
	box := fmt.Sprintf("input[name=%q]", field)
	p.tap(box).sees(box + ":focus")
	_, err := chromedp.Call(p.ctx, input.InsertText, input.InsertTextParams{Text: text})
	require.NoError(p.t, err)
	return p.tap(action(field))
}
