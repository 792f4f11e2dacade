package league_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"tichu-bowl/bowling/league"
)

// datedMatch has a sheet for each of its teams.
type datedMatch struct {
	week   int
	day    league.Day
	sheets map[league.TeamID]league.Sheet
}

// drawMatches returns a season that has not begun, and its matches. A third have a date of their own.
func drawMatches(t *rapid.T) (empty season, matches []datedMatch, weeks int) {
	draw := func(name string, low, high int) int { return rapid.IntRange(low, high).Draw(t, name) }
	lineup := draw("lineup", 1, 3)
	spec := fmt.Sprintf("lineup=%d games=%d establish=%d minimum=%d bowler-points=%d bowler-series-points=%d.5 percent=100",
		lineup, draw("games", 1, 3), draw("establish", 0, 4), draw("minimum", 0, lineup), draw("game", 0, 2), draw("series", 0, 2))
	rosters, weeks := make([]string, draw("teams", 2, 5)), draw("weeks", 2, 5)
	for i := range rosters {
		rosters[i] = fmt.Sprintf("A%[1]c=150 B%[1]c C%[1]c=151 D%[1]c", 'A'+i)
	}
	s := newSeason(t, spec, rosters...)
	s.SetStart(100)
	for week := 1; week <= weeks; week++ {
		for _, pairing := range s.Pairings(week) {
			m := datedMatch{week, s.Day(week), map[league.TeamID]league.Sheet{}}
			if draw("moved", 0, 2) == 2 {
				m.day = league.Day(draw("day", 95, 135))
			}
			for _, team := range slices.DeleteFunc(pairing[:], func(team league.TeamID) bool { return team == league.NoTeam }) {
				sheet := drawSheet(t, s, team)
				sheet.Forfeits = sheet.Forfeits.With(0, draw("first game", 0, 9) == 9)
				m.sheets[team] = sheet
			}
			matches = append(matches, m)
		}
	}
	return *s, matches, weeks
}

// with returns a copy of the season that has some more matches.
func (s season) with(matches ...datedMatch) *season {
	for _, m := range matches {
		for team, sheet := range m.sheets {
			require.NoError(s.t, s.date(m.week, m.day, team).Enter(m.week, team, sheet))
		}
	}
	return &s
}

func TestTheOrderInWhichDatedMatchesAreEnteredChangesNothing(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		empty, matches, weeks := drawMatches(t)
		inOrder, shuffled := empty.with(matches...), empty.with(rapid.Permutation(matches).Draw(t, "order")...)
		for week := 1; week <= weeks; week++ {
			require.Equal(t, inOrder.Results(week), shuffled.Results(week))
		}
	})
}

func TestALaterMatchNeverChangesAnEarlierOne(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		empty, matches, _ := drawMatches(t)
		today := rapid.SampledFrom(matches).Draw(t, "today").day
		earlier := slices.DeleteFunc(slices.Clone(matches), func(m datedMatch) bool { return m.day > today })
		then, now := empty.with(earlier...), empty.with(matches...)
		for _, m := range earlier {
			for team := range m.sheets {
				require.Equal(t, then.side(m.week, team), now.side(m.week, team))
			}
		}
	})
}

func TestPointsAddUpWithTheBowlersPoints(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		empty, matches, weeks := drawMatches(t)
		results, night := empty.with(matches...).Results(weeks), empty.Rules().NightPoints()
		won := map[league.TeamID]league.Points{}
		for _, match := range slices.Concat(results.Weeks...) {
			var together league.Points
			opposed := true
			for _, side := range match {
				for _, total := range append(slices.Concat(side.PlaceTotals...), side.Totals...) {
					won[side.Team], together, opposed = won[side.Team]+total.Won, together+total.Won, opposed && !total.Forfeit
				}
			}
			require.LessOrEqual(t, together, night)
			if len(match) == 2 && opposed {
				require.Equal(t, night, together)
			}
		}
		for _, st := range results.Standings {
			require.Equal(t, won[st.Team], st.Won)
			require.Equal(t, league.Points(weeks)*night, st.Won+st.Lost)
		}
	})
}
