package season

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"tichu-bowl/bowling/league"
	"tichu-bowl/internal/message"
)

// MovedPoints names the matches in which points that were decided before a change have
// gone to someone else. In place of more than most lines, it returns one that sums them up.
func (l *League) MovedPoints(before *League, most int) (notes []message.Message) {
	last := before.LastWeek()
	if last == 0 || l.Rules().Singles {
		return nil
	}
	was, gains := before.Results(last).Weeks, map[league.TeamID]league.Points{}
	var weeks []int
	for i, matches := range l.Results(last).Weeks {
		old := map[league.TeamID]league.Side{}
		for _, side := range slices.Concat(was[i]...) {
			old[side.Team] = side
		}
		for _, match := range matches {
			moved := false
			for _, side := range match {
				gain := gained(old[side.Team], side)
				gains[side.Team], moved = gains[side.Team]+gain, moved || gain != 0
			}
			if moved {
				notes, weeks = append(notes, l.movedIn(i+1, match, old)), append(weeks, i+1)
			}
		}
	}
	if len(notes) <= most {
		return notes
	}
	return []message.Message{message.New("season.moved-in-all", len(notes), weekRuns(slices.Compact(weeks)), l.gainsText(gains))}
}

// gained compares the points that are decided in both states of a side.
func gained(was, now league.Side) (gain league.Points) {
	old := append([][]league.Total{was.Totals}, was.PlaceTotals...)
	for row, totals := range append([][]league.Total{now.Totals}, now.PlaceTotals...) {
		for at, total := range totals {
			switch {
			case !total.Decided || len(was.Totals) != len(totals):
			case row >= len(old): // The bowlers have only now begun to play for points.
				gain += total.Won
			case old[row][at].Decided:
				gain += total.Won - old[row][at].Won
			}
		}
	}
	for row := len(now.PlaceTotals); row < len(was.PlaceTotals); row++ {
		for _, total := range was.PlaceTotals[row] {
			gain -= total.Won
		}
	}
	return gain
}

func (l *League) movedIn(week int, match league.Match, old map[league.TeamID]league.Side) message.Message {
	left, right := match[0], match[len(match)-1]
	if len(match) == 1 {
		return message.New("season.moved-on-bye", week, l.TeamName(left.Team), old[left.Team].Won, left.Won)
	}
	return message.New("season.moved", week, l.TeamName(left.Team), l.TeamName(right.Team),
		old[left.Team].Won, old[right.Team].Won, left.Won, right.Won)
}

// gainsText lists the teams that have gained or lost, from the most gained.
func (l *League) gainsText(gains map[league.TeamID]league.Points) string {
	teams := slices.DeleteFunc(l.Teams(), func(team league.TeamID) bool { return gains[team] == 0 })
	slices.SortStableFunc(teams, func(a, b league.TeamID) int { return cmp.Compare(gains[b], gains[a]) })
	var listed []string
	for _, team := range teams {
		listed = append(listed, fmt.Sprintf("%s %+g", l.TeamName(team), float64(gains[team])))
	}
	return cmp.Or(strings.Join(listed, ", "), "±0")
}
