package table

import (
	"tichu-bowl/tichu"
	"tichu-bowl/tui/internal/kit"
)

// largePrompt shows the first eight cards and asks about Grand Tichu.
type largePrompt struct {
	promptContext
	focus int
}

func (p *largePrompt) commands(offers kit.Commands) kit.Commands {
	decide := func(verb tichu.Verb) func() {
		return func() { p.act(tichu.Action{Verb: verb, Seat: p.game.Seat}) }
	}
	return append(kit.Commands{
		kit.Press("n").Command("table.no-call", decide(tichu.DeclineLarge)),
		kit.Press("y").Command("table.large", decide(tichu.CallLarge)),
	}, offers...)
}

func (p *largePrompt) prepare(a tichu.Action) {
	p.focus = 0
	if a.Verb == tichu.CallLarge {
		p.focus = 1
	}
}

func (p *largePrompt) bind(page *kit.Page, offers kit.Commands) {
	page.Keys = p.commands(offers).KeysAndButtons(p.env, &p.focus)
}

func (p *largePrompt) draw(c kit.Canvas, offers kit.Commands) {
	l := p.drawTable(c, kit.Plain.Of(p.env.T("table.ask-large")))
	drawHand(l, p.game.Hand, handLook{})
	kit.Buttons(l.buttons, p.focus, p.commands(offers).Buttons(p.env))
}
