// Package arena measures computer players against each other.
package arena

import (
	"context"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"sync"
	"sync/atomic"

	"tichu-bowl/internal/parallel"
	"tichu-bowl/internal/tichu/bot"
	"tichu-bowl/internal/tichu/bot/policy"
	"tichu-bowl/tichu"
)

// Contestant plays a seat, with a seed for its own randomness. It returns false if
// it has nothing to do.
type Contestant func(ctx context.Context, r *bot.Round, seat tichu.Seat, seed uint64) (tichu.Action, bool)

// Enter makes a contestant of a player, who sees one seat's view and thinks on one core.
func Enter(player bot.Player) Contestant {
	return func(ctx context.Context, r *bot.Round, seat tichu.Seat, seed uint64) (tichu.Action, bool) {
		seated := player
		seated.Seed, seated.Cores = seed, 1
		return seated.Act(ctx, r.View(seat))
	}
}

// Team is two partners.
type Team [2]Contestant

// Pair is a contestant as its own partner.
func Pair(c Contestant) Team { return Team{c, c} }

// Match is a match between two teams. Each deal is played twice, with the
// teams changing seats, so that the luck of the cards cancels.
type Match struct {
	Teams [2]Team
	Deals int
	Seed  uint64
	Rules tichu.Rules
	// Cores is how many play deals; if zero, all. It changes no result.
	Cores int
}

// Calls counts one kind of Tichu.
type Calls struct{ Called, Made int }

func (c *Calls) count(made bool) {
	c.Called++
	if made {
		c.Made++
	}
}

// Side is what one team did.
type Side struct {
	Small, Large Calls
	DoubleWins   int
}

// Standing is the result of the deals played so far.
type Standing struct {
	Deals int
	Sides [2]Side
	// The first team's lead over both rounds of a deal: its sum and sum of squares.
	sum, squares int
}

// Margin is the first team's mean lead in points a round.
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
func (m Match) Run(ctx context.Context, progress func(Standing)) (Standing, error) {
	var (
		next     atomic.Int64
		lock     sync.Mutex
		standing Standing
	)
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	parallel.OnCores(m.Cores, func() {
		for deal := next.Add(1); deal <= int64(m.Deals) && ctx.Err() == nil; deal = next.Add(1) {
			first, firstErr := m.playRound(ctx, uint64(deal), tichu.TeamA)
			second, secondErr := m.playRound(ctx, uint64(deal), tichu.TeamB)
			if err := errors.Join(firstErr, secondErr); err != nil {
				stop(fmt.Errorf("deal %d: %w", deal, err))
				return
			}
			lock.Lock()
			points := standing.count(&first.Table, tichu.TeamA) + standing.count(&second.Table, tichu.TeamB)
			standing.Deals, standing.sum, standing.squares = standing.Deals+1, standing.sum+points, standing.squares+points*points
			progress(standing)
			lock.Unlock()
		}
	})
	return standing, context.Cause(ctx)
}

var errStalled = errors.New("no player acts")

// playRound plays a deal with the first team in the seats of one side.
func (m Match) playRound(ctx context.Context, deal uint64, first tichu.Team) (*bot.Round, error) {
	source := rand.NewPCG(m.Seed, deal)
	cards, seed := tichu.Shuffle(source), source.Uint64()
	return Play(m.Rules, cards, func(r *bot.Round, seat tichu.Seat) (tichu.Action, bool) {
		return m.Teams[seat.Team()^first][seat/2](ctx, r, seat, seed)
	})
}

// Play plays a round, asking each seat that has something to decide. It stops at
// an illegal action or a stall.
func Play(rules tichu.Rules, deal tichu.Deal, ask func(*bot.Round, tichu.Seat) (tichu.Action, bool)) (*bot.Round, error) {
	r, err := bot.Follow(rules, deal, nil)
	for err == nil && r.Phase() != tichu.Over {
		err = errStalled
		for _, seat := range policy.Speakers(&r.Table) {
			if !policy.MayAct(&r.Table, seat) {
				continue
			}
			if action, acts := ask(r, seat); acts {
				err = r.Apply(action)
				break
			}
		}
	}
	return r, err
}

// count adds up a round in which the first team had the seats of one side, and returns its lead.
func (s *Standing) count(t *tichu.Table, first tichu.Team) int {
	result := t.Result()
	for seat := range tichu.Seats {
		side := &s.Sides[seat.Team()^first]
		switch t.Call(seat) {
		case tichu.Small:
			side.Small.count(result.First == seat)
		case tichu.Large:
			side.Large.count(result.First == seat)
		}
		if result.DoubleWin && result.First == seat {
			side.DoubleWins++
		}
	}
	return policy.Lead(t, tichu.Seat(first))
}
