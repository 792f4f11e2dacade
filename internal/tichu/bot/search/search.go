// Package search compares one seat's options by playing them out in imagined
// deals. It is given that seat's position, and never sees a hidden card.
package search

import (
	"cmp"
	"context"
	"math"
	"math/rand/v2"
	"slices"
	"sync/atomic"

	"tichu-bowl/internal/parallel"
	"tichu-bowl/internal/tichu/bot/policy"
	"tichu-bowl/tichu"
)

// Candidate is an action and how its play-outs went.
type Candidate struct {
	// Action has no Verb for not calling Small Tichu.
	Action tichu.Action
	// prior is the points that the network expects of it, beside the others, and
	// bonus those by which it is favoured whatever the play-outs say.
	prior, bonus float64
	// priorDeals is how many deals the prior counts for.
	priorDeals float64
	// leads is the outcome in each imagined deal. All candidates meet the same
	// deals in the same order, until they are dropped.
	leads []int16
}

// over compares two candidates in the deals that both have met: how many points
// better c did, and the standard error of that.
func (c *Candidate) over(other *Candidate) (points, stdErr float64) {
	n := int64(min(len(c.leads), len(other.leads)))
	if n == 0 {
		return 0, 0
	}
	var sum, squares int64
	for i := range n {
		difference := int64(c.leads[i] - other.leads[i])
		sum, squares = sum+difference, squares+difference*difference
	}
	return float64(sum) / float64(n), math.Sqrt(float64(n*squares-sum*sum)/float64(n)) / float64(n)
}

// favour is over with the priors and bonuses counted in.
func (c *Candidate) favour(other *Candidate) (points, stdErr float64) {
	points, stdErr = c.over(other)
	deals := float64(min(len(c.leads), len(other.leads)))
	trust := deals / (deals + c.priorDeals)
	// The conversions keep products from being fused with sums, which only some machines do.
	points = float64(trust*points) + float64((1-trust)*(c.prior-other.prior))
	return points + c.bonus - other.bonus, stdErr * math.Sqrt(trust)
}

// sortByFavour orders candidates that have met the same deals, from the best.
func sortByFavour(candidates []Candidate) {
	base := candidates[0]
	slices.SortStableFunc(candidates, func(a, b Candidate) int {
		aPoints, _ := a.favour(&base)
		bPoints, _ := b.favour(&base)
		return cmp.Compare(bPoints, aPoints)
	})
}

const (
	firstDeals = 16
	// dropAt is the standard errors by which a candidate must trail to be dropped.
	dropAt = 2
)

// Limits is how hard a search thinks.
type Limits struct {
	// Effort is the most play-outs that a ranking may use.
	Effort int
	// Depth is how many choices a play-out makes before the value network judges the rest.
	Depth int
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
	Weights  *policy.Weights
	Seed     uint64
	Limits
	// Cores is how many it uses; if zero, all. It changes no result.
	Cores int

	// dealt counts the deals imagined so far, so that each batch has fresh ones.
	dealt uint64
}

// rank orders candidates from the best. It drops those that fall clearly behind,
// so that close calls get the effort. If ctx ends early the order is hasty.
func (s *Search) rank(ctx context.Context, candidates []Candidate, effort int) []Candidate {
	alive := candidates
	sortByFavour(alive)
	for deals := firstDeals; len(alive) > 1 && effort >= len(alive) && ctx.Err() == nil; deals += deals / 3 {
		batch := min(deals, effort/len(alive))
		s.playOut(ctx, alive, batch)
		effort -= batch * len(alive)
		sortByFavour(alive)
		kept := 1
		for i := 1; i < len(alive); i++ {
			if points, stdErr := alive[0].favour(&alive[i]); points < dropAt*stdErr {
				alive[kept], alive[i] = alive[i], alive[kept]
				kept++
			}
		}
		alive = alive[:kept]
	}
	return candidates
}

// Compare returns how many points better one action does than another, and the
// standard error of that. It uses deals that no ranking has met: a ranking picks
// the luckiest of its candidates, and so overrates it.
func (s *Search) Compare(ctx context.Context, a, other tichu.Action) (points, stdErr float64) {
	fresh, pair := *s, []Candidate{{Action: a}, {Action: other}}
	fresh.Seed = ^s.Seed
	fresh.playOut(ctx, pair, max(firstDeals, s.Effort/3))
	return pair[0].over(&pair[1])
}

// playOut tries candidates, which have met equally many deals, in some fresh ones.
func (s *Search) playOut(ctx context.Context, candidates []Candidate, deals int) {
	first := len(candidates[0].leads)
	for i := range candidates {
		candidates[i].leads = append(candidates[i].leads, make([]int16, deals)...)
	}
	s.eachDeal(ctx, deals, func(e *policy.Evaluator, deal int, imagined *policy.Playout) {
		for i := range candidates {
			r := *imagined
			candidates[i].leads[first+deal] = int16(math.Round(outcome(e, &r, candidates[i].Action, s.Depth)))
		}
	})
}

// eachDeal imagines some fresh deals, on several cores.
func (s *Search) eachDeal(ctx context.Context, deals int, use func(e *policy.Evaluator, deal int, imagined *policy.Playout)) {
	var next atomic.Int64
	parallel.OnCores(s.Cores, func() {
		e := policy.Borrow(s.Weights)
		defer e.Return()
		source, round := new(rand.PCG), new(policy.Playout)
		random := rand.New(source)
		for deal := int(next.Add(1) - 1); deal < deals && ctx.Err() == nil; deal = int(next.Add(1) - 1) {
			// Each deal has its own seed, so it does not matter which core plays it.
			source.Seed(s.Seed, (s.dealt+uint64(deal)+1)*0x9E3779B97F4A7C15)
			*round = imagine(e, &s.Position, random)
			use(e, deal, round)
		}
	})
	s.dealt += uint64(deals)
}
