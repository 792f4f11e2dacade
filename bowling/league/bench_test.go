package league_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/require"

	"tichu-bowl/bowling/league"
)

// bowl enters every week of a season by the bowlers' names, as an import does.
func (s season) bowl(weeks int) *season {
	for week := 1; week <= weeks; week++ {
		for _, team := range s.Teams() {
			sheet := s.Sheet(week, team)
			for place, games := range sheet.Places {
				id := s.FindBowler(s.Bowler(games[0].Bowler).Name)
				for game := range games {
					sheet.SetPins(place, game, 100+(int(id)*7+week*13+game*29)%120)
				}
			}
			if err := s.Enter(week, team, sheet); err != nil {
				require.NoError(s.t, err)
			}
		}
	}
	return &s
}

func BenchmarkSeason(b *testing.B) {
	for _, size := range [][2]int{{5, 36}, {48, 4}, {48, 36}} {
		rosters, weeks := make([]string, size[0]), size[1]
		for i := range rosters {
			rosters[i] = fmt.Sprintf("A%[1]s B%[1]s C%[1]s D%[1]s", string([]rune{'A' + rune(i/26), 'A' + rune(i%26)}))
		}
		empty, name := newSeason(b, "bowler-points=1", rosters...), fmt.Sprintf("/teams=%d/weeks=%d", len(rosters), weeks)
		b.Run("enter"+name, func(b *testing.B) {
			for b.Loop() {
				empty.bowl(weeks)
			}
		})
		b.Run("correct"+name, func(b *testing.B) {
			s := empty.bowl(weeks)
			for b.Loop() {
				s.enter(1, league.TeamID(1), "200").Results(weeks)
			}
		})
	}
}
