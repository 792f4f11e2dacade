package policy

import (
	"math/rand/v2"
	"slices"
	"sort"

	"tichu-bowl/internal/tichu/bot/network"
)

// Exp is e to the x, to about one part in a thousand for a small x. Unlike
// math.Exp it rounds alike on every machine, so that a seed plays the same game.
func Exp(x float64) float64 {
	const halvings = 16
	// The conversion keeps the compiler from fusing the sum with the product.
	y := max(0, 1+float64(x/(1<<halvings)))
	for range halvings {
		y *= y
	}
	return float64(y)
}

// Logistic turns log-odds into a chance.
func Logistic(x float64) float64 { return 1 / (1 + Exp(-x)) }

// Draw draws one of some options, whose ratings are log-odds.
func Draw(ratings []int32, random *rand.Rand) int {
	upTo := make([]float64, 0, 32)
	best, total := slices.Max(ratings), 0.0
	for _, rating := range ratings {
		total += Exp(float64(rating-best) / network.RatingScale)
		upTo = append(upTo, total)
	}
	lot := random.Float64() * total
	return sort.Search(len(ratings)-1, func(i int) bool { return lot < upTo[i] })
}
