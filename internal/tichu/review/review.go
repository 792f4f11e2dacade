// Package review gathers the coach's verdicts on a game: its costliest decisions,
// and a summary for each player. It knows no files or screens.
package review

import (
	"context"
	"slices"

	"tichu-bowl/internal/tichu/bot"
	"tichu-bowl/internal/tichu/bot/coach"
	"tichu-bowl/internal/tichu/bot/policy"
	"tichu-bowl/internal/tichu/record"
	"tichu-bowl/tichu"
)

// Judged is a round and the verdicts on it.
type Judged struct {
	// Index counts the game's rounds from 0.
	Index    int
	played   *bot.Round
	standIns [tichu.Seats]bool
	verdicts []coach.Verdict
}

// Judge reviews one of a game's rounds on all cores. It fails only if ctx ends.
func Judge(ctx context.Context, rules tichu.Rules, rounds []record.Round, index int, options coach.ReviewOptions) (Judged, error) {
	played, _ := bot.Follow(rules, rounds[index].Deal, rounds[index].Actions) // The record accepted these.
	for _, earlier := range rounds[:index] {
		played.Total = played.Total.Plus(earlier.Tally.Score())
	}
	verdicts, err := coach.Review(ctx, played, options)
	return Judged{index, played, rounds[index].StandIns, verdicts}, err
}

// Total returns the game's score before the round.
func (r Judged) Total() tichu.Score { return r.played.Total }

// Mistake is a costly decision, with what its player could see.
type Mistake struct {
	coach.Verdict
	// Round counts from 0.
	Round int
	// StandIn says that someone else played the seat for some of the round.
	StandIn bool
	Hand    tichu.CardSet
	Table   tichu.Table
}

// OutOfTurn reports whether it was not the player's turn to play, so that to pass was to hold a bomb back.
func (m Mistake) OutOfTurn() bool { return !policy.InTurn(&m.Table, m.Made.Seat) }

// Mistakes returns the costliest decisions of some seats or, with none, of all, in the order made.
func (r Judged) Mistakes(seats ...tichu.Seat) []Mistake {
	verdicts := slices.DeleteFunc(slices.Clone(r.verdicts), func(v coach.Verdict) bool {
		return len(seats) > 0 && !slices.Contains(seats, v.Made.Seat)
	})
	var mistakes []Mistake
	for _, v := range coach.Costliest(verdicts) {
		state, seat := r.played.Before(v.Step), v.Made.Seat
		mistakes = append(mistakes, Mistake{v, r.Index, r.standIns[seat], state.Hand(seat), state.Table})
	}
	return mistakes
}
