package browser

import (
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/assert"

	"tichu-bowl/internal/locale"
)

// againstComputers keeps only Mina's seat for a person.
const againstComputers = "rules house\ncomputers - easy easy easy"

// misfits lists the cards and actions that are too small, out of view or covered.
const misfits = `(width, height) => [...document.querySelectorAll("#app [data-card], #app [data-action]")].flatMap(element => {
	const box = element.getBoundingClientRect(), name = element.dataset.card ?? element.dataset.action;
	const x = box.x + box.width / 2, y = box.y + box.height / 2;
	const reached = [[0, 0], [-21, 0], [21, 0], [0, -21], [0, 21]].every(([dx, dy]) => element.contains(document.elementFromPoint(x + dx, y + dy)));
	if (box.width < 43.99 || box.height < 43.99) return name + " is " + box.width + " by " + box.height;
	if (box.left < 0 || box.top < 0 || box.right > width || box.bottom > height) return name + " is out of view";
	return reached ? [] : name + " is covered";
})`

func (p *phone) fits(state string, cards int) *phone {
	p.t.Helper()
	assert.Len(p.t, p.hand(), cards, state)
	for _, size := range [][2]int64{{740, 360}, {360, 640}} {
		p.resize(size[0], size[1])
		p.until("the new size", func() bool { return read[bool](p, `h => innerHeight === h`, size[1]) })
		assert.Empty(p.t, read[[]string](p, misfits, size[0], size[1]), "%s at %dx%d", state, size[0], size[1])
	}
	return p
}

func TestEveryCardAndActionIsInViewAndLargeEnoughForAThumb(t *testing.T) {
	t.Parallel()
	for _, language := range []string{"en", "ko"} {
		t.Run(language, func(t *testing.T) {
			t.Parallel()
			h := stackedHost(t, againstComputers, openingLines(1)...)
			mina := newPhone(t, h.link()+"?name=Mina").sees(action("give"))
			mina.speak(language)
			mina.do(chromedp.Reload())
			mina.sees("html:lang(" + language + ") " + action("give"))

			mina.fits("the exchange", 14).give(stackedGifts(0))
			mina.sees(action("go-on")).fits("the first look", 14).press(action("go-on"))
			mina.sees(action("pass")).fits("the lead", 14)
			mina.play("1").sees(action("wish")).fits("the wish", 13)
		})
	}
}

func TestChatStaysText(t *testing.T) {
	t.Parallel()
	const markup = `<b id="bold">hi</b> &amp; <img src="/-/none.png">`
	h := newHost(t)
	mina, joon := newPhone(t, h.link()+"?name=Mina"), newPhone(t, h.link()+"?name=Joon").sees(screen("lobby"))
	mina.tap(action("open-chat")).send("chat", markup)
	for _, p := range []*phone{mina, joon} {
		assert.False(t, p.reads(markup).has(`#bold, img[src*="none"]`))
	}
}

func TestTheLanguageSwitchLastsAndIsOnePhonesAlone(t *testing.T) {
	t.Parallel()
	english, korean := locale.English.T("page.pick-seat"), locale.Korean.T("page.pick-seat")
	h := newHost(t)
	mina, joon := newPhone(t, h.link()+"?name=Mina").reads(english), newPhone(t, h.link()+"?name=Joon").reads(english)
	mina.tap(action("open-menu"), action("language")).reads(korean).sees("html:lang(ko)")
	mina.do(chromedp.Reload())
	mina.reads(korean).press(choice("sit", "0"))
	assert.Contains(t, joon.loses(choice("sit", "0")).text("body"), english)
}
