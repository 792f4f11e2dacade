package arena

import "math"

// Mean is points a round, averaged over deals that were each played from both sides.
type Mean struct {
	Deals int
	// The points of both rounds of a deal: their sum and sum of squares.
	sum, squares int
}

func (m *Mean) add(points int) {
	m.Deals, m.sum, m.squares = m.Deals+1, m.sum+points, m.squares+points*points
}

// Margin is the mean.
func (m Mean) Margin() float64 { return float64(m.sum) / float64(2*m.Deals) }

// Interval is the half-width of the margin's 95% confidence interval, which is
// 0 until there are two deals to compare.
func (m Mean) Interval() float64 {
	if m.Deals < 2 {
		return 0
	}
	n := float64(m.Deals)
	variance := (float64(m.squares) - float64(m.sum)*float64(m.sum)/n) / (n - 1)
	return 1.96 * math.Sqrt(variance/n) / 2
}
