package history

import (
	"slices"

	"tichu-bowl/internal/calendar"
	"tichu-bowl/internal/message"
	"tichu-bowl/internal/text"
)

// rowDate is where an entry came from, until the order of day and month is known.
type rowDate struct {
	calendar.Readings
	row     int
	written string
}

func (d rowDate) refuse(why message.Key) error {
	return message.Err("league.row", d.row, message.Err(why, text.Excerpt(d.written)))
}

// findOrder returns the order that the whole column allows.
func findOrder(dates []rowDate, korean bool) (calendar.DateOrder, error) {
	order := calendar.MonthFirst
	decisive := slices.IndexFunc(dates, func(d rowDate) bool { return d.MonthFirst == 0 || d.DayFirst == 0 })
	if decisive >= 0 && dates[decisive].MonthFirst == 0 {
		order = calendar.DayFirst
	}
	if len(dates) > 0 && !slices.ContainsFunc(dates, func(d rowDate) bool { return d.YearFirst == 0 }) {
		// 24.02.06 is how Korea writes 2024-02-06. Elsewhere it is suspect only
		// if the other reading spreads the games over more years.
		if korean {
			return calendar.YearFirst, nil
		}
		if years(dates, calendar.YearFirst) < years(dates, order) {
			return "", dates[0].refuse("league.short-year")
		}
	}
	ambiguous := slices.IndexFunc(dates, func(d rowDate) bool { return d.MonthFirst != d.DayFirst })
	if decisive < 0 && ambiguous >= 0 {
		return "", dates[ambiguous].refuse("league.ambiguous-date")
	}
	return order, nil
}

func years(dates []rowDate, order calendar.DateOrder) int {
	seen := map[calendar.Day]bool{}
	for _, d := range dates {
		seen[d.In(order)/10000] = true
	}
	return len(seen)
}

// assignDates dates the entries, and then numbers the games that have no number.
func (s *sheet) assignDates(entries []Entry, dates []rowDate, order calendar.DateOrder) (err error) {
	if order == "" {
		order, err = findOrder(dates, s.korean)
		if err != nil {
			return err
		}
	}
	type bowlerDay struct {
		day    calendar.Day
		bowler string
	}
	played := map[bowlerDay]int{}
	for i, date := range dates {
		e := &entries[i]
		e.Day = date.In(order)
		switch {
		case e.Day == 0 && date.MonthFirst == date.DayFirst:
			return date.refuse("league.bad-date")
		case e.Day == 0:
			return date.refuse("league.other-order")
		case e.Number == 0:
			played[bowlerDay{e.Day, e.Bowler}]++
			e.Number = played[bowlerDay{e.Day, e.Bowler}]
		}
	}
	return nil
}
