package bot

import (
	_ "embed"
	"sync"

	"tichu-bowl/internal/tichu/bot/policy"
)

//go:embed weights.bin
var storedWeights []byte

// shippedWeights reads the weights when they are first needed, to keep start-up short.
var shippedWeights = sync.OnceValue(func() *policy.Weights {
	weights, err := policy.Decode(storedWeights)
	policy.Must(err) // A test reads them.
	return weights
})
