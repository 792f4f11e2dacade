package table

import (
	"strings"

	"tichu-bowl/internal/tichu/flow"
	"tichu-bowl/tichu"
	"tichu-bowl/tui/internal/kit"
)

// Hosting is what a table is told where everyone has a screen of their own.
type Hosting struct {
	// Note says what is unusual about who plays a seat, such as being away.
	Note func(tichu.Seat) kit.Span
	// Asked is called whenever the game comes to wait for this screen's player.
	Asked        func()
	RematchAsked func() flow.Seats
}

func (p promptContext) waitingFor() string { return p.env.Say(p.game.WaitingFor()) }

// drawClock counts down beside the buttons.
func (t *Screen) drawClock(l layout) {
	const hurry = 5
	style := kit.Muted
	if t.game.SecondsLeft <= hurry {
		style = kit.Accent
	}
	if t.game.SecondsLeft > 0 {
		l.buttons.Inset(1, 0).Right(0, style.Of(t.env.T("host.seconds", t.game.SecondsLeft)))
	}
}

// resultNote is the line under a round's result: a message, or who is waited for.
func (t *Screen) resultNote() kit.Span {
	hosting, context := t.options.Hosting, t.promptContext()
	switch {
	case hosting == nil || t.message.Text != "":
		return t.message
	case t.game.Asked.Question == flow.NextRound:
		return kit.Muted.Of(context.waitingFor())
	case hosting.RematchAsked() != 0:
		return kit.Good.Of(t.env.T("table.rematch-asked", strings.Join(context.game.Names(hosting.RematchAsked()), ", ")))
	}
	return kit.Span{}
}
