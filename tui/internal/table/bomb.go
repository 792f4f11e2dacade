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

func (p *bombPrompt) bombs() []tichu.Combination {
	return cheapestFirst(tichu.AppendBombs(nil, p.game.Hand, p.game.Top()))
}

func (p promptContext) judgeBomb(cards tichu.CardSet, phoenix tichu.Rank) (tichu.Combination, error) {
	play, err := p.judgePlay(cards, phoenix)
	if !play.IsBomb() && cards&^p.game.Hand == 0 {
		return play, tichu.Refusal{Reason: tichu.NotABomb}
	}
	return play, err
}

func (p *bombPrompt) submit() {
	if strings.EqualFold(p.typed(), "x") {
		p.cancel()
	} else {
		p.play(p.judge())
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
		kit.Tab.Steps("table.next-play", func(step int) { p.stepThrough(step, p.bombs()) }),
		kit.Esc.Does("key.cancel", p.cancel))
	page.Keys = append(page.Keys, offers.Keys()...)
}

func (p *bombPrompt) draw(c kit.Canvas, offers kit.Commands) {
	verdict, advice := p.verdict(p.judge())
	if len(p.typed()) <= len("x") {
		advice = kit.Plain.Of(p.env.T("table.which-bomb"))
	}
	p.drawPicker(p.drawTable(c, advice), p.unplayable(p.bombs()), p.buttons(offers), verdict)
}
