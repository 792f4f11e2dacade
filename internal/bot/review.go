package bot

import (
	"cmp"
	"context"
	"math"
	"slices"

	"tichu-bowl/tichu"
)

const (
	reviewEffort = 1500
	// recheckDeals is how many fresh deals price a mistake. The search that
	// found it would overrate it, having picked the luckiest of its candidates.
	recheckDeals = 20 * walks
	leastLoss    = 8
	mostMistakes = 5
)

// Mistake is a turn that cost points, judged by what its player could know.
type Mistake struct {
	// Step is its place among the round's actions.
	Step   int
	Better tichu.Action
	Points int
}

// Review returns the turns of a round that cost most, in the order played.
func Review(ctx context.Context, rules tichu.Rules, deal tichu.Deal, actions []tichu.Action) []Mistake {
	var mistakes []Mistake
	r, err := Follow(rules, deal, nil)
	for step := 0; err == nil && step < len(actions) && ctx.Err() == nil; step++ {
		if made := actions[step]; r.Phase() == tichu.Playing && r.Turn() == made.Seat && (made.Verb == tichu.Play || made.Verb == tichu.Pass) {
			if better, points := secondGuess(ctx, r.View(made.Seat), made); points >= leastLoss {
				mistakes = append(mistakes, Mistake{step, better, points})
			}
		}
		err = r.Apply(actions[step])
	}
	slices.SortStableFunc(mistakes, func(a, b Mistake) int { return cmp.Compare(b.Points, a.Points) })
	mistakes = mistakes[:min(len(mistakes), mostMistakes)]
	slices.SortFunc(mistakes, func(a, b Mistake) int { return cmp.Compare(a.Step, b.Step) })
	return mistakes
}

// secondGuess returns Strong's choice and the points, beyond doubt, that it gains.
func secondGuess(ctx context.Context, v View, made tichu.Action) (tichu.Action, int) {
	th := borrowThinker()
	defer thinkers.Put(th)
	s := Player{Effort: reviewEffort}.strong(ctx, th, &v)
	better := playAction(v.Seat, s.plays(&v.View))
	if better.Cards == made.Cards {
		return better, 0
	}
	pair := []candidate{{action: better}, {action: made}}
	s.playOut(pair, recheckDeals)
	if points, doubt := pair[0].over(&pair[1]); points > 2*doubt {
		return better, int(math.Round(points))
	}
	return better, 0
}
