package bot

import (
	"encoding/binary"
	"math"
	"math/rand/v2"
	"sync"
)

type layer [featureCount][hiddenUnits]float32

// weights is a brain at full precision, or a gradient of one.
type weights [3]layer

func (w *weights) of(b *brain, net *network) *layer {
	return &w[flag(net == &b.give)+2*flag(net == &b.chance)]
}

func (l *layer) add(f *features, units *[hiddenUnits]float32) {
	for _, feature := range f.list() {
		row := &l[feature]
		for i := 0; i < hiddenUnits; i += 4 {
			row[i] += units[i]
			row[i+1] += units[i+1]
			row[i+2] += units[i+2]
			row[i+3] += units[i+3]
		}
	}
}

func (w *weights) each(do func(net, feature, unit int)) {
	for net := range w {
		for feature := range featureCount {
			for unit := range hiddenUnits {
				do(net, feature, unit)
			}
		}
	}
}

func (w *weights) encode() []byte {
	data := make([]byte, 0, 2*len(w)*featureCount*hiddenUnits)
	w.each(func(n, f, u int) {
		data = binary.LittleEndian.AppendUint16(data, uint16(int16(math.Round(float64(w[n][f][u]*weightScale)))))
	})
	return data
}

// Fit fits the networks from nothing by policy gradient in self-play, with Adam
// and a learning rate that falls to zero. Now and then, and at the end, it
// hands the content of weights.bin to save.
func Fit(rounds int, save func(played int, weights []byte)) {
	const (
		workers, studies = 2, 256
		batch            = workers * studies * siblings
		peakRate         = 0.004
		heaviest         = 3 // keeps a unit's sum within 16 bits
	)
	w, mean, square, b := new(weights), new(weights), new(weights), new(brain)
	random := rand.New(rand.NewPCG(1, 1))
	w.each(func(n, f, u int) { w[n][f][u] = float32(random.NormFloat64()) / 10 })
	students := [workers]*student{newStudent(b, 1), newStudent(b, 2)}
	for played := 0; played < rounds; played += batch {
		data := w.encode()
		if *b = *decodeBrain(data); played/batch%200 == 199 {
			save(played, data)
		}
		var group sync.WaitGroup
		for _, s := range students {
			group.Go(func() {
				*s.gradient = weights{}
				for range studies {
					s.study()
				}
			})
		}
		group.Wait()
		rate := peakRate * float32(rounds-played) / float32(rounds)
		w.each(func(n, f, u int) {
			slope := students[0].gradient[n][f][u] + students[1].gradient[n][f][u]
			mean[n][f][u] += (slope - mean[n][f][u]) / 10
			square[n][f][u] += (slope*slope - square[n][f][u]) / 200
			step := rate * mean[n][f][u] / (float32(math.Sqrt(float64(square[n][f][u]))) + 0.05)
			w[n][f][u] = max(-heaviest, min(heaviest, w[n][f][u]*(1-rate/100)+step))
		})
	}
	save(rounds, w.encode())
}
