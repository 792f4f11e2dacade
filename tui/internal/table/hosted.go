package table

import (
	"strings"

	"tichu-bowl/internal/flow"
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

// picksAhead reports whether this screen's player may pick cards while others act.
func (t *Table) picksAhead() bool {
	asked := t.game.Asked
	mustAnswer := asked.Seats&t.game.Own != 0 && (asked.Question == flow.Wish || asked.Question == flow.DragonGift)
	return t.game.Hosted && asked.Question >= flow.Turn && asked.Question < flow.NextRound && t.holders() != 0 && !mustAnswer
}

// announceTurn tells the hosting screen of each new question for its player.
func (t *Table) announceTurn(before flow.Snapshot) {
	isAsked := func(s flow.Snapshot) bool { return s.Asked.Seats&t.game.Own != 0 && s.Asked.Question != flow.LastBomb }
	same := isAsked(before) && before.Asked.Question == t.game.Asked.Question && before.Moment == t.game.Moment
	if t.options.Hosting != nil && isAsked(t.game.Snapshot) && !same {
		t.options.Hosting.Asked()
	}
}

// waitingFor says who or what the game waits for, other than this screen.
func (p promptContext) waitingFor() string {
	game := p.game
	switch {
	case !game.Hosted && game.Asked == flow.Asked{}:
		return p.env.T("table.only-play")
	case !game.Hosted:
		return p.env.T("table.computers-play")
	case game.Asked.Question == flow.LastBomb:
		return p.env.T("table.trick-lies", game.Players[game.Turn()])
	case game.Asked.Question == flow.Turn && game.Hand != 0:
		return p.env.T("table.pick-ahead", game.Players[game.Turn()])
	}
	return p.waitingForSeats(game.Asked.Seats)
}

func (p promptContext) waitingForSeats(seats flow.Seats) string {
	return p.env.T("table.waiting-for", strings.Join(p.names(seats), ", "))
}

// drawClock counts down beside the buttons.
func (t *Table) drawClock(l layout) {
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
func (t *Table) resultNote() kit.Span {
	hosting, context := t.options.Hosting, t.promptContext()
	switch {
	case hosting == nil || t.message.Text != "":
		return t.message
	case t.game.Asked.Question == flow.NextRound:
		return kit.Muted.Of(context.waitingForSeats(t.game.Unready))
	case hosting.RematchAsked() != 0:
		return kit.Good.Of(t.env.T("table.rematch-asked", strings.Join(context.names(hosting.RematchAsked()), ", ")))
	}
	return kit.Span{}
}
