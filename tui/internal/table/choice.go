package table

import (
	"tichu-bowl/internal/bot"
	"tichu-bowl/tichu"
	"tichu-bowl/tui/internal/kit"
)

// choice shows a hand and asks for one of a few buttons.
type choice struct {
	m        *Model
	seat     tichu.Seat
	ask      func() string
	commands func() kit.Commands
	focus    int
}

func newLargePrompt(m *Model, seat tichu.Seat) *choice {
	decide := func(verb tichu.Verb) func() { return func() { m.act(tichu.Action{Verb: verb, Seat: seat}) } }
	c := &choice{m: m, seat: seat, ask: m.words("table.ask-large")}
	c.commands = func() kit.Commands {
		return append(kit.Commands{
			kit.Press("n").Command("table.no-call", decide(tichu.DeclineLarge)),
			kit.Press("y").Command("table.large", decide(tichu.CallLarge)),
		}, m.hint(seat, bot.Player.Advise, func(a tichu.Action) {
			if c.focus = 0; a.Verb == tichu.CallLarge {
				c.focus = 1
			}
		})...)
	}
	return c
}

// newLookPrompt is a player's first look after the exchange.
func newLookPrompt(m *Model, seat tichu.Seat) *choice {
	done := func() {
		if m.tutor != nil { // A lesson stops here only to teach the call.
			m.refuse(m.tutor.wrong(m.env.Lang))
			return
		}
		m.opening.looked[seat] = true
		m.handOver()
	}
	c := &choice{m: m, seat: seat, ask: m.words("table.ask-look")}
	c.commands = func() kit.Commands {
		offered := append(kit.Commands{kit.Press("n").Command("table.seen", done)}, m.interruptions(seat)...)
		if !m.scene.MayCallSmall(seat) {
			return offered
		}
		return append(offered, m.hint(seat, bot.Player.AdviseSmall, func(tichu.Action) { c.focus = 0 })...)
	}
	return c
}

func (c *choice) bind(page *kit.Page) {
	if c.focus >= len(c.commands()) {
		c.focus = 0 // Its button has been used up.
	}
	page.Keys = append(kit.ButtonKeys(&c.focus, c.commands().Buttons(c.m.env)), c.commands().Keys()...)
}

func (c *choice) draw(canvas kit.Canvas) {
	m, view := c.m, c.m.view(c.seat)
	l := m.drawTable(canvas, kit.Plain.Of(c.ask()))
	var look handLook
	if view.Phase() == tichu.Playing {
		look.raised = tichu.SetOf(view.Received[:]...)
		m.drawGifts(l, m.giftLine(c.seat, view.Received[:], "→"))
	}
	drawHand(m.env, l, view.Hand, look)
	kit.Buttons(l.buttons, c.focus, c.commands().Buttons(m.env))
}
