package table

import (
	"tichu-bowl/internal/flow"
	"tichu-bowl/tui/internal/kit"
)

// trickPrompt is the pause, before a trick is taken, in which anyone may bomb.
type trickPrompt struct{ promptContext }

func (p *trickPrompt) commands(offers kit.Commands) kit.Commands {
	proceed := func() { p.answer(flow.Proceed(p.game.Asked)) }
	return append(kit.Commands{kit.Enter.Command("table.take-trick", proceed)}, offers...)
}

func (p *trickPrompt) bind(page *kit.Page, offers kit.Commands) {
	page.Keys = p.commands(offers).Keys()
}

func (p *trickPrompt) draw(c kit.Canvas, offers kit.Commands) {
	l := p.drawTable(c, kit.Plain.Of(p.env.T("table.last-chance", p.game.Players[p.game.Turn()])))
	drawHand(l, p.game.Hand, handLook{})
	kit.Buttons(l.buttons, 0, p.commands(offers).Buttons(p.env))
}
