package league

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestEachTeamBowlsAboutEquallyOftenOnEachPairOfLanes(t *testing.T) {
	for teams := minTeams; teams <= maxTeams; teams++ {
		visits := make([][]int, teams+1)
		for _, week := range scheduled(teams, 36) {
			for lanes, pairing := range week[:teams/2] {
				for _, team := range pairing {
					if visits[team] == nil {
						visits[team] = make([]int, teams/2)
					}
					visits[team][lanes]++
				}
			}
		}
		for team, own := range visits[1:] {
			if teams == 4 {
				assert.Equal(t, []int{18, 18}, own)
			}
			assert.LessOrEqual(t, slices.Max(own)-slices.Min(own), 3, "team %d of %d: %v", team+1, teams, own)
		}
	}
}
