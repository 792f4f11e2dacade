package search

import (
	"cmp"
	"math"
	"slices"

	"tichu-bowl/internal/tichu/bot/policy"
	"tichu-bowl/tichu"
)

// Throughout, float64 conversions keep products from being fused with sums, which only some machines do.

// Candidate is an action and how its play-outs went.
type Candidate struct {
	Action tichu.Action
	// prior is the points that the network expects of it, beside the others, and
	// bonus those by which it is favoured whatever the play-outs say.
	prior, bonus float64
	// priorDeals is how many deals the prior counts for.
	priorDeals float64
	// leads is the outcome in each imagined deal. All candidates meet the same
	// deals in the same order, until they are dropped.
	leads []int16
}

// over returns how many points better c is than another, and the standard error of
// that. It starts from the network's opinion, and the deals that both have met move it.
func (c *Candidate) over(other *Candidate) (points, stdErr float64) {
	// A few deals may all agree, and yet miss the one in twenty that turns the round.
	const unseenSwing = 80
	n := int64(min(len(c.leads), len(other.leads)))
	var sum, squares int64
	for i := range n {
		difference := int64(c.leads[i] - other.leads[i])
		sum, squares = sum+difference, squares+difference*difference
	}
	deals, counted := float64(n)+c.priorDeals, max(1, n)
	variance := float64(counted*(squares+unseenSwing*unseenSwing)-sum*sum) / float64(counted*counted)
	return (float64(sum) + float64(c.priorDeals*(c.prior-other.prior))) / deals, math.Sqrt(variance / deals)
}

// favour is over with the bonuses counted in.
func (c *Candidate) favour(other *Candidate) (points, stdErr float64) {
	points, stdErr = c.over(other)
	return points + c.bonus - other.bonus, stdErr
}

// promise is the points that each further deal can be expected to gain, by showing
// that c is better than the one that leads it.
func (c *Candidate) promise(leader *Candidate) float64 {
	behind, stdErr := leader.favour(c)
	met := float64(len(c.leads)) + c.priorDeals
	// As many deals again would move the estimate by about this much.
	spread := stdErr / math.Sqrt2
	z := max(0, behind) / spread
	// This is within a tenth of the mean by which a normal variable passes z, up to 2.5.
	passes := 0.4 * policy.Exp(-z*(1.25+float64(0.33*z)))
	return spread * passes / met
}

// sortByFavour orders candidates by how they do against one, from the best.
func sortByFavour(candidates []Candidate, base Candidate) {
	slices.SortStableFunc(candidates, func(a, b Candidate) int {
		aPoints, _ := a.favour(&base)
		bPoints, _ := b.favour(&base)
		return cmp.Compare(bPoints, aPoints)
	})
}
