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
	return kit.Commands{hintKey.Command("table.hint", func() {
		asked, lang, view := m.prompt, m.env.Lang, m.game.Followed().View(seat)
		thinking := kit.Muted.Of(m.env.T("table.coach-thinks"))
		if m.message == thinking {
			return
		}
		m.message = thinking
		coach := bot.Player{Level: bot.Strong, Seed: m.game.Seed}
		m.env.Background(func() func() {
			advice := advise(coach, context.Background(), view, lang)
			return func() {
				// Once the player has typed on or moved on, the answer is unwanted.
				if m.message != thinking {
					return
				}
				if m.message = (kit.Span{}); m.prompt == asked {
					prepare(advice.Action)
					m.message = kit.Good.Of(m.env.T("table.advice", m.scene.deed(advice.Action), advice.Why))
				}
			}
		})
	})}
}

// deed words an action in full, hidden cards and all, without who does it.
func (s *scene) deed(a tichu.Action) string {
	env := s.env
	switch a.Verb {
	case tichu.CallLarge:
		return env.T("table.large")
	case tichu.CallSmall:
		return env.T("table.small")
	case tichu.DeclineLarge:
		return env.T("table.no-call")
	case tichu.Give:
		to := neighbours(a.Seat)
		return env.T("table.deed-give", env.Card(a.Gifts[0]), s.players[to[0]], env.Card(a.Gifts[1]), s.players[to[1]], env.Card(a.Gifts[2]), s.players[to[2]])
	case tichu.Play:
		return env.Cards(a.Cards)
	case tichu.Pass:
		return env.T("table.pass")
	case tichu.Wish:
		if a.Rank == tichu.NoRank {
			return env.T("table.deed-no-wish")
		}
		return env.T("table.wish", a.Rank)
	case tichu.Take:
		return env.T("table.take-trick")
	case tichu.GiveDragon:
		return env.T("table.deed-dragon", s.players[a.To])
	}
	return env.T("table.deed-wait")
}
