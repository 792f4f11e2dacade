package table

import (
	"slices"
	"strings"

	"tichu-bowl/internal/message"
	"tichu-bowl/tichu"
	"tichu-bowl/tui/internal/kit"
)

// turnPrompt asks for a play or a pass.
type turnPrompt struct{ playPicker }

func (p *turnPrompt) mayPass() bool { return p.game.MayPass(p.game.Seat, p.game.Hand) }

func (p *turnPrompt) passing() bool {
	return slices.Contains([]string{"p", "pass", "패스"}, strings.ToLower(p.typed()))
}

func (p *turnPrompt) pass() { p.act(tichu.Action{Verb: tichu.Pass, Seat: p.game.Seat}) }

func (p *turnPrompt) submit() {
	switch {
	case p.passing():
		p.pass()
	case p.typed() == "":
		p.refuse(message.Err("table.turn-empty"))
	default:
		p.play(p.judge())
	}
}

func (p *turnPrompt) stepPlays(step int) {
	if p.mayPass() {
		p.stepThrough(step, p.legalPlays(), "p")
	} else {
		p.stepThrough(step, p.legalPlays())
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
	if p.game.Top().Kind() != tichu.NoKind {
		buttons = append(buttons, kit.Button{Label: p.env.T("table.pass"), Press: p.pass})
	}
	if other, ok := p.otherReading(); ok {
		label := p.env.T("table.phoenix-as", other.PhoenixRank())
		buttons = append(buttons, kit.Button{Label: label, Press: func() { p.set(other.String()) }})
	}
	return append(buttons, offers.Buttons(p.env)...)
}

// otherReading finds another rank that the Phoenix could stand for in the line.
func (p *turnPrompt) otherReading() (tichu.Combination, bool) {
	if play, err := p.judge(); err == nil && play.PhoenixRank() != tichu.NoRank {
		view := p.game.View()
		for rank := tichu.Rank(2); rank <= tichu.Ace; rank++ {
			if other, err := view.Judge(play.Cards(), rank); err == nil && rank != play.PhoenixRank() {
				return other, true
			}
		}
	}
	return tichu.Combination{}, false
}

func (p *turnPrompt) bind(page *kit.Page, offers kit.Commands) {
	p.bindPicker(page, "table.play", p.buttons(offers))
	page.Keys = append(page.Keys, kit.Tab.Steps("table.next-play", p.stepPlays))
	for _, key := range offers.Keys() {
		if !key.On(bombKey) || p.typed() == "" { // Further on in a line, b is a letter.
			page.Keys = append(page.Keys, key)
		}
	}
}

func (p *turnPrompt) draw(c kit.Canvas, offers kit.Commands) {
	plays := p.legalPlays()
	verdict, advice := p.verdict(p.judge())
	switch {
	case p.passing() && p.mayPass():
		verdict, advice = kit.Good.Of("✓ "+p.env.T("table.pass")), kit.Span{}
	case p.passing(), p.typed() == "":
		advice = kit.Plain.Of(p.instruction(plays))
	}
	p.drawPicker(p.drawTable(c, advice), p.unplayable(plays), p.buttons(offers), verdict)
}

func (p *turnPrompt) instruction(plays []tichu.Combination) string {
	switch wish := p.game.Wish(); {
	case len(plays) == 0:
		return p.env.T("table.cannot-beat")
	case p.mayPass():
		return p.env.T("table.beat-or-pass")
	case wish != tichu.NoRank && p.game.Hand.OfRank(wish) != 0:
		return p.env.T("tichu.wish-unmet", wish)
	}
	return p.env.T("table.you-lead")
}
