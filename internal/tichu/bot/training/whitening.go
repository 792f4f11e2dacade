package training

import (
	"math"

	"tichu-bowl/internal/tichu/bot/network"
)

// matrix is square, with a row and a column for each unit of the first layer.
type matrix [network.FirstUnits]vector

// times sets out to the sum of the rows, each scaled by its part of v.
func (m *matrix) times(v, out *vector) {
	*out = vector{}
	for i := range m {
		addScaled(out, &m[i], v[i])
	}
}

// whitening decorrelates gradients across the first layer's units, as one side of
// Shampoo does. Without it a few directions take nearly all of each step.
type whitening struct {
	// Covariance is a running mean, and Root its inverse square root.
	Covariance, Root matrix
}

// apply whitens a gradient in place.
func (w *whitening) apply(gradient []vector, steps int) {
	const observeEvery, solveEvery = 8, 64
	if steps%observeEvery == 1 {
		w.observe(gradient)
	}
	if steps%solveEvery == 1 || steps < solveEvery && steps%observeEvery == 1 || w.Root[0][0] == 0 {
		w.solve()
	}
	whitened := new(vector)
	for i := range gradient {
		if gradient[i] != (vector{}) {
			w.Root.times(&gradient[i], whitened)
			gradient[i] = *whitened
		}
	}
}

func (w *whitening) observe(gradient []vector) {
	const forgotten = 0.05
	for i := range w.Covariance {
		addScaled(&w.Covariance[i], &w.Covariance[i], -forgotten)
	}
	for i := range gradient {
		for unit, slope := range &gradient[i] {
			addScaled(&w.Covariance[unit], &gradient[i], slope)
		}
	}
}

// solve finds Root by the Newton-Schulz iteration. It is scaled to leave a
// gradient about as large as it was.
func (w *whitening) solve() {
	const iterations, damping = 14, 0.1 / network.FirstUnits
	trace := float32(1e-20)
	for i := range w.Covariance {
		trace += w.Covariance[i][i]
	}
	root, inverse := new(matrix), new(matrix)
	for i := range root {
		addScaled(&root[i], &w.Covariance[i], 1/trace)
		root[i][i], inverse[i][i] = root[i][i]+damping, 1
	}
	for range iterations {
		correction := product(inverse, root)
		for i := range correction {
			addScaled(&correction[i], &correction[i], -1.5)
			correction[i][i] += 1.5
		}
		root, inverse = product(root, correction), product(correction, inverse)
	}
	w.Root = matrix{}
	for i := range inverse {
		addScaled(&w.Root[i], &inverse[i], float32(1/math.Sqrt(network.FirstUnits)))
	}
}

func product(a, b *matrix) *matrix {
	p := new(matrix)
	for i := range p {
		b.times(&a[i], &p[i])
	}
	return p
}
