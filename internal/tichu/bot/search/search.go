// Package search compares one seat's options by playing them out in imagined
// deals. It is given that seat's position, and never sees a hidden card.
package search

import (
	"context"
	"math"
	"math/rand/v2"
	"sync/atomic"

	"tichu-bowl/internal/parallel"
	"tichu-bowl/internal/tichu/bot/policy"
	"tichu-bowl/tichu"
)

const (
	firstDeals = 16
	// guessesPerPlayOut is about how many guesses at the hands take as long as a play-out.
	guessesPerPlayOut = 4
	// effortsWorth is the points that a whole effort is worth spending for.
	effortsWorth = 3.0
)

// Limits is how hard a search thinks.
type Limits struct {
	// Effort is the most play-outs that a ranking may use.
	Effort int
	// Depth is how many choices a play-out makes before the value network judges the rest.
	Depth int
	// Guesses is the most guesses at the hands that compete for each imagined deal.
	Guesses int
	// Width is the most options that are played out, and Reach the points by which the
	// network may rate one of them below the best.
	Width int
	Reach float64
	// Margin is the points by which the play-outs must overrule the network.
	Margin float64
}

// Search is the thinking of one seat about one decision.
type Search struct {
	Position policy.Position
	// Moves is the plays and passes that led to it.
	Moves   []policy.Move
	Weights *policy.Weights
	Seed    uint64
	Limits
	// Cores is how many it uses; if zero, all. It changes no result.
	Cores int

	// dealt counts the deals imagined so far, so that each batch has fresh ones.
	dealt uint64
}

// rank orders candidates from the best. It drops those that no longer promise enough
// for their play-outs, so that the effort goes where much is at stake and in doubt.
// If ctx ends early the order is hasty.
func (s *Search) rank(ctx context.Context, alive []Candidate) {
	// Guessing the hands is paid for out of the effort too, so that effort stands for time.
	effort, toImagine := s.Effort, s.guesses()/guessesPerPlayOut
	for deals := firstDeals; len(alive) > 1 && effort >= len(alive)+toImagine && ctx.Err() == nil; deals += deals / 3 {
		batch := min(deals, effort/(len(alive)+toImagine))
		s.playOut(ctx, alive, batch)
		effort -= batch * (len(alive) + toImagine)
		sortByFavour(alive, alive[0])
		kept := 1
		for i := 1; i < len(alive); i++ {
			if alive[i].promise(&alive[0]) > effortsWorth/float64(s.Effort) {
				alive[kept], alive[i] = alive[i], alive[kept]
				kept++
			}
		}
		alive = alive[:kept]
	}
}

// guesses grows with the moves to be explained, since a guess that fits them all gets rarer.
func (s *Search) guesses() int {
	const movesPerGuess = 3
	return min(s.Guesses, 1+len(s.Moves)/movesPerGuess)
}

// Lead returns by how many points a ranking put one candidate over another, and the
// standard error of that. A ranking stops as soon as the order is plain, which is too
// soon for a figure, so the two may meet more deals.
func (s *Search) Lead(ctx context.Context, c, other Candidate) (points, stdErr float64) {
	const mostDeals = 200
	pair, deals := []Candidate{c, other}, min(mostDeals, s.Effort/10)
	if len(other.leads) < deals {
		pair[0].leads, pair[1].leads = nil, nil
		s.playOut(ctx, pair, deals)
	}
	return pair[0].over(&pair[1])
}

// Compare returns how many points better one action does than another, and the
// standard error of that. It uses deals that no ranking has met: a ranking picks
// the luckiest of its candidates, and so overrates it.
func (s *Search) Compare(ctx context.Context, a, other tichu.Action) (points, stdErr float64) {
	pair := []Candidate{{Action: a}, {Action: other}}
	s.fresh().playOut(ctx, pair, max(firstDeals, s.Effort/4))
	return pair[0].over(&pair[1])
}

func (s *Search) fresh() *Search {
	fresh := *s
	fresh.Seed = ^s.Seed
	return &fresh
}

// playOut tries candidates, which have met equally many deals, in some fresh ones.
func (s *Search) playOut(ctx context.Context, candidates []Candidate, deals int) {
	first, depth := len(candidates[0].leads), s.Depth
	if candidates[0].Action.Verb == tichu.Give {
		depth = 0 // Playing on from the exchange adds noise, and no insight that could be measured.
	}
	for i := range candidates {
		candidates[i].leads = append(candidates[i].leads, make([]int16, deals)...)
	}
	s.eachDeal(ctx, deals, func(deal int, t *trial) {
		for i := range candidates {
			candidates[i].leads[first+deal] = int16(math.Round(t.outcome(candidates[i].Action, depth)))
		}
	})
}

// eachDeal imagines some fresh deals, on several cores.
func (s *Search) eachDeal(ctx context.Context, deals int, use func(deal int, t *trial)) {
	var next atomic.Int64
	parallel.OnCores(s.Cores, func() {
		t := &trial{evaluator: policy.Borrow(s.Weights)}
		defer t.evaluator.Return()
		t.lots = rand.New(&t.source)
		ev := newEvidence(t.evaluator, &s.Position, s.Moves)
		for deal := int(next.Add(1) - 1); deal < deals && ctx.Err() == nil; deal = int(next.Add(1) - 1) {
			// Each deal has its own seed, so it does not matter which core plays it.
			t.source.Seed(s.Seed, (s.dealt+uint64(deal)+1)*0x9E3779B97F4A7C15)
			t.imagined = imagine(ev, s.guesses(), t.lots)
			t.seed = t.lots.Uint64()
			use(deal, t)
		}
	})
	s.dealt += uint64(deals)
}
