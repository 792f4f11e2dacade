package season

import (
	"cmp"

	"tichu-bowl/bowling/league"
	"tichu-bowl/internal/calendar"
)

// The rules count days. These methods stand in front of theirs, with calendar dates.

// dayZero is before any date that is read.
const dayZero calendar.Day = 1899_12_31

func counted(day calendar.Day) league.Day {
	if day == 0 {
		return 0
	}
	return league.Day(day.Since(dayZero))
}

func dateOf(day league.Day) calendar.Day {
	if day == 0 {
		return 0
	}
	return dayZero.Plus(int(day))
}

// Start returns the day of the first week. Without one, each week has the day on which it was first entered.
func (l *League) Start() calendar.Day { return dateOf(l.Season.Start()) }

// SetStart sets the day of the first week.
func (l *League) SetStart(day calendar.Day) { l.Season.SetStart(counted(day)) }

// Day returns a week's date, or 0 if it is not known.
func (l *League) Day(week int) calendar.Day { return dateOf(l.Season.Day(week)) }

// SetDay gives a week that has been checked a date of its own or, with 0, the one that follows from Start.
func (l *League) SetDay(week int, day calendar.Day) { _ = l.Season.SetDay(week, counted(day)) }

// MatchDay returns the day on which a team bowls a week's match.
func (l *League) MatchDay(week int, team league.TeamID) calendar.Day {
	return cmp.Or(dateOf(l.Season.MatchDay(week, team)), l.Day(week))
}

// SetMatchDay dates a team's half of a match. With 0 or the week's date, it follows its week.
func (l *League) SetMatchDay(week int, team league.TeamID, day calendar.Day) error {
	if day == l.Day(week) {
		day = 0
	}
	return l.Season.SetMatchDay(week, team, counted(day))
}

// dateEntered gives today's date to the weeks that have scores and no date, or the
// nearest that keeps them in order: only a date that someone gives puts a week out of turn.
func (l *League) dateEntered(today calendar.Day) {
	for week, last := 1, l.LastWeek(); week <= last; week++ {
		if !l.HasSheets(week) || l.Day(week) != 0 {
			continue
		}
		day := today
		for later := week + 1; later <= last; later++ {
			day = min(day, cmp.Or(l.Day(later), day))
		}
		for earlier := week - 1; earlier > 0; earlier-- {
			if l.Day(earlier) != 0 {
				day = max(day, l.Day(earlier))
				break
			}
		}
		l.SetDay(week, day)
	}
}
