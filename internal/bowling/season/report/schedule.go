package report

import (
	"cmp"
	"slices"
	"strings"

	"tichu-bowl/bowling/league"
	"tichu-bowl/internal/printed"
)

func (r *Report) schedule(first, last int) []printed.Table {
	var tables []printed.Table
	for week, bowled := first, r.league.LastWeek(); week <= last; week++ {
		table := printed.Table{Title: r.scheduledWeek(week), Labels: 4}
		// Who will be first and second is known only once the week before has been bowled.
		byPlace := r.league.PositionRound(week) && !r.league.Fixed(week) && week > bowled+1
		for i, p := range r.league.Pairings(week) {
			left, right := r.league.TeamName(p[0]), r.league.TeamName(p[1])
			if byPlace {
				left, right = r.words.T("season.in-place", 2*i+1), r.words.T("season.in-place", 2*i+2)
			}
			if p.Bye() {
				right = r.words.T("season.bye")
			}
			cells := []string{r.league.Lanes(i), left, right}
			if days := r.ownDays(week, p); days != "" {
				cells = append(cells, days)
			}
			table.Add(printed.Plain, cells...)
		}
		tables = append(tables, table)
	}
	return tables
}

func (r *Report) scheduledWeek(week int) string {
	title := Week(r.words, r.league, week)
	if r.league.PositionRound(week) {
		title += " · " + r.words.T("season.position-round")
	}
	if off := r.league.Holidays(week); off > 0 {
		title += " · " + r.words.T("season.after-holiday", off)
	}
	return title
}

// ownDays writes the date of each team of a pairing, if either does not bowl on its week's.
func (r *Report) ownDays(week int, p league.Pairing) string {
	left, right := r.league.MatchDay(week, p[0]), r.league.MatchDay(week, cmp.Or(p[1], p[0]))
	if regular := r.league.Day(week); left == regular && right == regular {
		return ""
	}
	return strings.Join(slices.Compact([]string{cmp.Or(left.Text(), "-"), cmp.Or(right.Text(), "-")}), " / ")
}
