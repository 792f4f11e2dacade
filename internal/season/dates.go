package season

import (
	"maps"
	"slices"

	"tichu-bowl/internal/calendar"
	"tichu-bowl/internal/message"
	"tichu-bowl/internal/sheet"
)

// readDates gives the nights their days. Of the orders of day, month and year that fit
// every date, it takes the only one, or the only one in which the nights are about a week apart.
func (l *League) readDates(nights map[int]*sheetNight) error {
	var fitting, weekly []map[int]calendar.Day
	for _, order := range []calendar.DateOrder{calendar.MonthFirst, calendar.DayFirst, calendar.YearFirst} {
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
			return sheet.InRow(row, message.Err("season.ambiguous-dates"))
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
