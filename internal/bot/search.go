package bot

import (
	"cmp"
	"context"
	"math"
	"math/rand/v2"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"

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
func (c *candidate) over(other *candidate) (points, doubt float64) {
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

// walks is how many independent walks a search makes. It is fixed, not one for
// each core, so that the result is the same on any machine.
const walks = 16

// dropAt is the standard errors by which a candidate must trail to be dropped.
const dropAt = 2.0

// search plays actions out in imagined deals.
type search struct {
	ctx   context.Context
	view  *View
	cores int
	walks [walks]walk
}

func newSearch(ctx context.Context, v *View, seed uint64, cores int) *search {
	s := &search{ctx: ctx, view: v, cores: cores}
	for i := range s.walks {
		w := &s.walks[i]
		w.source.Seed(seed, uint64(i+1)*0x9E3779B97F4A7C15)
		w.Rand, w.view = rand.New(&w.source), v
	}
	return s
}

// race orders candidates from the best, within a number of play-outs. It drops
// those that fall clearly behind, so that close calls get the effort.
func (s *search) race(candidates []candidate, effort int) {
	alive := candidates
	for deals := 3 * walks; len(alive) > 1 && effort >= len(alive) && s.ctx.Err() == nil; deals += deals / walks / 3 * walks {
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
			if points, doubt := alive[0].over(&alive[i]); points+alive[0].prior-alive[i].prior < dropAt*doubt {
				alive[kept], alive[i] = alive[i], alive[kept]
				kept++
			}
		}
		alive = alive[:kept]
	}
}

// playOut tries every candidate in some more deals.
func (s *search) playOut(candidates []candidate, deals int) {
	var next atomic.Int64
	first := len(candidates[0].leads)
	for i := range candidates {
		candidates[i].leads = append(candidates[i].leads, make([]int16, deals)...)
	}
	onCores(s.cores, func() {
		th := borrowThinker()
		defer thinkers.Put(th)
		for w := int(next.Add(1) - 1); w < walks; w = int(next.Add(1) - 1) {
			for deal := w; deal < deals && s.ctx.Err() == nil; deal += walks {
				round := s.walks[w].next(th)
				for i := range candidates {
					candidates[i].leads[first+deal] = int16(th.outcome(round, &s.view.View, candidates[i].action))
				}
			}
		}
	})
}

// outcome is the seat's lead once the round has been played out after an action.
func (th *thinker) outcome(r tichu.Round, v *tichu.View, a tichu.Action) int {
	if a.Verb == tichu.Pass && r.Phase() == tichu.Taking {
		a = take(&r.Table) // The bomb is held back.
	}
	must(r.Apply(a))
	var gave [tichu.Seats]tichu.Card
	for gave[v.Seat] = v.Gave[0]; r.Phase() != tichu.Over; {
		th.step(&r, &gave)
	}
	return lead(&r.Table, v.Seat)
}

// onCores runs work once on each of several cores, or on all for 0. A panic on
// any of them is passed on to the caller, who may have a terminal to restore.
func onCores(cores int, work func()) {
	var (
		group sync.WaitGroup
		fault atomic.Pointer[any]
	)
	for range cmp.Or(cores, runtime.GOMAXPROCS(0)) - 1 {
		group.Go(func() {
			defer func() {
				if cause := recover(); cause != nil {
					fault.Store(&cause)
				}
			}()
			work()
		})
	}
	work()
	if group.Wait(); fault.Load() != nil {
		panic(*fault.Load())
	}
}
