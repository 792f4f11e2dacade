package table

import (
	"slices"
	"strings"

	"tichu-bowl/internal/flow"
	"tichu-bowl/internal/message"
	"tichu-bowl/tichu"
	"tichu-bowl/tui/internal/kit"
)

// turnPrompt asks for a play or a pass. At a hosted table it stands while the
// others act, so that cards can be picked ahead.
type turnPrompt struct {
	playPicker
	// asked says that it has been this seat's turn since its last move.
	asked bool
	// aimedLine is the line as it stood when the aim was taken.
	aimedLine string
}

func (p *turnPrompt) isTurn() bool {
	return p.game.Asked == flow.Asked{Question: flow.Turn, Seats: flow.Only(p.game.Seat)}
}

// follow aims cards that were picked ahead at the table of their turn.
func (p *turnPrompt) follow() {
	if !p.asked || p.typed() == "" {
		p.aim, p.asked = p.game.Aim(), p.isTurn()
	}
	p.aimedLine = p.typed()
}

// reaim takes a line that was changed since the last snapshot to be meant for it.
func (p *turnPrompt) reaim() {
	if p.typed() != p.aimedLine {
		p.aim = p.game.Aim()
	}
}

func (p *turnPrompt) moved(clearLine bool) {
	if clearLine {
		p.set("")
	}
	p.asked, p.button = p.isTurn(), -1
}

func (p *turnPrompt) mayPass() bool { return p.onTurn().MayPass(p.game.Seat, p.game.Hand) }

func (p *turnPrompt) passing() bool {
	return slices.Contains([]string{"p", "pass", "패스"}, strings.ToLower(p.typed()))
}

func (p *turnPrompt) pass() {
	p.reaim()
	var command flow.Command = flow.Act{Action: tichu.Action{Verb: tichu.Pass, Seat: p.game.Seat}, Aim: p.aim}
	if !p.isTurn() {
		command = flow.PassAhead{Seat: p.game.Seat, On: true, Aim: p.aim}
	}
	if p.send(command) {
		p.moved(p.passing())
	}
}

func (p *turnPrompt) stopPassing() { p.answer(flow.PassAhead{Seat: p.game.Seat}) }

func (p *turnPrompt) submit() {
	switch {
	case p.passing(), p.typed() == "" && p.isTurn() && p.legalPlays() == nil:
		p.pass()
	case p.typed() == "" && p.game.PassingAhead:
		p.stopPassing()
	case p.typed() == "":
		p.refuse(message.Err("table.turn-empty"))
	default:
		p.reaim()
		if p.play(p.judge()) {
			p.moved(true)
		}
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
	switch {
	case p.game.Top().Kind() == tichu.NoKind:
	case p.game.PassingAhead && !p.isTurn():
		buttons = append(buttons, kit.Button{Label: p.env.T("table.stop-passing"), Press: p.stopPassing})
	case !p.isTurn():
		buttons = append(buttons, kit.Button{Label: p.env.T("table.pass-trick"), Press: p.pass})
	default:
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
		view := p.onTurn()
		for rank := tichu.Rank(2); rank <= tichu.Ace; rank++ {
			if other, err := view.Judge(play.Cards(), rank); err == nil && rank != play.PhoenixRank() {
				return other, true
			}
		}
	}
	return tichu.Combination{}, false
}

func (p *turnPrompt) bind(page *kit.Page, offers kit.Commands) {
	enter := message.Key("table.play")
	if p.passing() || p.typed() == "" && p.isTurn() && p.legalPlays() == nil {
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
	plays := p.legalPlays()
	verdict, advice := p.verdict(p.judge())
	switch {
	case !p.isTurn() && p.passing():
		verdict, advice = kit.Good.Of("✓ "+p.env.T("table.pass-trick")), kit.Muted.Of(p.waitingFor())
	case !p.isTurn() && p.game.PassingAhead:
		advice = kit.Accent.Of(p.env.T("table.passing-ahead"))
	case !p.isTurn() && verdict.Text != "" && advice.Text != "":
		// A bomb out of turn is thrown by Enter too, so its warning stays.
	case !p.isTurn():
		advice = kit.Muted.Of(p.waitingFor())
	case p.passing() && p.mayPass():
		verdict, advice = kit.Good.Of("✓ "+p.env.T("table.pass")), kit.Span{}
	case p.passing(), p.typed() == "":
		advice = kit.Plain.Of(p.instruction(plays))
	}
	l := p.drawTable(c, advice)
	if p.game.Hosted && p.isTurn() {
		l.buttons.Text(1, 0, kit.Selected.Of(" "+p.env.T("table.your-turn")+" "))
	}
	p.drawReceived(l)
	p.drawPicker(l, p.unplayable(plays), p.buttons(offers), verdict)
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
