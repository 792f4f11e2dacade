package training

import (
	"math"

	"tichu-bowl/internal/tichu/bot/network"
)

// vector is a value for each unit of a network's first layer.
type vector [network.FirstUnits]float32

// adamStep is the constants of one step of Adam.
type adamStep struct{ meanRate, squareRate, epsilon, rate, keep, limit float32 }

// addScaled is most of the arithmetic, so it has a vector form, which agrees with the plain one to rounding.
var addScaled = addScaledPlain

func addScaledPlain(sum, v *vector, scale float32) {
	for i := range sum {
		sum[i] += scale * v[i]
	}
}

// mask zeroes the slopes of the units that are off or clipped.
func mask(slopes *vector, units *[network.FirstUnits]uint8) {
	for i, unit := range units {
		// A product is quicker than a branch that cannot be foreseen.
		slopes[i] *= unitSlopes[unit]
	}
}

// unitValues and unitSlopes are what each level of a first-layer unit stands for, and its slope there.
var unitValues, unitSlopes = func() (values, slopes [256]float32) {
	for level := range network.MostActive + 1 {
		values[level], slopes[level] = float32(level)/network.FirstScale, float32(min(1, level, network.MostActive-level))
	}
	return values, slopes
}()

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
