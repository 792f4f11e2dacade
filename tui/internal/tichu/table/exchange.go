package table

import (
	"fmt"

	"tichu-bowl/internal/tichu/record"
	"tichu-bowl/tichu"
	"tichu-bowl/tui/internal/kit"
)

// exchangePrompt asks for a card for each other player.
type exchangePrompt struct{ picker }

func (p *exchangePrompt) submit() {
	named, err := p.read()
	var gifts tichu.Gifts
	if err == nil {
		gifts, err = record.GiftsOf(named.Cards, named.Phoenix)
	}
	if err != nil {
		p.refuse(err)
		return
	}
	p.act(tichu.Action{Verb: tichu.Give, Seat: p.game.Seat, Gifts: gifts})
}

func (p *exchangePrompt) prepare(a tichu.Action) {
	p.set(fmt.Sprint(a.Gifts[0], a.Gifts[1], a.Gifts[2]))
}

func (p *exchangePrompt) buttons(offers kit.Commands) []kit.Button {
	return append([]kit.Button{{Label: p.env.T("table.give"), Press: p.submit}}, offers.Buttons(p.env)...)
}

func (p *exchangePrompt) bind(page *kit.Page, offers kit.Commands) {
	p.bindPicker(page, "table.give", p.buttons(offers))
	page.Keys = append(page.Keys, offers.Keys()...)
}

func (p *exchangePrompt) draw(c kit.Canvas, offers kit.Commands) {
	names, to := p.game.Players, p.game.Seat.Others()
	l := p.drawTable(c, kit.Plain.Of(p.env.T("table.give-how", names[to[0]], names[to[1]], names[to[2]])))
	p.state().drawPlaces(l, p.picked(), toOthers)
	p.drawPicker(l, 0, p.buttons(offers), kit.Span{})
}
