package search

import (
	"context"

	"tichu-bowl/internal/tichu/bot/policy"
	"tichu-bowl/tichu"
)

// Forecast is how often a round ends in each way.
type Forecast struct {
	// First is the chance that each seat goes out first.
	First [tichu.Seats]float64
	// Last is the chance that the seat who acts is left with cards, with no double win.
	Last float64
	// DoubleWin is the chance of one for each team.
	DoubleWin [2]float64
}

// Forecast plays some actions out to the end, all in the same deals.
func (s *Search) Forecast(ctx context.Context, actions ...tichu.Action) []Forecast {
	deals := max(1, s.Effort/4)
	results, left := make([]tichu.Result, deals*len(actions)), make([]int, deals*len(actions))
	s.eachDeal(ctx, deals, func(e *policy.Evaluator, deal int, imagined *policy.Playout) {
		for i, a := range actions {
			r := *imagined
			outcome(e, &r, a, toTheEnd)
			at := deal*len(actions) + i
			results[at], left[at] = r.Result(), r.Left(a.Seat)
		}
	})
	forecasts := make([]Forecast, len(actions))
	for i, result := range results {
		f := &forecasts[i%len(actions)]
		f.First[result.First] += 1 / float64(deals)
		if result.DoubleWin {
			f.DoubleWin[result.First.Team()] += 1 / float64(deals)
		} else if left[i] > 0 {
			f.Last += 1 / float64(deals)
		}
	}
	return forecasts
}
