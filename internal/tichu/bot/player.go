// Package bot is the computer players. A player is given one seat's view and
// nothing else, so it cannot see a hidden card.
package bot

import (
	"cmp"
	"context"
	"math/rand/v2"

	"tichu-bowl/internal/tichu/bot/policy"
	"tichu-bowl/internal/tichu/bot/search"
	"tichu-bowl/internal/tichu/record"
	"tichu-bowl/tichu"
)

// DefaultEffort is the play-outs that a decision of Strong may use.
const DefaultEffort = 6000

// Player is a computer player. The same view always gets the same action.
type Player struct {
	Level record.Level
	Seed  uint64
	// Effort is the most play-outs for a decision, or DefaultEffort if zero. Normal
	// uses far fewer, and with 1 decides by the networks alone.
	Effort int
	// Cores is how many a search uses; if zero, all. It changes no decision.
	Cores int
	// Weights is what Normal and Strong decide by; if nil, the shipped ones.
	Weights *policy.Weights
}

// style is the decisions of one level, about one position.
type style interface {
	calls(call tichu.Call) bool
	gives() tichu.Gifts
	// plays may return a pass, which out of turn holds the bombs back.
	plays() tichu.Action
	// followsUp makes the wish, or gives the Dragon's trick away.
	followsUp() tichu.Action
}

// Act returns what the player does now, or false if it has nothing to do. After
// a Small Tichu it may have more. If ctx ends early the action is legal but hasty.
func (p Player) Act(ctx context.Context, v View) (tichu.Action, bool) {
	e := policy.Borrow(nil)
	defer e.Return()
	return act(&v.View, p.style(ctx, e, &v))
}

// ConsiderSmall is Act for Small Tichu alone.
func (p Player) ConsiderSmall(ctx context.Context, v View) (tichu.Action, bool) {
	e := policy.Borrow(nil)
	defer e.Return()
	calls := policy.MayConsiderSmall(&v.Table, v.Seat) && p.style(ctx, e, &v).calls(tichu.Small)
	return tichu.Action{Verb: tichu.CallSmall, Seat: v.Seat}, calls
}

func (p Player) style(ctx context.Context, e *policy.Evaluator, v *View) style {
	switch p.Level {
	case record.Random:
		return random{new(v.Position()), rand.New(rand.NewPCG(p.seedFor(v), 0))}
	case record.Easy:
		return easy{new(v.Position()), e}
	case record.Strong:
		return p.strong(ctx, e, v)
	}
	return p.normal(ctx, e, v)
}

func (p Player) effort() int { return cmp.Or(p.Effort, DefaultEffort) }

func (p Player) weights() *policy.Weights {
	if p.Weights == nil {
		return shippedWeights()
	}
	return p.Weights
}

// Search returns the search with which Strong thinks about a view.
func (p Player) Search(v *View) *search.Search {
	limits := search.Limits{Effort: p.effort(), Depth: 14, Guesses: 16, Width: 8, Reach: 60}
	return &search.Search{Position: v.Position(), Moves: v.moves, Weights: p.weights(), Seed: p.seedFor(v), Limits: limits, Cores: p.Cores}
}

func (p Player) seedFor(v *View) uint64 {
	return rand.NewPCG(p.Seed^uint64(v.Hand), uint64(v.Played())*31+uint64(v.Phase())).Uint64()
}

func act(v *tichu.View, s style) (tichu.Action, bool) {
	a, awaited := tichu.Action{Seat: v.Seat}, v.Awaits(v.Seat)
	switch {
	case policy.MayConsiderSmall(&v.Table, v.Seat) && s.calls(tichu.Small):
		a.Verb = tichu.CallSmall
	case !awaited && v.Phase() == tichu.Taking && v.BombWindow():
		// Waiting for the last pass loses little, and may save the bomb.
		bomb := s.plays()
		return bomb, bomb.Verb == tichu.Play
	case !awaited:
		return a, false
	case v.Phase() == tichu.Deciding && v.Call(v.Seat.Partner()) == tichu.NoCall && s.calls(tichu.Large):
		a.Verb = tichu.CallLarge
	case v.Phase() == tichu.Deciding:
		a.Verb = tichu.DeclineLarge
	case v.Phase() == tichu.Exchanging:
		a.Verb, a.Gifts = tichu.Give, s.gives()
	case v.Phase() == tichu.Wishing, v.Phase() == tichu.Taking && v.Top().Cards().Has(tichu.Dragon):
		a = s.followsUp()
	case v.Phase() == tichu.Taking:
		a.Verb = tichu.Take
	default:
		a = s.plays()
	}
	return a, true
}
