package table

import (
	"tichu-bowl/internal/tichu/flow"
	"tichu-bowl/internal/tichu/seat"
	"tichu-bowl/tichu"
	"tichu-bowl/tui/internal/kit"
)

// trickPrompt is the pause, before a trick is taken, in which anyone may bomb.
// Where a person leads next it is also their curtain, so that it costs no key.
type trickPrompt struct {
	promptContext
	// leader is who the keyboard goes to, or Nobody.
	leader         tichu.Seat
	takeAndUncover func()
}

func (p *trickPrompt) commands(offers kit.Commands) kit.Commands {
	proceed := func() { p.answer(flow.Proceed(p.game.Asked)) }
	return append(kit.Commands{kit.Enter.Command("table.take-trick", proceed)}, offers...)
}

func (p *trickPrompt) bind(page *kit.Page, offers kit.Commands) {
	if p.leader != flow.Nobody {
		page.Keys = []kit.Binding{kit.Space.Does("table.show-cards", p.takeAndUncover)}
	}
	page.Keys = append(page.Keys, p.commands(offers).Keys()...)
}

func (p *trickPrompt) draw(c kit.Canvas, offers kit.Commands) {
	l := p.drawTable(c, kit.Plain.Of(p.env.T("table.last-chance", p.game.Players[p.game.Turn()])))
	drawHand(l, p.game.Hand, handLook{})
	if p.leader != flow.Nobody {
		drawCurtain(l, TeamStyle(p.leader.Team()).Of(p.env.T("table.leads-next", seat.Label(&p.game.Public, p.leader))),
			kit.Muted.Of(p.env.T("table.space-takes")), p.takeAndUncover)
	}
	kit.Buttons(l.buttons, 0, p.commands(offers).Buttons(p.env))
}

func (t *Screen) takeAndUncover() {
	leader := t.game.NextLeader()
	if t.answer(flow.Proceed(t.game.Asked)) && t.front().shows == leader {
		t.uncover()
	}
}
