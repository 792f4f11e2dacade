package scoresheet

import (
	"cmp"
	"strings"

	"tichu-bowl/internal/calendar"
	"tichu-bowl/internal/message"
	"tichu-bowl/internal/spreadsheet"
	"tichu-bowl/internal/text"
)

// rowDate is a date as a row has it.
type rowDate struct {
	calendar.Readings
	row     int
	written string
}

func (d *rowDate) refuse(why message.Key) error {
	return spreadsheet.InRow(d.row, message.Err(why, text.Excerpt(d.written)))
}

// dateColumn gathers what a sheet's dates say of their order.
type dateColumn struct {
	year year
	// latest is the last new date that took its year from the title.
	latest calendar.Day
	// read saves reading again the dates that repeat.
	read map[string]calendar.Readings
	// These are the first of each kind. A decisive one fits only one of the usual orders.
	first, decisive, ambiguous *rowDate
	unfit                      map[calendar.DateOrder]*rowDate
	years                      map[calendar.DateOrder]map[calendar.Day]bool
}

func newDateColumn(y year) *dateColumn {
	c := &dateColumn{
		year:  y,
		read:  map[string]calendar.Readings{},
		unfit: map[calendar.DateOrder]*rowDate{},
		years: map[calendar.DateOrder]map[calendar.Day]bool{},
	}
	for _, order := range calendar.Orders {
		c.years[order] = map[calendar.Day]bool{}
	}
	return c
}

func (c *dateColumn) add(written string, row int) (calendar.Readings, error) {
	if readings, known := c.read[written]; known {
		return readings, nil
	}
	const mostKept = 20_000
	if len(c.read) == mostKept {
		clear(c.read)
	}
	date := &rowDate{calendar.ReadDate(written), row, strings.Clone(written)}
	yearless := date.Readings == calendar.Readings{}
	if yearless {
		date.Readings = calendar.ReadDate(c.year.complete(written))
	}
	if date.Readings == (calendar.Readings{}) {
		return date.Readings, message.Err("history.bad-date", text.Excerpt(written))
	}
	if day := cmp.Or(date.MonthFirst, date.DayFirst); yearless && (date.MonthFirst == date.DayFirst || min(date.MonthFirst, date.DayFirst) == 0) {
		const halfAYear = 183
		if c.latest != 0 && c.latest.Since(day) > halfAYear {
			return date.Readings, message.Err("sheet.which-year", text.Excerpt(written))
		}
		c.latest = day
	}
	c.read[date.written], c.first = date.Readings, cmp.Or(c.first, date)
	if date.MonthFirst != date.DayFirst {
		c.ambiguous = cmp.Or(c.ambiguous, date)
	}
	if date.MonthFirst == 0 || date.DayFirst == 0 {
		c.decisive = cmp.Or(c.decisive, date)
	}
	for _, order := range calendar.Orders {
		c.years[order][date.In(order)/10000] = true
		if date.In(order) == 0 {
			c.unfit[order] = cmp.Or(c.unfit[order], date)
		}
	}
	return date.Readings, nil
}

// findOrder returns the order that the whole column allows.
func (c *dateColumn) findOrder(korean bool) (calendar.DateOrder, error) {
	order := calendar.MonthFirst
	if c.decisive != nil && c.decisive.MonthFirst == 0 {
		order = calendar.DayFirst
	}
	if c.first != nil && c.unfit[calendar.YearFirst] == nil {
		// 24.02.06 is how Korea writes 2024-02-06. Elsewhere it is suspect only
		// if the other reading spreads the games over more years.
		if korean {
			return calendar.YearFirst, nil
		}
		if len(c.years[calendar.YearFirst]) < len(c.years[order]) {
			return "", c.first.refuse("sheet.short-year")
		}
	}
	if c.decisive == nil && c.ambiguous != nil {
		return "", c.ambiguous.refuse("sheet.ambiguous-date")
	}
	return order, nil
}

// check refuses the first date that is none in an order.
func (c *dateColumn) check(order calendar.DateOrder) error {
	switch date := c.unfit[order]; {
	case date == nil:
		return nil
	case date.MonthFirst == date.DayFirst && order != calendar.YearFirst:
		return date.refuse("history.bad-date")
	default:
		return date.refuse("sheet.other-order")
	}
}
