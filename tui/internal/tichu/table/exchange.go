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
	p.drawGifts(l, p.picked(), "←")
	p.drawPicker(l, 0, p.buttons(offers), kit.Span{})
}

// drawReceived keeps who gave what in view until the first play, where no first look may have shown it.
func (p promptContext) drawReceived(l layout) {
	if p.game.ShowsReceived() && !p.lesson {
		p.drawGifts(l, p.game.Received[:], "→")
	}
}

// drawGifts says, where the near seat's line would be, which card goes to or came
// from each of the other players.
func (p promptContext) drawGifts(l layout, cards []tichu.Card, arrow string) {
	var line kit.Line
	for i, other := range p.game.Seat.Others() {
		if i > 0 {
			line = append(line, kit.Plain.Of("   "))
		}
		line = append(line, TeamStyle(other.Team()).Of(p.game.Players[other]), kit.Muted.Of(" "+arrow))
		if i < len(cards) {
			line = append(line, inline(p.env.Lang, cards[i:i+1])...)
		} else {
			line = append(line, kit.Muted.Of(" __"))
		}
	}
	l.own.Fill(kit.Plain)
	state := publicState{Public: &p.game.Public, env: p.env}
	if end := l.own.Text(0, 0, state.name(p.game.Seat)); end+line.Width() >= l.own.W {
		l.own.Fill(kit.Plain)
	}
	l.own.Right(0, line...)
}
