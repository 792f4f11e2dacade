package training

import (
	"math"

	"tichu-bowl/internal/tichu/bot/network"
	"tichu-bowl/tichu"
)

// example is a decision, and the slope of the objective in each of its ratings.
// With no slopes it teaches nothing.
type example struct {
	network.Decision
	slopes []float32
	seat   tichu.Seat
	chosen int
}

// examples is a list that keeps its memory from batch to batch.
type examples struct {
	all  []*example
	used int
}

func (e *examples) add(d *network.Decision, seat tichu.Seat, chosen int) *example {
	if e.used == len(e.all) {
		e.all = append(e.all, new(example))
	}
	next := e.all[e.used]
	e.used++
	next.CopyFrom(d)
	next.slopes, next.seat, next.chosen = next.slopes[:0], seat, chosen
	return next
}

func (e *example) rating(option int) float64 { return float64(e.Ratings[option]) / network.RatingScale }

// softmax turns ratings into the odds of choosing each option.
func softmax(ratings []int32) []float64 {
	odds, total := make([]float64, 0, len(ratings)), 0.0
	for _, rating := range ratings {
		each := math.Exp(min(80, float64(rating-ratings[0])/network.RatingScale))
		odds, total = append(odds, each), total+each
	}
	for i := range odds {
		odds[i] /= total
	}
	return odds
}
