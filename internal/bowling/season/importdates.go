package season

import (
	"cmp"
	"maps"
	"slices"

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
	night, rows := r.nights[r.week], r.teamRows(row.Number)
	if rows.date.differs(r.date) {
		return message.Err("season.two-dates", r.week, r.TeamName(r.team), rows.date.row)
	}
	night.writtenDate, rows.date = cmp.Or(night.writtenDate, r.date), cmp.Or(rows.date, r.date)
	return nil
}

// readDates gives the nights their days. Of the orders of day, month and year that fit
// every date, it takes the only one, or the only one in which the nights are about a week apart.
func (l *League) readDates(nights map[int]*sheetNight) error {
	var fitting, weekly []map[int]calendar.Day
	for _, order := range calendar.Orders {
		days := map[int]calendar.Day{}
		for week, night := range nights {
			if night.row != 0 {
				days[week] = night.date.In(order)
			}
		}
		same := func(other map[int]calendar.Day) bool { return maps.Equal(days, other) }
		if slices.Contains(slices.Collect(maps.Values(days)), 0) || slices.ContainsFunc(fitting, same) {
			continue
		}
		fitting = append(fitting, days)
		if l.aboutWeekly(days) {
			weekly = append(weekly, days)
		}
	}
	if len(fitting) > 1 {
		fitting = weekly
	}
	for _, week := range slices.Sorted(maps.Keys(nights)) {
		if len(fitting) == 1 {
			nights[week].day = fitting[0][week]
		} else if row := nights[week].row; row != 0 {
			return spreadsheet.InRow(row, message.Err("season.ambiguous-dates"))
		}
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
