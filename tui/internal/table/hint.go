package table

import (
	"context"

	"tichu-bowl/internal/bot"
	"tichu-bowl/internal/locale"
	"tichu-bowl/tichu"
	"tichu-bowl/tui/internal/kit"
)

// hintKey asks the coach, at the table and in the replay.
var hintKey = kit.Press("!")

// adviser is one of the questions that the coach can be asked.
type adviser func(bot.Player, context.Context, bot.View, locale.Lang) bot.Advice

// hint offers the coach to a seat. prepare sets the prompt up so that Enter
// does what the coach advises.
func (m *Model) hint(seat tichu.Seat, advise adviser, prepare func(tichu.Action)) kit.Commands {
	if m.game.NoHints || seat == nobody {
		return nil
	}
	// A full key bar has no room for the key, so the button names it.
	return kit.Commands{hintKey.Command("table.hint", func() { m.askCoach(seat, advise, prepare) }).Keyed()}
}

func (m *Model) askCoach(seat tichu.Seat, advise adviser, prepare func(tichu.Action)) {
	thinking := kit.Muted.Of(m.env.T("table.coach-thinks"))
	if m.message == thinking {
		return
	}
	m.message = thinking
	m.hints++
	number, asked, lang, view := m.hints, m.prompt, m.env.Lang, m.game.Followed().View(seat)
	coach := bot.Player{Level: bot.Strong, Seed: m.game.Seed}
	m.env.Background(func() func() {
		advice := advise(coach, context.Background(), view, lang)
		return func() {
			// Once the player has typed on, moved on or asked again, the answer is unwanted.
			if m.message != thinking || m.hints != number {
				return
			}
			if m.message = (kit.Span{}); m.prompt != asked {
				return
			}
			// Small Tichu may be the advice at any prompt that comes before one's first card.
			if advice.Action.Verb == tichu.CallSmall {
				m.askWhoCalls(seat)
			} else {
				prepare(advice.Action)
			}
			m.message = kit.Good.Of(m.env.T("table.advice", m.scene.deed(advice.Action), advice.Why))
		}
	})
}
