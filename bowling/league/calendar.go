package league

// Day is a date as a count of days, from whichever day the caller likes. 0 is no date.
type Day int

const weekDays = 7

// Start returns the day of the first week, or 0.
func (s *Season) Start() Day { return s.start }

// SetStart dates every week that has no date of its own.
func (s *Season) SetStart(day Day) { s.start = day }

// Day returns a week's date, or 0 if it is not known.
func (s *Season) Day(week int) Day {
	if own := s.OwnDay(week); own != 0 || s.start == 0 {
		return own
	}
	weeks := week - 1
	for _, n := range s.weeks[:max(0, min(week, len(s.weeks)))] {
		weeks += n.holidays
	}
	return s.start + Day(weekDays*weeks)
}

// OwnDay returns the date that SetDay has given a week, or 0.
func (s *Season) OwnDay(week int) Day { return s.night(week).day }

// SetDay gives a week a date of its own or, with 0, the one that follows from the start.
func (s *Season) SetDay(week int, day Day) error {
	return s.changeWeek(week, func(n *night) { n.day = day })
}

// Holidays returns how many weeks are left out before a week.
func (s *Season) Holidays(week int) int { return s.night(week).holidays }

// SetHolidays leaves out some weeks before a week, which moves it and all later ones.
func (s *Season) SetHolidays(week, holidays int) error {
	if holidays < 0 || holidays > MaxWeeks {
		return Refusal{Reason: NoSuchWeek, High: MaxWeeks}
	}
	return s.changeWeek(week, func(n *night) { n.holidays = holidays })
}

// MatchDay returns the date that SetMatchDay has given a team's match, or 0 if it has its week's.
func (s *Season) MatchDay(week int, team TeamID) Day { return s.night(week).matchDays[team] }

// SetMatchDay dates a team's half of a match that is made up later or bowled ahead. With
// 0 it has its week's date again.
func (s *Season) SetMatchDay(week int, team TeamID, day Day) error {
	if !s.hasTeam(team) {
		return Refusal{Reason: NoSuchEntry}
	}
	return s.changeWeek(week, func(n *night) {
		if n.matchDays[team] = day; day == 0 {
			delete(n.matchDays, team)
		}
	})
}

func (s *Season) changeWeek(week int, change func(*night)) error {
	err := checkWeek(week)
	if err == nil {
		s.changeNight(week, change)
	}
	return err
}
