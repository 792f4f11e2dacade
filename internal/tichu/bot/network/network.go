// Package network rates lists of features with a small neural network. All of
// its arithmetic is in integers, so every machine gives the same bits. It knows
// nothing of Tichu.
package network

// The sizes of the two hidden layers.
const (
	FirstUnits  = 128
	SecondUnits = 32
)

// How a 1 is stored at each stage.
const (
	RowScale    = 256 // a first-layer weight, and the sum of them
	FirstScale  = 32  // a first-layer unit
	DenseScale  = 128 // a second-layer weight
	BiasScale   = FirstScale * DenseScale
	SecondScale = 256 // a second-layer unit
	OutputScale = 256 // an output weight
	RatingScale = SecondScale * OutputScale

	// MostActive is where a first-layer unit is clipped, so that it fits a byte.
	MostActive = 127

	firstShift  = 3 // from RowScale to FirstScale
	secondShift = 4 // from BiasScale to SecondScale
)

// Row is a value for each unit of the first layer.
type Row [FirstUnits]int16

// Network is the weights of one network.
type Network struct {
	// Rows has the first layer's weights for each feature.
	Rows []Row
	// Heads has the later layers. Each decision names the one that rates it.
	Heads []Head
}

// New returns a network whose weights are zero.
func New(features, heads int) *Network { return &Network{make([]Row, features), make([]Head, heads)} }

// Head is a second layer and its output.
type Head struct {
	// Dense has the second layer's weights: [i/4][j][i%4] joins unit i of the first
	// layer to unit j, as the vector code reads them. None may be -128.
	Dense  [FirstUnits / 4][SecondUnits][4]int8
	Bias   [SecondUnits]int32
	Output [SecondUnits]int32
}

// Units is the hidden layers' response to one option.
type Units struct {
	First  [FirstUnits]uint8
	Second [SecondUnits]int32
}

// Sum adds up the rows of the features that a decision's options share.
func (n *Network) Sum(shared *Row, features []Feature) {
	if vectorised {
		sumAVX2(n, shared, features)
		return
	}
	sumPortable(n, shared, features)
}

// Forward rates an option, in units of RatingScale, and fills in units.
func (n *Network) Forward(head int, shared *Row, features []Feature, units *Units) int32 {
	if vectorised {
		return forwardAVX2(n, &n.Heads[head], shared, features, units)
	}
	return forwardPortable(n, &n.Heads[head], shared, features, units)
}

// Rate fills in a decision's ratings, and returns the best option.
func (n *Network) Rate(d *Decision) (best int) {
	var (
		shared Row
		units  Units
	)
	n.Sum(&shared, d.Situation())
	d.Ratings = d.Ratings[:0]
	for i := range d.Options() {
		d.Ratings = append(d.Ratings, n.Forward(d.Head, &shared, d.Option(i), &units))
		if d.Ratings[i] > d.Ratings[best] {
			best = i
		}
	}
	return best
}
