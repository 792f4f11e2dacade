package browser

import (
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/assert"

	"tichu-bowl/internal/locale"
)

// assertSeated checks that a phone has Mina's first cards, and can move for her.
func assertSeated(h *host, p *phone) {
	h.t.Helper()
	dealt := append(stackedGifts(0), stackedHands[0][3:8]...)
	assert.ElementsMatch(h.t, dealt, p.sees(connected).sees(action("no-call")).hand())
	p.press(action("no-call"))
	h.saves("large Mina no")
}

func TestAReloadKeepsTheSeat(t *testing.T) {
	t.Parallel()
	h := stackedHost(t, againstComputers)
	mina := newPhone(t, h.link()+"?name=Mina").sees(action("no-call"))
	assert.Equal(t, h.link(), read[string](mina, `() => location.href`), "the address no longer says who she is")
	mina.do(chromedp.Reload())
	assertSeated(h, mina)
}

func TestASecondTabReplacesTheFirstWhichDoesNotFightBack(t *testing.T) {
	t.Parallel()
	replaced := locale.English.T("page.replaced")
	h := stackedHost(t, againstComputers)
	first := newPhone(t, h.link()+"?name=Mina").sees(action("no-call"))
	second := first.newTab(h.link()).sees(action("no-call"))
	assert.Empty(t, first.reads(replaced).hand())

	before := first.requestCount()
	read[bool](first, `() => document.dispatchEvent(new Event("visibilitychange")) && dispatchEvent(new Event("online"))`)
	time.Sleep(3 * time.Second) // A page that means to come back has tried by then.
	assert.Equal(t, before, first.requestCount())
	assert.True(t, second.has(connected+" "+action("no-call")))

	first.tap(action("reload"))
	second.reads(replaced)
	assertSeated(h, first)
}

// outage is a way to lose the table and to get it back.
type outage struct {
	host       *host
	phone      *phone
	begin, end func()
}

var outageKinds = []string{"the host is killed", "the network hangs up", "the network goes silent"}

func newOutage(t testing.TB, kind string) outage {
	h := stackedHost(t, againstComputers)
	o, link := outage{host: h, begin: h.kill, end: h.restart}, h.link()
	if kind != outageKinds[0] {
		network := newRelay(t, h.webPort, kind == outageKinds[2])
		o.begin, o.end, link = network.drop, network.restore, h.linkAt(network.port)
	}
	o.phone = newPhone(t, link+"?name=Mina").sees(action("no-call"))
	o.phone.expectOutages()
	return o
}

func TestThePageComesBackWithNoTap(t *testing.T) {
	t.Parallel()
	for _, kind := range outageKinds {
		t.Run(kind, func(t *testing.T) {
			t.Parallel()
			o := newOutage(t, kind)
			o.begin()
			o.phone.sees(disconnected).reads(locale.English.T("page.reconnecting"))
			o.end()
			assertSeated(o.host, o.phone)
		})
	}
}

// BenchmarkComingBack times a phone from the end of an outage until it is at the table.
// Each outage lasts up to 8 seconds after the page has noticed it.
func BenchmarkComingBack(b *testing.B) {
	for _, kind := range outageKinds {
		b.Run(kind, func(b *testing.B) {
			o, random := newOutage(b, kind), rand.New(rand.NewPCG(1, 0))
			var seconds []float64
			for b.Loop() {
				o.begin()
				o.phone.sees(disconnected)
				time.Sleep(time.Duration(random.Int64N(int64(8 * time.Second))))
				o.end()
				start := time.Now()
				o.phone.sees(connected)
				seconds = append(seconds, time.Since(start).Seconds())
			}
			assertSeated(o.host, o.phone)
			slices.Sort(seconds)
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(seconds[len(seconds)/2], "median-s")
			b.ReportMetric(slices.Max(seconds), "worst-s")
		})
	}
}
