package released

import (
	"cmp"
	"context"
	"math"
	"math/rand/v2"
	"slices"

	"tichu-bowl/internal/tichu/bot/policy"
	"tichu-bowl/tichu"
)

// candidate is an action and how its play-outs went.
type candidate struct {
	action tichu.Action
	play   tichu.Combination
	// prior is the points by which it is favoured before any play-out.
	prior float64
	// leads is the outcome in each imagined deal. All candidates meet the same
	// deals in the same order, until they are dropped.
	leads []int16
}

// over compares two candidates in the deals that both have met: how many points
// better c did, and the standard error of that.
func (c *candidate) over(other *candidate) (points, stdErr float64) {
	n := min(len(c.leads), len(other.leads))
	if n == 0 {
		return 0, 0
	}
	var sum, squares float64
	for i := range n {
		difference := float64(c.leads[i] - other.leads[i])
		sum, squares = sum+difference, squares+difference*difference
	}
	points = sum / float64(n)
	return points, math.Sqrt(max(0, squares/float64(n)-points*points) / float64(n))
}

// samplers is how many independent samplers a search makes.
const samplers = 16

// dropAt is the standard errors by which a candidate policy.Must trail to be dropped.
const dropAt = 2.0

// search plays actions out in imagined deals.
type search struct {
	ctx      context.Context
	view     *view
	samplers [samplers]dealSampler
}

func newSearch(ctx context.Context, v *view, seed uint64) *search {
	s := &search{ctx: ctx, view: v}
	for i := range s.samplers {
		w := &s.samplers[i]
		w.source.Seed(seed, uint64(i+1)*0x9E3779B97F4A7C15)
		w.Rand, w.view = rand.New(&w.source), v
	}
	return s
}

// rankCandidates orders candidates from the best, within a number of play-outs. It drops
// those that fall clearly behind, so that close calls get the effort.
func (s *search) rankCandidates(candidates []candidate, effort int) {
	alive := candidates
	for deals := 3 * samplers; len(alive) > 1 && effort >= len(alive) && s.ctx.Err() == nil; deals += deals / samplers / 3 * samplers {
		batch := min(deals, effort/len(alive))
		s.playOut(alive, batch)
		effort -= batch * len(alive)
		base := alive[0]
		slices.SortStableFunc(alive, func(a, b candidate) int {
			aPoints, _ := a.over(&base)
			bPoints, _ := b.over(&base)
			return cmp.Compare(bPoints+b.prior, aPoints+a.prior)
		})
		kept := 1
		for i := 1; i < len(alive); i++ {
			if points, stdErr := alive[0].over(&alive[i]); points+alive[0].prior-alive[i].prior < dropAt*stdErr {
				alive[kept], alive[i] = alive[i], alive[kept]
				kept++
			}
		}
		alive = alive[:kept]
	}
}

// playOut tries every candidate in some more deals.
func (s *search) playOut(candidates []candidate, deals int) {
	first := len(candidates[0].leads)
	for i := range candidates {
		candidates[i].leads = append(candidates[i].leads, make([]int16, deals)...)
	}
	e := borrowEvaluator()
	defer evaluators.Put(e)
	for w := range s.samplers {
		for deal := w; deal < deals && s.ctx.Err() == nil; deal += samplers {
			round := s.samplers[w].next(e)
			for i := range candidates {
				candidates[i].leads[first+deal] = int16(e.outcome(round, &s.view.View, candidates[i].action))
			}
		}
	}
}

// outcome is the seat's lead once the round has been played out after an action.
func (e *evaluator) outcome(r tichu.Round, v *tichu.View, a tichu.Action) int {
	if a.Verb == tichu.Pass && r.Phase() == tichu.Taking {
		a = take(&r.Table) // The bomb is held back.
	}
	policy.Must(r.Apply(a))
	var gave [tichu.Seats]tichu.Card
	for gave[v.Seat] = v.Gave[0]; r.Phase() != tichu.Over; {
		e.step(&r, &gave)
	}
	return policy.Lead(&r.Table, v.Seat)
}
