package table

import (
	"context"

	"tichu-bowl/internal/text"
	"tichu-bowl/internal/tichu/bot/coach"
	"tichu-bowl/internal/tichu/flow"
	"tichu-bowl/tichu"
	"tichu-bowl/tui/internal/kit"
)

// hintKey asks the coach, at the table and in the replay.
var hintKey = kit.Press("!")

// preparer is a prompt that can set itself up so that Enter makes an action.
type preparer interface{ prepare(tichu.Action) }

func (t *Screen) hint() kit.Commands {
	if !t.game.OffersHint(t.front().coached) {
		return nil
	}
	// A full key bar has no room for the key, so the button names it.
	return kit.Commands{hintKey.Command("table.hint", t.askCoach).Keyed()}
}

func (t *Screen) askCoach() {
	thinking := kit.Muted.Of(t.env.T("table.coach-thinks"))
	if t.message == thinking {
		return
	}
	t.message = thinking
	t.hints++
	if t.stopHint != nil {
		t.stopHint()
	}
	ctx, stop := context.WithCancel(context.Background())
	t.stopHint = stop
	number, asked, client := t.hints, t.front(), t.client
	t.env.Background(func() func() {
		advice, err := client.Advise(ctx, asked.coached)
		return func() {
			// Once the player has typed on, moved on or asked again, the answer is unwanted.
			if t.message != thinking || t.hints != number {
				return
			}
			t.message = kit.Span{}
			if err == nil && t.front() == asked {
				t.showAdvice(advice)
			}
		}
	})
}

func (t *Screen) showAdvice(advice coach.Advice) {
	t.leadTo(advice.Action)
	if p, ok := t.front().prompt.(preparer); ok {
		p.prepare(advice.Action)
	}
	// Where a small window has no room, sentences give way from the last. The key bar names Enter too.
	const columns, rows = 78, 2
	deed := t.env.Say(t.game.Players.Deed(advice.Action))
	hint := t.env.T("table.advice-accept", t.env.T("table.advice", deed, advice.Why))
	for kept := len(advice.Why); kept > 0 && len(text.Wrap(hint, columns)) > rows; kept-- {
		hint = t.env.T("table.advice", deed, advice.Why[:kept])
	}
	t.message = kit.Good.Of(hint)
}

// leadTo opens the prompt at which an action is made, if another is in front.
func (t *Screen) leadTo(a tichu.Action) {
	play, _ := tichu.Combine(a.Cards, a.Rank)
	_, bombing := t.front().prompt.(*bombPrompt)
	lastBomb := t.answering.Question == flow.LastBomb
	switch {
	case a.Verb == tichu.CallSmall:
		t.askWhoCalls(a.Seat)
	case bombing && !play.IsBomb() && (a.Verb == tichu.Play || a.Verb == tichu.Pass):
		t.endInterruption() // It is this player's turn anyway.
	case bombing:
	case lastBomb && a.Verb == tichu.Play:
		_ = t.askBomb(a.Seat) // The coach has found one.
	case lastBomb && a.Verb == tichu.GiveDragon && !t.game.Hosted:
		t.answer(flow.Proceed(t.game.Asked))
	}
}
