package history

import (
	"slices"

	"tichu-bowl/internal/message"
	"tichu-bowl/internal/text"
)

// rowDate is where an entry came from, until the order of day and month is known.
type rowDate struct {
	readings
	row     int
	written string
}

func (d rowDate) refuse(why message.Key) error {
	return message.Err("league.row", d.row, message.Err(why, text.Excerpt(d.written)))
}

// findOrder returns the order that the whole column allows.
func findOrder(dates []rowDate, korean bool) (DateOrder, error) {
	order := MonthFirst
	decisive := slices.IndexFunc(dates, func(d rowDate) bool { return d.monthFirst == 0 || d.dayFirst == 0 })
	if decisive >= 0 && dates[decisive].monthFirst == 0 {
		order = DayFirst
	}
	if len(dates) > 0 && !slices.ContainsFunc(dates, func(d rowDate) bool { return d.yearFirst == 0 }) {
		// 24.02.06 is how Korea writes 2024-02-06. Elsewhere it is suspect only
		// if the other reading spreads the games over more years.
		if korean {
			return yearFirst, nil
		}
		if years(dates, yearFirst) < years(dates, order) {
			return "", dates[0].refuse("league.short-year")
		}
	}
	ambiguous := slices.IndexFunc(dates, func(d rowDate) bool { return d.monthFirst != d.dayFirst })
	if decisive < 0 && ambiguous >= 0 {
		return "", dates[ambiguous].refuse("league.ambiguous-date")
	}
	return order, nil
}

func years(dates []rowDate, order DateOrder) int {
	seen := map[Day]bool{}
	for _, d := range dates {
		seen[d.in(order)/10000] = true
	}
	return len(seen)
}

// assignDates dates the entries, and then numbers the games that have no number.
func (s *sheet) assignDates(entries []Entry, dates []rowDate, order DateOrder) (err error) {
	if order == "" {
		order, err = findOrder(dates, s.korean)
		if err != nil {
			return err
		}
	}
	type bowlerDay struct {
		day    Day
		bowler string
	}
	played := map[bowlerDay]int{}
	for i, date := range dates {
		e := &entries[i]
		e.Day = date.in(order)
		switch {
		case e.Day == 0 && date.monthFirst == date.dayFirst:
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
