package table

import (
	"fmt"

	"tichu-bowl/internal/bot"
	"tichu-bowl/internal/record"
	"tichu-bowl/tichu"
	"tichu-bowl/tui/internal/kit"
)

// exchange asks for a card for each other player.
type exchange struct{ picker }

func newExchange(m *Model, seat tichu.Seat) *exchange { return &exchange{newPicker(m, seat)} }

func (e *exchange) submit() {
	if gifts, err := record.ParseGifts(e.typed()); !e.m.refuse(err) {
		e.m.act(tichu.Action{Verb: tichu.Give, Seat: e.view.Seat, Gifts: gifts})
	}
}

func (e *exchange) commands() kit.Commands {
	return append(e.m.interruptions(e.view.Seat), e.m.hint(e.view.Seat, bot.Player.Advise, func(a tichu.Action) {
		e.set(fmt.Sprint(a.Gifts[0], a.Gifts[1], a.Gifts[2]))
	})...)
}

func (e *exchange) buttons() []kit.Button {
	return append([]kit.Button{{Label: e.m.env.T("table.give"), Press: e.submit}}, e.commands().Buttons(e.m.env)...)
}

func (e *exchange) bind(page *kit.Page) {
	e.picker.bind(page, "table.give", e.buttons())
	page.Keys = append(page.Keys, e.commands().Keys()...)
}

func (e *exchange) draw(c kit.Canvas) {
	m, to := e.m, e.view.Seat.Others()
	names := m.scene.players
	l := m.drawTable(c, kit.Plain.Of(m.env.T("table.give-how", names[to[0]], names[to[1]], names[to[2]])))
	m.drawGifts(l, m.giftLine(e.view.Seat, e.picked(), "←"))
	e.picker.draw(l, 0, e.buttons(), kit.Span{})
}

// drawGifts puts a line about the exchange where the near seat's name would be.
func (m *Model) drawGifts(l layout, line kit.Line) {
	l.own.Fill(kit.Plain)
	if end := l.own.Text(0, 0, m.scene.name(m.scene.bottom)); end+line.Width() >= l.own.W {
		l.own.Fill(kit.Plain)
	}
	l.own.Right(0, line...)
}
