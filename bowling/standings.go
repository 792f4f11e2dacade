package bowling

import (
	"cmp"
	"slices"
)

// Standing is how a bowler or a team stands over the series so far.
type Standing struct {
	// Side is the bowler's index, or the team's number.
	Side int
	// Scratch is the pins known so far, and Total those with the handicaps.
	Scratch, Total int
	// Best is the highest Total that is still possible.
	Best int
	// Needs is how many more pins would pass the leader's Total; 0 for a leader.
	Needs int
	// Withdrawn sides stand last, and cannot win.
	Withdrawn bool
}

// CanWin says whether the pins that the side needs are still to be had.
func (s Standing) CanWin() bool { return !s.Withdrawn && s.Total+s.Needs <= s.Best }

func (m Match) standing(bowler int) Standing {
	b := m.bowlers[bowler]
	s := Standing{Side: bowler, Withdrawn: b.Withdrawn}
	for game, r := range b.results {
		toBowl := game >= m.played && !b.Withdrawn || game > m.played && b.Returning
		counted := game <= m.played && (r.Begun() || toBowl)
		if counted {
			s.Scratch += r.Score()
			s.Total += r.Score() + r.Handicap
		}
		if toBowl {
			s.Best += r.Max() + r.Handicap
		} else if counted {
			s.Best += r.Score() + r.Handicap
		}
	}
	return s
}

// Standings returns the bowlers from the leader down.
func (m Match) Standings() []Standing {
	standings := make([]Standing, len(m.bowlers))
	for i := range standings {
		standings[i] = m.standing(i)
	}
	return ranked(standings)
}

// TeamStandings returns the teams from the leader down, or none without teams.
func (m Match) TeamStandings() []Standing {
	var teams []Standing
	for team := 1; team <= MaxTeams; team++ {
		sum, members := Standing{Side: team, Withdrawn: true}, 0
		for i, b := range m.bowlers {
			if b.Team == team {
				s := m.standing(i)
				sum.Scratch, sum.Total, sum.Best = sum.Scratch+s.Scratch, sum.Total+s.Total, sum.Best+s.Best
				sum.Withdrawn, members = sum.Withdrawn && s.Withdrawn, members+1
			}
		}
		if members > 0 {
			teams = append(teams, sum)
		}
	}
	return ranked(teams)
}

func ranked(standings []Standing) []Standing {
	merit := func(s Standing) int {
		if s.Withdrawn {
			return -1
		}
		return s.Total
	}
	slices.SortStableFunc(standings, func(a, b Standing) int { return cmp.Compare(merit(b), merit(a)) })
	for i, s := range standings {
		if lead := standings[0].Total - s.Total; lead > 0 {
			standings[i].Needs = lead + 1
		}
	}
	return standings
}

// Winners returns the bowlers with the highest series, handicaps included:
// several if they tie, and none until the match is finished.
func (m Match) Winners() []int { return m.winners(m.Standings()) }

// WinningTeams is Winners for teams, by their numbers.
func (m Match) WinningTeams() []int { return m.winners(m.TeamStandings()) }

func (m Match) winners(standings []Standing) []int {
	var winners []int
	for _, s := range standings {
		if m.Finished() && s.Needs == 0 && !s.Withdrawn {
			winners = append(winners, s.Side)
		}
	}
	return winners
}
