package training

import (
	"math"

	"tichu-bowl/internal/tichu/bot/network"
)

// vector is a value for each unit of a network's first layer.
type vector [network.FirstUnits]float32

type firstUnits = [network.FirstUnits]uint8

// adamStep is the constants of one step of Adam.
type adamStep struct{ meanRate, squareRate, epsilon, rate, keep, limit float32 }

// The plain forms of what the vector code does. They agree with it to rounding.

func addScaledPlain(sum, v *vector, scale float32) {
	for i := range sum {
		sum[i] += scale * v[i]
	}
}

func addToRowsPlain(rows []vector, which []network.Feature, scales []float32, v *vector) {
	for i, row := range which {
		addScaledPlain(&rows[row], v, scales[i])
	}
}

func sumRowsPlain(rows []vector, which []network.Feature, scales []float32, sum *vector) {
	*sum = vector{}
	for i, row := range which {
		addScaledPlain(sum, &rows[row], scales[i])
	}
}

func widenPlain(v *vector, units *firstUnits, scale float32) {
	for i, unit := range units {
		v[i] = float32(unit) * scale
	}
}

// maskPlain zeroes the slopes of the units that are off or clipped.
func maskPlain(slopes *vector, units *firstUnits) {
	for i, unit := range units {
		if unit == 0 || unit == network.MostActive {
			slopes[i] = 0
		}
	}
}

// adam moves weights up a gradient, and clears it. It runs once a batch, so it needs no vector form.
func adam(weights, mean, square, gradient *vector, s *adamStep) {
	for i, slope := range gradient {
		mean[i] += s.meanRate * (slope - mean[i])
		square[i] += s.squareRate * (slope*slope + s.epsilon - square[i])
		step := s.rate * mean[i] / float32(math.Sqrt(float64(square[i])))
		weights[i] = max(-s.limit, min(s.limit, weights[i]*s.keep+step))
	}
	*gradient = vector{}
}

func roundRow(row *network.Row, v *vector, scale float32) {
	for i, weight := range v {
		row[i] = int16(math.RoundToEven(float64(weight * scale)))
	}
}

var (
	addScaled = addScaledPlain
	addToRows = addToRowsPlain
	sumRows   = sumRowsPlain
	widen     = widenPlain
	mask      = maskPlain
)
