package history

import (
	"slices"

	"tichu-bowl/internal/message"
	"tichu-bowl/internal/text"
)

// dated is where an entry came from, until the order of day and month is known.
type dated struct {
	readings
	row     int
	written string
}

func (d dated) refuse(why message.Key) error {
	return message.Err("league.row", d.row, message.Err(why, text.Excerpt(d.written)))
}

// findOrder returns the order that the whole column allows.
func findOrder(dates []dated, korean bool) (DateOrder, error) {
	order := MonthFirst
	telling := slices.IndexFunc(dates, func(d dated) bool { return d.monthFirst == 0 || d.dayFirst == 0 })
	if telling >= 0 && dates[telling].monthFirst == 0 {
		order = DayFirst
	}
	if len(dates) > 0 && !slices.ContainsFunc(dates, func(d dated) bool { return d.yearFirst == 0 }) {
		// 24.02.06 is how Korea writes 2024-02-06. Elsewhere it is suspect only
		// if the other reading scatters the games over more years.
		if korean {
			return yearFirst, nil
		}
		if years(dates, yearFirst) < years(dates, order) {
			return "", dates[0].refuse("league.short-year")
		}
	}
	if doubtful := slices.IndexFunc(dates, func(d dated) bool { return d.monthFirst != d.dayFirst }); telling < 0 && doubtful >= 0 {
		return "", dates[doubtful].refuse("league.ambiguous-date")
	}
	return order, nil
}

func years(dates []dated, order DateOrder) int {
	seen := map[Day]bool{}
	for _, d := range dates {
		seen[d.in(order)/10000] = true
	}
	return len(seen)
}

// settleDates dates the entries, and then numbers the games that have no number.
func (s *sheet) settleDates(entries []Entry, dates []dated, order DateOrder) (err error) {
	if order == "" {
		if order, err = findOrder(dates, s.korean); err != nil {
			return err
		}
	}
	type outing struct {
		day    Day
		bowler string
	}
	played := map[outing]int{}
	for i, date := range dates {
		e := &entries[i]
		switch e.Day = date.in(order); {
		case e.Day == 0 && date.monthFirst == date.dayFirst:
			return date.refuse("league.bad-date")
		case e.Day == 0:
			return date.refuse("league.other-order")
		case e.Number == 0:
			played[outing{e.Day, e.Bowler}]++
			e.Number = played[outing{e.Day, e.Bowler}]
		}
	}
	return nil
}
