package training

import (
	"math"
	"math/rand/v2"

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

// setSlopes rounds the slopes that are too small to be worth the work up or down at random.
func (e *example) setSlopes(slopes []float64, random *rand.Rand) {
	const negligible = 0.02
	e.slopes = e.slopes[:0]
	worthwhile, draw := false, random.Float64()*negligible
	for _, slope := range slopes {
		switch size := math.Abs(slope); {
		case size <= draw:
			slope = 0
		case size < negligible:
			slope = math.Copysign(negligible, slope)
		}
		e.slopes, worthwhile = append(e.slopes, float32(slope)), worthwhile || slope != 0
	}
	if !worthwhile {
		e.slopes = e.slopes[:0]
	}
}

// softmax turns ratings, in some unit, into the odds of choosing each option.
func softmax[T int32 | float32](odds []float64, ratings []T, unit float64) []float64 {
	odds, total := odds[:0], 0.0
	for _, rating := range ratings {
		each := math.Exp(min(80, float64(rating-ratings[0])/unit))
		odds, total = append(odds, each), total+each
	}
	for i := range odds {
		odds[i] /= total
	}
	return odds
}

// draw picks an option by its odds.
func draw(odds []float64, random *rand.Rand) int {
	left := random.Float64()
	for i, each := range odds {
		left -= each
		if left < 0 {
			return i
		}
	}
	return len(odds) - 1
}
