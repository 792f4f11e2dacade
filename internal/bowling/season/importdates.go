package season

import (
	"cmp"
	"maps"
	"slices"

	"tichu-bowl/bowling/league"
	"tichu-bowl/internal/bowling/scoresheet"
	"tichu-bowl/internal/calendar"
	"tichu-bowl/internal/message"
	"tichu-bowl/internal/spreadsheet"
	"tichu-bowl/internal/text"
)

// writtenDate is a date as it stands in a row, if row is not 0.
type writtenDate struct {
	date calendar.Readings
	row  int
}

// differs reports whether two dates are different days in whichever order they are read.
func (w writtenDate) differs(other writtenDate) bool {
	return w.row != 0 && other.row != 0 && !slices.ContainsFunc(calendar.Orders, func(order calendar.DateOrder) bool {
		return w.date.In(order) != 0 && w.date.In(order) == other.date.In(order)
	})
}

// readDate refuses a team's second date in a week. Another team may have one, for a postponed match.
func (r *nightsReader) readDate(row scoresheet.LeagueRow) error {
	if cell := row.Date; cell != "" {
		r.date = writtenDate{calendar.ReadDate(cell), row.Number}
		if r.date.date == (calendar.Readings{}) {
			return message.Err("history.bad-date", text.Excerpt(cell))
		}
	}
	rows := r.teamRows(row.Number)
	if rows.date.differs(r.date) {
		return message.Err("season.two-dates", r.week, r.sideName(r.team), rows.date.row)
	}
	rows.date = cmp.Or(rows.date, r.date)
	return nil
}

// readDates gives the teams' nights their days. Of the orders of day, month and year that fit
// every date, it takes the only one, or the only one in which the nights are about a week apart.
func (l *League) readDates(nights map[int]*sheetNight) error {
	var dated []*teamRows
	for _, night := range nights {
		dated = slices.AppendSeq(dated, maps.Values(night.teams))
	}
	dated = slices.DeleteFunc(dated, func(rows *teamRows) bool { return rows.date.row == 0 })
	slices.SortFunc(dated, func(a, b *teamRows) int { return a.first - b.first })
	var fitting, weekly [][]calendar.Day
	for _, order := range calendar.Orders {
		days, firstDays := make([]calendar.Day, len(dated)), map[int]calendar.Day{}
		for i, rows := range dated {
			days[i] = rows.date.date.In(order)
			firstDays[rows.week] = cmp.Or(firstDays[rows.week], days[i])
		}
		if fitting = withReading(fitting, days); l.aboutWeekly(firstDays) {
			weekly = withReading(weekly, days)
		}
	}
	if len(fitting) > 1 {
		fitting = weekly
	}
	if len(fitting) != 1 {
		return spreadsheet.InRow(dated[0].date.row, message.Err("season.ambiguous-dates"))
	}
	for i, rows := range dated {
		rows.day = fitting[0][i]
	}
	return nil
}

// dateMatches gives each team the date that the sheet has for it, or for an opponent whom it
// has yet to meet. The week takes the date that most have, so the order of entering does not matter.
func (l *League) dateMatches(week int, night *sheetNight, before *League) {
	days, counts, dated := map[league.TeamID]calendar.Day{}, map[calendar.Day]int{}, false
	for _, p := range l.Pairings(week) {
		for i, team := range p {
			day := night.day(team)
			if !before.Entered(week, team) {
				day = cmp.Or(day, night.day(p[1-i]))
			}
			if team == league.NoTeam || p.Bye() && !l.Entered(week, team) {
				continue
			}
			dated = dated || day != 0
			if day != 0 || l.Entered(week, team) || l.MatchDay(week, team) != l.Day(week) {
				days[team] = cmp.Or(day, l.MatchDay(week, team))
			}
			counts[cmp.Or(day, l.MatchDay(week, team))] += 2
		}
	}
	if !dated {
		return
	}
	l.SetDay(week, 0)
	counts[l.Day(week)]++ // The schedule's own date wins a tie, and then the earliest.
	delete(counts, 0)
	l.SetDay(week, slices.MinFunc(slices.Collect(maps.Keys(counts)), func(a, b calendar.Day) int {
		return cmp.Or(counts[b]-counts[a], cmp.Compare(a, b))
	}))
	for team, day := range days {
		_ = l.SetMatchDay(week, team, day) // The week and the team have been accepted.
	}
}

// checkDates refuses other scores, of another date, for a team that has a night in that week.
func (l *League) checkDates(week int, night *sheetNight, before *League, options Options, done *summary) error {
	for _, team := range slices.Sorted(maps.Keys(night.teams)) {
		was, now := before.MatchDay(week, team), l.MatchDay(week, team)
		if now != l.Day(week) {
			done.ownDates.add(l.sideName(team)+" "+now.String(), week)
		}
		sheet := before.Sheet(week, team)
		if was == 0 || was == now || !sheet.Forfeit && sheet.Forfeits == 0 && !slices.ContainsFunc(slices.Concat(sheet.Places...), begun) {
			continue
		}
		if !options.Replace && (l.teamLosses(week, team, before) != nil || before.teamLosses(week, team, l) != nil) {
			err := message.Err("season.another-night", week, was.String(), now.String(), options.howToReplace())
			return spreadsheet.InRow(night.teams[team].date.row, err)
		}
		done.redated.add(was.String()+" → "+now.String(), week)
	}
	return nil
}

// aboutWeekly reports whether each day follows the one before it, or else the league's
// own first night, by a week for each week, with some to spare for holidays.
func (l *League) aboutWeekly(days map[int]calendar.Day) bool {
	const spareDays = 20
	lastWeek, lastDay := 1, l.Day(1)
	for _, week := range slices.Sorted(maps.Keys(days)) {
		due := lastDay.Plus(weekDays * (week - lastWeek))
		if lastDay != 0 && (days[week] < due.Plus(-weekDays) || days[week] > due.Plus(spareDays)) {
			return false
		}
		lastWeek, lastDay = week, days[week]
	}
	return true
}
