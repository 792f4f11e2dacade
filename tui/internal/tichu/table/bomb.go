package table

import (
	"strings"

	"tichu-bowl/tichu"
	"tichu-bowl/tui/internal/kit"
)

// bombPrompt asks for a bomb, in or out of turn.
type bombPrompt struct {
	playPicker
	cancel func()
}

func (p *bombPrompt) submit() {
	if strings.EqualFold(p.typed(), "x") {
		p.cancel()
	} else {
		p.play()
	}
}

func (p *bombPrompt) prepare(a tichu.Action) {
	if a.Verb == tichu.Play {
		p.set(a.Cards.String())
	} else {
		p.set("x")
	}
}

func (p *bombPrompt) buttons(offers kit.Commands) []kit.Button {
	own := []kit.Button{{Label: p.env.T("table.bomb"), Press: p.submit}, {Label: p.env.T("key.cancel"), Press: p.cancel}}
	return append(own, offers.Buttons(p.env)...)
}

func (p *bombPrompt) bind(page *kit.Page, offers kit.Commands) {
	p.bindPicker(page, "table.bomb", p.buttons(offers))
	page.Keys = append(page.Keys,
		kit.Tab.Steps("table.next-play", func(step int) { p.stepThrough(step, p.game.Bombs()) }),
		kit.Esc.Does("key.cancel", p.cancel))
	page.Keys = append(page.Keys, offers.Keys()...)
}

func (p *bombPrompt) draw(c kit.Canvas, offers kit.Commands) {
	verdict, advice := p.verdict()
	if len(p.typed()) <= len("x") {
		advice = kit.Plain.Of(p.env.T("table.which-bomb"))
	}
	p.drawPicker(p.drawTable(c, advice), p.game.Dimmed(p.game.Bombs()), p.buttons(offers), verdict)
}
