package released

import (
	_ "embed"
	"encoding/binary"
	"sync"
)

const (
	hiddenUnits = 64
	// Four 16-bit units share a word, so one addition serves all four.
	rowWords = hiddenUnits / 4

	// weightScale is the stored form of a weight of 1.
	weightScale = 512
	// outputScale turns the sum of the units into a log-odds.
	outputScale = 0.25

	laneSigns = 0x8000_8000_8000_8000
	evenLanes = 0x0000_FFFF_0000_FFFF
)

// row is a value for each hidden unit.
type row [rowWords]uint64

// network rates a list of features with one hidden layer. The first half of
// its units count for, and the second half against.
type network [featureCount]row

// networks is all that self-play has fitted.
type networks struct {
	// play and give rate the options of a turn and of the exchange.
	play, give network
	// chance is the log-odds of going out first.
	chance network
}

//go:embed weights.bin
var storedWeights string

var fitted = sync.OnceValue(func() *networks { return decodeNetworks([]byte(storedWeights)) })

func (b *networks) all() [3]*network { return [3]*network{&b.play, &b.give, &b.chance} }

// decodeNetworks reads each network's weights, a row for each feature, as
// little-endian 16-bit integers. Missing rows are zero.
func decodeNetworks(data []byte) *networks {
	b := new(networks)
	for _, net := range b.all() {
		for f := range net {
			var weights [hiddenUnits]int16
			for i := 0; i < hiddenUnits && len(data) >= 2; i, data = i+1, data[2:] {
				weights[i] = int16(binary.LittleEndian.Uint16(data))
			}
			net[f] = packRow(&weights)
		}
	}
	return b
}

// packRow lets negative weights borrow from the lane above. The borrows cancel
// once rows are added to zeroSums.
func packRow(weights *[hiddenUnits]int16) row {
	var r row
	for i, weight := range weights {
		r[i/4] += uint64(int64(weight)) << (16 * (i % 4))
	}
	return r
}

// zeroSums has every unit at zero. A unit's top bit is set while it is not negative.
func zeroSums() row {
	var sums row
	for i := range sums {
		sums[i] = laneSigns
	}
	return sums
}

// add adds the rows of the features to sums. Half a row at a time fits the registers.
func (n *network) add(sums *row, f *features) {
	for half := 0; half <= rowWords/2; half += rowWords / 2 {
		s := (*[8]uint64)(sums[half:])
		s0, s1, s2, s3, s4, s5, s6, s7 := s[0], s[1], s[2], s[3], s[4], s[5], s[6], s[7]
		for _, feature := range f.list() {
			w := (*[8]uint64)(n[feature][half:])
			s0, s1, s2, s3, s4, s5, s6, s7 = s0+w[0], s1+w[1], s2+w[2], s3+w[3], s4+w[4], s5+w[5], s6+w[6], s7+w[7]
		}
		s[0], s[1], s[2], s[3], s[4], s[5], s[6], s[7] = s0, s1, s2, s3, s4, s5, s6, s7
	}
}

// output is the units that count for, less those that count against, each
// taken as zero where it is negative.
func (sums *row) output() float32 {
	var plus, minus uint64
	for i := 0; i < rowWords/2; i += 2 {
		// Two 15-bit units add up within a lane, so they are widened together.
		plus += widen(positive(sums[i]) + positive(sums[i+1]))
		minus += widen(positive(sums[i+rowWords/2]) + positive(sums[i+1+rowWords/2]))
	}
	return float32(int32(plus+plus>>32)-int32(minus+minus>>32)) * (outputScale / weightScale)
}

func positive(word uint64) uint64 {
	signs := word & laneSigns
	return word & (signs - signs>>15)
}

func widen(word uint64) uint64 { return word&evenLanes + word>>16&evenLanes }

// decision is a situation and the options in it, as a network sees them.
type decision struct {
	situation features
	options   []features
	ratings   []float32
}

func (d *decision) reset() { d.situation.size, d.options = 0, d.options[:0] }

func (d *decision) newOption() *features {
	if len(d.options) == cap(d.options) {
		d.options = append(d.options, features{})
	} else {
		d.options = d.options[:len(d.options)+1]
	}
	option := &d.options[len(d.options)-1]
	option.size = 0
	return option
}

// rate fills in the ratings, and returns the best option.
func (n *network) rate(d *decision) (best int) {
	shared := zeroSums()
	n.add(&shared, &d.situation)
	d.ratings = d.ratings[:0]
	for i := range d.options {
		sums := shared
		n.add(&sums, &d.options[i])
		if d.ratings = append(d.ratings, sums.output()); d.ratings[i] > d.ratings[best] {
			best = i
		}
	}
	return best
}
