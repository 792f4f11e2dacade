package table

import (
	"strings"

	"tichu-bowl/internal/bot"
	"tichu-bowl/internal/locale"
	"tichu-bowl/tichu"
	"tichu-bowl/tui/internal/kit"
)

func (m *Model) askWhoBombs() {
	if seat := m.alone(); seat != nobody {
		m.refuse(m.askBomb(seat))
		return
	}
	q := &question{m: m, ask: m.words("table.who-bombs"), line: kit.NewInput(""), cancel: m.comeBack()}
	for seat := range tichu.Seats {
		if m.person(seat) && m.scene.Left(seat) > 0 {
			q.options = append(q.options, m.scene.players[seat])
		}
	}
	q.answer = func(name string) error {
		seat, err := m.seatFor(name)
		if err != nil {
			return err
		}
		return m.askBomb(seat)
	}
	m.public(q)
}

func (m *Model) askBomb(seat tichu.Seat) error {
	p := &bombPrompt{newPlayPicker(m, seat)}
	if len(tichu.AppendBombs(nil, p.view.Hand, tichu.Combination{})) == 0 {
		return locale.Err("table.holds-no-bomb", m.scene.players[seat])
	}
	p.plays = tichu.AppendBombs(nil, p.view.Hand, p.view.Top())
	m.private(seat, p)
	return nil
}

// bombPrompt asks for a bomb, in or out of turn.
type bombPrompt struct{ playPicker }

func (p *bombPrompt) judge() (tichu.Combination, error) {
	play, err := p.playPicker.judge()
	if !play.IsBomb() && (err == nil || !p.hasTypo() && len(p.picked()) > 0) {
		return play, tichu.Refusal{Reason: tichu.NotABomb}
	}
	return play, err
}

func (p *bombPrompt) submit() {
	if strings.EqualFold(p.typed(), "x") {
		p.cancel()
	} else if play, err := p.judge(); !p.m.refuse(err) {
		p.m.act(tichu.PlayOf(p.view.Seat, play))
	}
}

func (p *bombPrompt) cancel() {
	p.m.message = kit.Span{}
	p.m.advance()
}

func (p *bombPrompt) prepare(a tichu.Action) {
	switch play, _ := tichu.Combine(a.Cards, a.Rank); {
	case play.IsBomb():
		p.set(play.String())
	case a.Verb == tichu.Play, a.Verb == tichu.Pass: // It is this player's turn anyway.
		t := newTurn(p.m, a.Seat)
		p.m.ask(t)
		t.prepare(a)
	default:
		p.set("x")
	}
}

func (p *bombPrompt) hint() kit.Commands { return p.m.hint(p.view.Seat, bot.Player.Advise, p.prepare) }

func (p *bombPrompt) buttons() []kit.Button {
	env := p.m.env
	return append([]kit.Button{{Label: env.T("table.bomb"), Press: p.submit}, {Label: env.T("key.cancel"), Press: p.cancel}}, p.hint().Buttons(env)...)
}

func (p *bombPrompt) bind(page *kit.Page) {
	p.picker.bind(page, "table.bomb", p.buttons())
	page.Keys = append(page.Keys, kit.Tab.Steps("table.next-play", p.stepPlays), kit.Esc.Does("key.cancel", p.cancel))
	page.Keys = append(page.Keys, p.hint().Keys()...)
}

func (p *bombPrompt) draw(c kit.Canvas) {
	verdict, advice := p.verdict(p.judge())
	if len(p.typed()) <= len("x") {
		advice = kit.Plain.Of(p.m.env.T("table.which-bomb"))
	}
	p.picker.draw(p.m.drawTable(c, advice), p.useless(), p.buttons(), verdict)
}
