package search

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
)

func played(prior float64, deals int, leads ...int16) *Candidate {
	return &Candidate{prior: prior, priorDeals: 20, leads: slices.Repeat(leads, deals/len(leads))}
}

func TestAnEstimateMovesFromTheNetworksOpinionToThePlayOuts(t *testing.T) {
	t.Parallel()
	for deals, want := range map[int]float64{0: 10, 20: -10, 180: -26} {
		points, _ := played(10, deals, -30).over(played(0, deals, 0))
		assert.InDelta(t, want, points, 1e-9, deals)
	}
}

func TestEffortGoesWhereMuchIsAtStakeAndInDoubt(t *testing.T) {
	t.Parallel()
	leader := played(0, 100, 0)
	doubtful := played(0, 100, 198, -202).promise(leader)
	assert.Greater(t, doubtful, 5*played(0, 100, 18, -22).promise(leader), "little is at stake")
	assert.Greater(t, doubtful, 5*played(0, 100, 160, -240).promise(leader), "it is clearly behind")
	assert.Greater(t, doubtful, 5*played(0, 1000, 198, -202).promise(played(0, 1000, 0)), "it is well known")
	assert.Positive(t, played(0, 100, 0).promise(leader), "deals that all agree may have missed something")
}
