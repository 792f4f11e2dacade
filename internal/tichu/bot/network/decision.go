package network

// Feature is a fact that holds: the index of a row of weights.
type Feature uint16

// Decision is a situation and the options in it, as a network sees them.
// Features are added to the situation first, then to each option in turn.
type Decision struct {
	// Head is which of a network's heads rates the options.
	Head int
	// Ratings is set by Network.Rate.
	Ratings  []int32
	features []Feature
	starts   []int
}

// Reset empties the decision and keeps its memory.
func (d *Decision) Reset() { d.Head, d.features, d.starts = 0, d.features[:0], d.starts[:0] }

// Add adds a feature to the latest option, or to the situation if there is none.
func (d *Decision) Add(feature int) { d.features = append(d.features, Feature(feature)) }

// NewOption starts an option.
func (d *Decision) NewOption() { d.starts = append(d.starts, len(d.features)) }

// Options returns the number of options.
func (d *Decision) Options() int { return len(d.starts) }

// Situation returns the features that all options share.
func (d *Decision) Situation() []Feature {
	if len(d.starts) == 0 {
		return d.features
	}
	return d.features[:d.starts[0]]
}

// Option returns the features of one option.
func (d *Decision) Option(i int) []Feature {
	if i+1 == len(d.starts) {
		return d.features[d.starts[i]:]
	}
	return d.features[d.starts[i]:d.starts[i+1]]
}

// CopyFrom makes d a copy of another decision.
func (d *Decision) CopyFrom(other *Decision) {
	d.Head = other.Head
	d.Ratings = append(d.Ratings[:0], other.Ratings...)
	d.features = append(d.features[:0], other.features...)
	d.starts = append(d.starts[:0], other.starts...)
}
