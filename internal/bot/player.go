// Package bot is the computer players, their arena and the coach. A player is
// given one seat's view and nothing else, so it cannot see a hidden card.
package bot

import (
	"cmp"
	"context"
	"math/rand/v2"

	"tichu-bowl/internal/skill"
	"tichu-bowl/tichu"
)

// Level is how well a computer player plays.
type Level = skill.Level

// The levels.
const (
	Random = skill.Random
	Easy   = skill.Easy
	Normal = skill.Normal
	Strong = skill.Strong
)

// Levels returns the levels, from the weakest.
func Levels() []Level { return skill.Levels() }

// DefaultEffort is the play-outs that a decision of Strong may use.
const DefaultEffort = 4000

// Player is a computer player. The same view always gets the same action.
type Player struct {
	Level Level
	Seed  uint64
	// Effort is DefaultEffort if zero.
	Effort int
	// Cores is how many a search uses; if zero, all. It changes no decision.
	Cores int
}

// style is the decisions of one level.
type style interface {
	callsLarge(v *tichu.View) bool
	gives(v *tichu.View) tichu.Gifts
	callsSmall(v *tichu.View) bool
	// plays may return pass, which out of turn holds the bombs back.
	plays(v *tichu.View) tichu.Combination
	wishes(v *tichu.View) tichu.Rank
	takes(v *tichu.View) tichu.Action
}

// Act returns what the player does now, or false if it has nothing to do. After
// a Small Tichu it may have more. If ctx ends early the action is legal but hasty.
func (p Player) Act(ctx context.Context, v View) (tichu.Action, bool) {
	th := borrowThinker()
	defer thinkers.Put(th)
	return act(&v.View, p.style(ctx, th, &v))
}

// ConsiderSmall is Act for Small Tichu alone.
func (p Player) ConsiderSmall(ctx context.Context, v View) (tichu.Action, bool) {
	th := borrowThinker()
	defer thinkers.Put(th)
	return tichu.Action{Verb: tichu.CallSmall, Seat: v.Seat}, mayConsiderSmall(&v.Table, v.Seat) && p.style(ctx, th, &v).callsSmall(&v.View)
}

func (p Player) style(ctx context.Context, th *thinker, v *View) style {
	switch p.Level {
	case Random:
		return random{th, rand.New(rand.NewPCG(p.seedFor(&v.View), 0))}
	case Easy:
		return easy{normal{th, v.total}}
	case Strong:
		return p.strong(ctx, th, v)
	}
	return normal{th, v.total}
}

func (p Player) strong(ctx context.Context, th *thinker, v *View) *strong {
	return &strong{normal: normal{th, v.total}, search: newSearch(ctx, v, p.seedFor(&v.View), p.Cores), effort: cmp.Or(p.Effort, DefaultEffort)}
}

func (p Player) seedFor(v *tichu.View) uint64 {
	return rand.NewPCG(p.Seed^uint64(v.Hand), uint64(v.Played())*31+uint64(v.Phase())).Uint64()
}

func act(v *tichu.View, s style) (tichu.Action, bool) {
	a, awaited := tichu.Action{Seat: v.Seat}, v.Awaits(v.Seat)
	switch {
	case mayConsiderSmall(&v.Table, v.Seat) && s.callsSmall(v):
		a.Verb = tichu.CallSmall
	case !awaited && v.Phase() == tichu.Taking && v.BombWindow():
		// Waiting for the last pass loses little, and may save the bomb.
		bomb := s.plays(v)
		return tichu.PlayOf(v.Seat, bomb), bomb != pass
	case !awaited:
		return a, false
	case v.Phase() == tichu.Deciding && v.Call(v.Seat.Partner()) == tichu.NoCall && s.callsLarge(v):
		a.Verb = tichu.CallLarge
	case v.Phase() == tichu.Deciding:
		a.Verb = tichu.DeclineLarge
	case v.Phase() == tichu.Exchanging:
		a.Verb, a.Gifts = tichu.Give, s.gives(v)
	case v.Phase() == tichu.Wishing:
		a.Verb, a.Rank = tichu.Wish, s.wishes(v)
	case v.Phase() == tichu.Taking:
		a = s.takes(v)
	default:
		a = playAction(v.Seat, s.plays(v))
	}
	return a, true
}

// Speakers is the order in which to ask the seats to act, so that nobody's
// Small Tichu or bomb is cut off by the player in turn.
func Speakers(t *tichu.Table) [tichu.Seats]tichu.Seat {
	turn := t.Turn()
	return [...]tichu.Seat{turn.Next(), turn.Partner(), turn.Previous(), turn}
}

// mayAct reports whether a computer player at seat has anything to think about.
func mayAct(t *tichu.Table, seat tichu.Seat) bool {
	return t.Awaits(seat) || mayConsiderSmall(t, seat) || t.Phase() == tichu.Taking && t.BombWindow() && t.Left(seat) > 0
}
