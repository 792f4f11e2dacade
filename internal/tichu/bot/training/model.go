package training

import (
	"math"
	"math/rand/v2"
	"slices"

	"tichu-bowl/internal/tichu/bot/network"
	"tichu-bowl/internal/tichu/bot/policy"
)

// parameters is a network at full precision, or a gradient of one.
type parameters struct {
	// Rows has a vector for each feature, and Dense one for each second-layer unit of each head.
	Rows, Dense []vector
	// Outputs has, for each head, the biases and then the output weights.
	Outputs []vector
}

// outputAt is where the output weights start in a vector of Outputs.
const outputAt = network.SecondUnits

func newParameters(role policy.Role) parameters {
	return parameters{make([]vector, role.Features()), make([]vector, role.Heads()*network.SecondUnits), make([]vector, role.Heads())}
}

func (p *parameters) layers() [3][]vector { return [...][]vector{p.Rows, p.Dense, p.Outputs} }

func (p *parameters) dense(head int) []vector {
	return p.Dense[head*network.SecondUnits:][:network.SecondUnits]
}

func (p *parameters) clone() parameters {
	return parameters{slices.Clone(p.Rows), slices.Clone(p.Dense), slices.Clone(p.Outputs)}
}

// take adds another gradient to this one, and clears it.
func (p *parameters) take(other *parameters) {
	for layer, vectors := range other.layers() {
		sums := p.layers()[layer]
		for i := range vectors {
			addScaled(&sums[i], &vectors[i], 1)
		}
		clear(vectors)
	}
}

// round writes the weights into an integer network.
func (p *parameters) round(n *network.Network) {
	row := new(network.Row)
	for head := range n.Heads {
		h, outputs := &n.Heads[head], &p.Outputs[head]
		for unit := range network.SecondUnits {
			roundRow(row, &p.dense(head)[unit], network.DenseScale)
			for i, weight := range row {
				h.Dense[i/4][unit][i%4] = int8(weight)
			}
			h.Bias[unit] = int32(math.Round(float64(outputs[unit] * network.BiasScale)))
			h.Output[unit] = int32(math.Round(float64(outputs[outputAt+unit] * network.OutputScale)))
		}
	}
	for i := range n.Rows {
		roundRow(&n.Rows[i], &p.Rows[i], network.RowScale)
	}
}

// load is the inverse of round.
func (p *parameters) load(n *network.Network) {
	for head := range n.Heads {
		h, outputs := &n.Heads[head], &p.Outputs[head]
		for unit := range network.SecondUnits {
			for i := range network.FirstUnits {
				p.dense(head)[unit][i] = float32(h.Dense[i/4][unit][i%4]) / network.DenseScale
			}
			outputs[unit] = float32(h.Bias[unit]) / network.BiasScale
			outputs[outputAt+unit] = float32(h.Output[unit]) / network.OutputScale
		}
	}
	for i := range n.Rows {
		for unit, weight := range n.Rows[i] {
			p.Rows[i][unit] = float32(weight) / network.RowScale
		}
	}
}

// model is a network that is being fitted, with the optimiser's running means.
type model struct {
	Weights, Mean, Square parameters
	// Average is a running mean of Weights.
	Average     parameters
	Rows, Dense *whitening
	Steps       int
}

// newModel has random weights, the same in each head.
func newModel(role policy.Role, random *rand.Rand) *model {
	m := &model{Weights: newParameters(role), Mean: newParameters(role), Square: newParameters(role), Rows: new(whitening), Dense: new(whitening)}
	scatter := func(vectors []vector, spread float64) {
		for i := range vectors {
			for j := range vectors[i] {
				vectors[i][j] = float32(spread * random.NormFloat64())
			}
		}
	}
	scatter(m.Weights.Rows, 0.03)
	scatter(m.Weights.dense(0), 0.12)
	for head := range role.Heads() {
		copy(m.Weights.dense(head), m.Weights.dense(0))
		for unit := range network.SecondUnits {
			m.Weights.Outputs[head][unit] = 0.1
			m.Weights.Outputs[head][outputAt+unit] = 0.2 * float32(1-2*(unit%2))
		}
	}
	return m
}

// step moves the weights up a gradient by Adam, and clears it.
func (m *model) step(gradient *parameters, rate float64) {
	const (
		decay = 0.03
		// Every unit of the second layer sums many changes, so each is smaller.
		denseShare = 0.4
		warmUp     = 50
	)
	m.Steps++
	m.Rows.apply(gradient.Rows, m.Steps)
	m.Dense.apply(gradient.Dense, m.Steps)
	rate *= min(1, float64(m.Steps)/warmUp)
	sparse := adamStep{
		meanRate: 0.1, squareRate: max(0.002, 1/float32(m.Steps)), epsilon: 1e-4,
		rate: float32(rate), keep: float32(1 - rate*decay), limit: 8,
	}
	dense := sparse
	dense.rate, dense.limit = sparse.rate*denseShare, float32(math.MaxInt8)/network.DenseScale
	for layer, s := range [...]*adamStep{&sparse, &dense, &sparse} {
		weights, mean, square, slopes := m.Weights.layers()[layer], m.Mean.layers()[layer], m.Square.layers()[layer], gradient.layers()[layer]
		for i := range weights {
			// Without this, the mean of a feature that never holds would decay into the
			// subnormal numbers, on which arithmetic is very slow.
			addScaled(&slopes[i], &weights[i], -1e-9)
			adam(&weights[i], &mean[i], &square[i], &slopes[i], s)
		}
	}
	m.average()
}

// average follows about the last tenth of the steps.
func (m *model) average() {
	const every, longest = 8, 1000
	if m.Steps%every != 0 {
		return
	}
	share := every / max(every, min(longest, float32(m.Steps)/10))
	for layer, vectors := range m.Average.layers() {
		for i := range vectors {
			addScaled(&vectors[i], &vectors[i], -share)
			addScaled(&vectors[i], &m.Weights.layers()[layer][i], share)
		}
	}
}

// backward is the scratch space of back-propagation.
type backward struct {
	first, slopes, total vector
	shared               network.Row
	units                network.Units
}

// add adds to a gradient, given the slope of the objective in each option's
// rating. The units come from the integer network, so rounding is trained for.
func (b *backward) add(gradient, weights *parameters, n *network.Network, d *network.Decision, slopes []float32) {
	n.Sum(&b.shared, d.Situation())
	b.total = vector{}
	outputs, outputSlopes := &weights.Outputs[d.Head], &gradient.Outputs[d.Head]
	for option, slope := range slopes {
		if slope == 0 {
			continue
		}
		n.Forward(d.Head, &b.shared, d.Option(option), &b.units)
		for i, unit := range &b.units.First {
			b.first[i] = unitValues[unit]
		}
		b.slopes = vector{}
		for unit, value := range &b.units.Second {
			if value > 0 {
				unitSlope := slope * outputs[outputAt+unit]
				outputSlopes[unit] += unitSlope
				outputSlopes[outputAt+unit] += slope / network.SecondScale * float32(value)
				addScaled(&gradient.dense(d.Head)[unit], &b.first, unitSlope)
				addScaled(&b.slopes, &weights.dense(d.Head)[unit], unitSlope)
			}
		}
		mask(&b.slopes, &b.units.First)
		for _, feature := range d.Option(option) {
			addScaled(&gradient.Rows[feature], &b.slopes, 1)
		}
		addScaled(&b.total, &b.slopes, 1)
	}
	for _, feature := range d.Situation() {
		addScaled(&gradient.Rows[feature], &b.total, 1)
	}
}
