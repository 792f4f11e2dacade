package bot

import (
	"tichu-bowl/internal/bot/policy"
	"tichu-bowl/tichu"
)

// normal does at once what the fitted networks rate best.
type normal struct {
	*policy.Position
	evaluator *policy.Evaluator
	total     tichu.Score
}

func (n normal) calls(call tichu.Call) bool {
	return n.evaluator.Chance(n.Position, true) > policy.OddsAt(n.Position, n.total, call)
}

func (n normal) gives() tichu.Gifts { return n.evaluator.Gifts(n.Position) }

func (n normal) plays() tichu.Action { return policy.ActionOf(n.Seat, n.evaluator.Play(n.Position)) }

func (n normal) wishes() tichu.Rank { return n.evaluator.Wish(n.Position) }

func (n normal) givesDragon() tichu.Seat { return n.evaluator.Take(n.Position).To }
