// Package arena measures computer players against each other.
package arena

import (
	"context"
	"errors"
	"fmt"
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

// Standing is the first team's lead in the deals played so far, and what each team did.
type Standing struct {
	Mean
	Sides [2]Side
}

// Run plays the deals, and reports after each. It stops at an illegal action or
// a stall, which would be a fault in a player.
func (m Match) Run(ctx context.Context, progress func(Standing)) (Standing, error) {
	var standing Standing
	err := eachDeal(ctx, m, m.playRound, func(rounds [2]*bot.Round) {
		standing.add(standing.count(&rounds[0].Table, tichu.TeamA) + standing.count(&rounds[1].Table, tichu.TeamB))
		progress(standing)
	})
	return standing, err
}

// eachDeal plays a match's deals from both sides, and counts them one at a time.
func eachDeal[R any](ctx context.Context, m Match, play func(context.Context, uint64, tichu.Team) (R, error), count func([2]R)) error {
	var (
		next atomic.Int64
		lock sync.Mutex
	)
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	parallel.OnCores(m.Cores, func() {
		for deal := next.Add(1); deal <= int64(m.Deals) && ctx.Err() == nil; deal = next.Add(1) {
			first, firstErr := play(ctx, uint64(deal), tichu.TeamA)
			second, secondErr := play(ctx, uint64(deal), tichu.TeamB)
			if err := errors.Join(firstErr, secondErr); err != nil {
				stop(fmt.Errorf("deal %d: %w", deal, err))
			}
			if ctx.Err() != nil {
				return // The deal was finished in haste, or not at all.
			}
			lock.Lock()
			count([2]R{first, second})
			lock.Unlock()
		}
	})
	return context.Cause(ctx)
}

var errStalled = errors.New("no player acts")

// playRound plays a deal with the first team in the seats of one side.
func (m Match) playRound(ctx context.Context, deal uint64, first tichu.Team) (*bot.Round, error) {
	cards, seed := m.deal(deal)
	return Play(m.Rules, cards, seated(ctx, m.Teams, first, seed))
}

// deal returns the cards of one of the deals, and the players' seed.
func (m Match) deal(number uint64) (tichu.Deal, uint64) {
	source := rand.NewPCG(m.Seed, number)
	return tichu.Shuffle(source), source.Uint64()
}

// Asker returns a seat's action, or false if it has nothing to do.
type Asker func(*bot.Round, tichu.Seat) (tichu.Action, bool)

func seated(ctx context.Context, teams [2]Team, first tichu.Team, seed uint64) Asker {
	return func(r *bot.Round, seat tichu.Seat) (tichu.Action, bool) {
		return teams[seat.Team()^first][seat/2](ctx, r, seat, seed)
	}
}

// Play plays a round, asking each seat that has something to decide. It stops at
// an illegal action or a stall.
func Play(rules tichu.Rules, deal tichu.Deal, ask Asker) (*bot.Round, error) {
	r, err := bot.Follow(rules, deal, nil)
	for err == nil && r.Phase() != tichu.Over {
		err = step(r, ask)
	}
	return r, err
}

func step(r *bot.Round, ask Asker) error {
	for _, seat := range policy.Speakers(&r.Table) {
		if !policy.MayAct(&r.Table, seat) {
			continue
		}
		if action, acts := ask(r, seat); acts {
			return r.Apply(action)
		}
	}
	return errStalled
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
