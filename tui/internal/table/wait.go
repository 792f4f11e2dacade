package table

import "tichu-bowl/tui/internal/kit"

// waitPrompt stands while the game waits for others.
type waitPrompt struct{ promptContext }

func (p *waitPrompt) bind(page *kit.Page, offers kit.Commands) { page.Keys = offers.Keys() }

func (p *waitPrompt) draw(c kit.Canvas, offers kit.Commands) {
	l := p.drawTable(c, kit.Muted.Of(p.waitingFor()))
	drawHand(l, p.game.Hand, handLook{})
	kit.Buttons(l.buttons, -1, offers.Buttons(p.env))
}
