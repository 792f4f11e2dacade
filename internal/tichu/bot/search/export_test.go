package search

import (
	"math/rand/v2"

	"tichu-bowl/internal/tichu/bot/policy"
)

// Guess returns the hands of one imagined deal.
func (s *Search) Guess(guesses int, random *rand.Rand) policy.Hands {
	e := policy.Borrow(s.Weights)
	defer e.Return()
	return newEvidence(e, &s.Position, s.Moves).choose(min(guesses, s.guesses()), random)
}
