package season

import (
	"cmp"
	"slices"
	"strconv"

	"tichu-bowl/bowling/league"
	"tichu-bowl/internal/bowling/scoresheet"
	"tichu-bowl/internal/calendar"
	"tichu-bowl/internal/message"
	"tichu-bowl/internal/spreadsheet"
)

// numberWeeks gives weeks to the rows of a sheet that has only dates, and says which.
func (l *League) numberWeeks(rows []scoresheet.LeagueRow) ([]message.Message, error) {
	if slices.ContainsFunc(rows, func(row scoresheet.LeagueRow) bool { return row.Week != "" }) {
		return nil, nil
	}
	var dated []*scoresheet.LeagueRow
	for i := range rows {
		// The rows' reader refuses what is no date.
		if calendar.ReadDate(rows[i].Date) != (calendar.Readings{}) {
			dated = append(dated, &rows[i])
		}
	}
	days := daysOf(dated)
	if days == nil {
		return nil, spreadsheet.InRow(dated[0].Number, message.Err("season.ambiguous-dates"))
	}
	var taken mentions
	weeks, last := l.weeksByDay(), l.LastWeek()
	latest := l.Day(last)
	for _, day := range slices.Compact(slices.Sorted(slices.Values(days))) {
		// A schedule that has dates leaves no room for another night.
		if weeks[day] == 0 && (last > 0 && day < latest || l.Start() != 0 && !l.Rules().Singles) {
			return nil, spreadsheet.InRow(dated[slices.Index(days, day)].Number, message.Err("season.no-week-on", day.String()))
		}
		weeks[day] = cmp.Or(weeks[day], last+1)
		if weeks[day] > last {
			last, latest = weeks[day], day
		}
		taken.add(day.String(), weeks[day])
	}
	for i, row := range dated {
		row.Week, row.Date = strconv.Itoa(weeks[days[i]]), days[i].String()
	}
	return taken.note("season.weeks-from-dates"), nil
}

// weeksByDay returns the week of each regular night, and of each match that is on another day.
// The coming nights of singles are not fixed.
func (l *League) weeksByDay() map[calendar.Day]int {
	weeks, last := map[calendar.Day]int{}, league.MaxWeeks
	if l.Rules().Singles {
		last = l.LastWeek()
	}
	for week := last; week > 0; week-- {
		weeks[l.Day(week)] = week
		for _, team := range l.Teams() {
			if own := dateOf(l.Season.MatchDay(week, team)); weeks[own] == 0 {
				weeks[own] = week
			}
		}
	}
	return weeks
}

// daysOf reads dates in the only order that fits them all, or else the only one that puts
// several on one day of the week. It returns nil where that does not settle it.
func daysOf(rows []*scoresheet.LeagueRow) []calendar.Day {
	var fitting [][]calendar.Day
	for _, order := range calendar.Orders {
		days := make([]calendar.Day, len(rows))
		for i, row := range rows {
			days[i] = calendar.ReadDate(row.Date).In(order)
		}
		fitting = withReading(fitting, days)
	}
	if len(fitting) > 1 {
		fitting = slices.DeleteFunc(fitting, func(days []calendar.Day) bool {
			return slices.ContainsFunc(days, func(day calendar.Day) bool { return day.Since(days[0])%weekDays != 0 })
		})
	}
	if len(fitting) != 1 {
		return nil
	}
	return fitting[0]
}

// withReading adds a way to read some dates, if it reads them all and is new.
func withReading(fitting [][]calendar.Day, days []calendar.Day) [][]calendar.Day {
	if slices.Contains(days, 0) || slices.ContainsFunc(fitting, func(other []calendar.Day) bool { return slices.Equal(days, other) }) {
		return fitting
	}
	return append(fitting, days)
}
