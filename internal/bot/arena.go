package bot

import (
	"context"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"sync"
	"sync/atomic"

	"tichu-bowl/tichu"
)

// Arena is a match between two levels. Each deal is played twice, with the
// teams changing seats, so that the luck of the cards cancels.
type Arena struct {
	Levels [2]Level
	Deals  int
	Seed   uint64
	Effort int
	Rules  tichu.Rules
	// Cores is how many play deals; if zero, all. It changes no result.
	Cores int
}

// Calls counts one kind of Tichu.
type Calls struct{ Called, Made int }

// Side is what one level's team did.
type Side struct {
	Small, Large Calls
	DoubleWins   int
}

// Standing is the result of the deals played so far.
type Standing struct {
	Deals int
	Sides [2]Side
	// The first level's lead over both rounds of a deal: its sum and sum of squares.
	sum, squares int
}

// Margin is the first level's mean lead in points a round.
func (s Standing) Margin() float64 { return float64(s.sum) / float64(2*s.Deals) }

// Interval is the half-width of the margin's 95% confidence interval, which is
// 0 until there are two deals to compare.
func (s Standing) Interval() float64 {
	if s.Deals < 2 {
		return 0
	}
	n := float64(s.Deals)
	variance := (float64(s.squares) - float64(s.sum)*float64(s.sum)/n) / (n - 1)
	return 1.96 * math.Sqrt(variance/n) / 2
}

// Run plays the deals, and reports after each. It stops at an illegal action or
// a stall, which would be a fault in a player.
func (a Arena) Run(ctx context.Context, progress func(Standing)) (Standing, error) {
	var (
		next     atomic.Int64
		lock     sync.Mutex
		standing Standing
	)
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	onCores(a.Cores, func() {
		for deal := next.Add(1); deal <= int64(a.Deals) && ctx.Err() == nil; deal = next.Add(1) {
			first, firstErr := a.playRound(ctx, uint64(deal), tichu.TeamA)
			second, secondErr := a.playRound(ctx, uint64(deal), tichu.TeamB)
			if err := errors.Join(firstErr, secondErr); err != nil {
				stop(fmt.Errorf("deal %d: %w", deal, err))
				return
			}
			lock.Lock()
			points := standing.count(&first, tichu.TeamA) + standing.count(&second, tichu.TeamB)
			standing.Deals, standing.sum, standing.squares = standing.Deals+1, standing.sum+points, standing.squares+points*points
			progress(standing)
			lock.Unlock()
		}
	})
	return standing, context.Cause(ctx)
}

var errStalled = errors.New("no player acts")

// playRound plays a deal with the first level as one team.
func (a Arena) playRound(ctx context.Context, deal uint64, first tichu.Team) (tichu.Table, error) {
	source := rand.NewPCG(a.Seed, deal)
	r, err := Follow(a.Rules, tichu.Shuffle(source), nil)
	player := Player{Seed: source.Uint64(), Effort: a.Effort, Cores: 1}
	for err == nil && r.Phase() != tichu.Over {
		err = errStalled
		for _, seat := range Speakers(&r.Table) {
			if !mayAct(&r.Table, seat) {
				continue
			}
			player.Level = a.Levels[seat.Team()^first]
			if action, acts := player.Act(ctx, r.View(seat)); acts {
				err = r.Apply(action)
				break
			}
		}
	}
	return r.Table, err
}

// count adds up a round in which the first level was one team, and returns its lead.
func (s *Standing) count(t *tichu.Table, first tichu.Team) int {
	result := t.Result()
	for seat := range tichu.Seats {
		side := &s.Sides[seat.Team()^first]
		if calls := [...]*Calls{tichu.Small: &side.Small, tichu.Large: &side.Large}[t.Call(seat)]; calls != nil {
			calls.Called++
			calls.Made += flag(result.First == seat)
		}
		side.DoubleWins += flag(result.DoubleWin && result.First == seat)
	}
	return lead(t, tichu.Seat(first))
}
