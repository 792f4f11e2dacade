package table

import (
	"slices"
	"strings"

	"tichu-bowl/internal/message"
	"tichu-bowl/internal/tichu/flow"
	"tichu-bowl/internal/tichu/seat"
	"tichu-bowl/tichu"
	"tichu-bowl/tui/internal/kit"
)

// turnPrompt asks for a play or a pass. At a hosted table it stands while the
// others act, so that cards can be picked ahead.
type turnPrompt struct{ playPicker }

func (p *turnPrompt) follow() { p.aiming.Follow(p.game, p.typed()) }

func (p *turnPrompt) moved(clearLine bool) {
	if clearLine {
		p.set("")
	}
	p.button = -1
}

func (p *turnPrompt) passing() bool {
	return slices.Contains([]string{"p", "pass", "패스"}, strings.ToLower(p.typed()))
}

func (p *turnPrompt) pass() {
	p.aiming.Reaim(p.game, p.typed())
	if p.send(p.game.Pass(p.aiming.Aim)) {
		p.moved(p.passing())
	}
}

func (p *turnPrompt) stopPassing() { p.answer(flow.PassAhead{Seat: p.game.Seat}) }

func (p *turnPrompt) submit() {
	switch {
	case p.passing(), p.typed() == "" && p.game.IsTurn() && p.game.Plays() == nil:
		p.pass()
	case p.typed() == "" && p.game.PassingAhead:
		p.stopPassing()
	case p.typed() == "":
		p.refuse(message.Err("table.turn-empty"))
	default:
		p.aiming.Reaim(p.game, p.typed())
		if p.play() {
			p.moved(true)
		}
	}
}

func (p *turnPrompt) stepPlays(step int) {
	if p.game.CanPass() {
		p.stepThrough(step, p.game.Plays(), "p")
	} else {
		p.stepThrough(step, p.game.Plays())
	}
}

func (p *turnPrompt) prepare(a tichu.Action) {
	if a.Verb == tichu.Pass {
		p.set("p")
	} else {
		p.set(tichu.FormatCards(a.Cards, a.Rank) + " ")
	}
}

func (p *turnPrompt) buttons(offers kit.Commands) []kit.Button {
	buttons := []kit.Button{{Label: p.env.T("table.play"), Press: p.submit}}
	switch {
	case p.game.Top().Kind() == tichu.NoKind:
	case p.game.PassingAhead && !p.game.IsTurn():
		buttons = append(buttons, kit.Button{Label: p.env.T("table.stop-passing"), Press: p.stopPassing})
	case !p.game.IsTurn():
		buttons = append(buttons, kit.Button{Label: p.env.T("table.pass-trick"), Press: p.pass})
	default:
		buttons = append(buttons, kit.Button{Label: p.env.T("table.pass"), Press: p.pass})
	}
	if other := p.judge().OtherReading; other.Kind() != tichu.NoKind {
		label := p.env.T("table.phoenix-as", other.PhoenixRank())
		buttons = append(buttons, kit.Button{Label: label, Press: func() { p.set(other.String()) }})
	}
	return append(buttons, offers.Buttons(p.env)...)
}

func (p *turnPrompt) bind(page *kit.Page, offers kit.Commands) {
	enter := message.Key("table.play")
	if p.passing() || p.typed() == "" && p.game.IsTurn() && p.game.Plays() == nil {
		enter = "table.pass"
	}
	p.bindPicker(page, enter, p.buttons(offers))
	page.Keys = append(page.Keys, kit.Tab.Steps("table.next-play", p.stepPlays))
	for _, key := range offers.Keys() {
		if !key.On(bombKey) || p.typed() == "" || p.game.Hosted { // Further on in a line, b is a letter.
			page.Keys = append(page.Keys, key)
		}
	}
}

func (p *turnPrompt) draw(c kit.Canvas, offers kit.Commands) {
	verdict, advice := p.verdict()
	switch {
	case !p.game.IsTurn() && p.passing():
		verdict, advice = kit.Good.Of("✓ "+p.env.T("table.pass-trick")), kit.Muted.Of(p.waitingFor())
	case !p.game.IsTurn() && p.game.PassingAhead:
		advice = kit.Accent.Of(p.env.T("table.passing-ahead"))
	case !p.game.IsTurn() && verdict.Text != "" && advice.Text != "":
		// A bomb out of turn is thrown by Enter too, so its warning stays.
	case !p.game.IsTurn():
		advice = kit.Muted.Of(p.waitingFor())
	case p.passing() && p.game.CanPass():
		verdict, advice = kit.Good.Of("✓ "+p.env.T("table.pass")), kit.Span{}
	case p.passing(), p.typed() == "":
		advice = kit.Plain.Of(p.instruction())
	}
	l := p.drawTable(c, advice)
	if p.game.Hosted && p.game.IsTurn() {
		l.buttons.Text(1, 0, kit.Selected.Of(" "+p.env.T("table.your-turn")+" "))
	}
	p.drawReceived(l)
	p.drawPicker(l, p.game.Dimmed(p.game.Plays()), p.buttons(offers), verdict)
}

func (p *turnPrompt) instruction() string {
	return p.env.T([...]message.Key{
		seat.MustPass: "table.cannot-beat", seat.BeatOrPass: "table.beat-or-pass", seat.MeetWish: "tichu.wish-unmet", seat.Lead: "table.you-lead",
	}[p.game.Duty()], p.game.Wish())
}
