package table

import "tichu-bowl/tui/internal/kit"

// waitPrompt stands while the game waits for others.
type waitPrompt struct {
	promptContext
	hurry func()
}

func (p *waitPrompt) bind(page *kit.Page, offers kit.Commands) {
	switch {
	case p.game.Hosted:
	case p.game.Own.Len() == 1:
		page.Keys = []kit.Binding{kit.Space.Does("table.hurry", p.hurry), kit.Right.Does("table.hurry", p.hurry).Quiet()}
	default:
		// One Space too many would lift the next player's curtain.
		page.Keys = []kit.Binding{kit.Right.Does("table.hurry", p.hurry)}
	}
	page.Keys = append(page.Keys, offers.Keys()...)
}

func (p *waitPrompt) draw(c kit.Canvas, offers kit.Commands) {
	l := p.drawTable(c, kit.Muted.Of(p.waitingFor()))
	p.drawReceived(l)
	drawHand(l, p.game.Hand, handLook{})
	kit.Buttons(l.buttons, -1, offers.Buttons(p.env))
}
