package table

import (
	"tichu-bowl/internal/tichu/flow"
	"tichu-bowl/tichu"
	"tichu-bowl/tui/internal/kit"
)

// lookPrompt is a player's first look after the exchange.
type lookPrompt struct {
	promptContext
	focus int
}

func (p *lookPrompt) commands(offers kit.Commands) kit.Commands {
	proceed := func() { p.answer(flow.Proceed{Question: flow.FirstLook, Seats: flow.Only(p.game.Seat)}) }
	return append(kit.Commands{kit.Press("n").Command("table.seen", proceed)}, offers...)
}

func (p *lookPrompt) prepare(tichu.Action) { p.focus = 0 }

func (p *lookPrompt) bind(page *kit.Page, offers kit.Commands) {
	page.Keys = p.commands(offers).KeysAndButtons(p.env, &p.focus)
}

func (p *lookPrompt) draw(c kit.Canvas, offers kit.Commands) {
	l := p.drawTable(c, kit.Plain.Of(p.env.T("table.ask-look")))
	s := p.state()
	s.drawPlaces(l, p.game.Received[:], fromOthers)
	l.line.Text(0, 0, append(kit.Line{kit.Muted.Of(p.env.T("table.received") + ": ")}, s.giftsOf(s.near.Others(), p.game.Received[:], fromOthers)...)...)
	drawHand(l, p.game.Hand, handLook{raised: tichu.SetOf(p.game.Received[:]...)})
	kit.Buttons(l.buttons, p.focus, p.commands(offers).Buttons(p.env))
}
