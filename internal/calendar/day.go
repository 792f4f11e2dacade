// Package calendar is days and ranges of days, as people and spreadsheets write
// them. It knows no clock and no game.
package calendar

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"tichu-bowl/internal/message"
	"tichu-bowl/internal/text"
)

// Day is a date as the number yyyymmdd, which sorts as dates do. Zero is none.
type Day int32

// DayOf returns the day of a time, in that time's own zone.
func DayOf(t time.Time) Day { return Day(t.Year()*10000 + int(t.Month())*100 + t.Day()) }

func (d Day) time() time.Time {
	return time.Date(int(d/10000), time.Month(d/100%100), int(d%100), 0, 0, 0, 0, time.UTC)
}

// Plus returns the day so many days later.
func (d Day) Plus(days int) Day { return DayOf(d.time().AddDate(0, 0, days)) }

// Since returns how many days have passed from an earlier one.
func (d Day) Since(earlier Day) int {
	return int((d.time().Unix() - earlier.time().Unix()) / (24 * 60 * 60))
}

// String returns the day in ISO form.
func (d Day) String() string { return fmt.Sprintf("%04d-%02d-%02d", d/10000, d/100%100, d%100) }

const firstYear = 1900

// newDay returns 0 for a day that does not exist.
func newDay(year, month, day int) Day {
	if year < 100 {
		year += 1900
		if year < 1970 {
			year += 100
		}
	}
	d := DayOf(time.Date(year, time.Month(month), day, 0, 0, 0, 0, time.UTC))
	if year < firstYear || year > 9999 || month > 12 || day > 31 || int(d) != year*10000+month*100+day {
		return 0
	}
	return d
}

// DateOrder says how to read a date such as 2/6/2024.
type DateOrder string

// The orders. The empty one is "not known".
const (
	MonthFirst DateOrder = "mdy"
	DayFirst   DateOrder = "dmy"
	YearFirst  DateOrder = "ymd"
)

// Orders lists the known ones.
var Orders = []DateOrder{MonthFirst, DayFirst, YearFirst}

// Readings is what a written date means in each order, or 0 where it is no date.
type Readings struct {
	MonthFirst, DayFirst Day
	// YearFirst is only for a year of two digits, as in 24.02.06.
	YearFirst Day
}

// In returns the day in an order.
func (r Readings) In(order DateOrder) Day {
	switch order {
	case DayFirst:
		return r.DayFirst
	case YearFirst:
		return r.YearFirst
	default:
		return r.MonthFirst
	}
}

// ParseDay reads a date that can be read only one way.
func ParseDay(typed string) (Day, error) {
	r := ReadDate(typed)
	days := []Day{r.MonthFirst, r.DayFirst, r.YearFirst}
	days = slices.Compact(slices.DeleteFunc(days, func(d Day) bool { return d == 0 }))
	if len(days) == 1 {
		return days[0], nil
	}
	return 0, message.Err("history.bad-date", text.Excerpt(typed))
}

// Range is the days from From to To, both included. A zero end is open.
type Range struct{ From, To Day }

// Has reports whether a day is in the range.
func (r Range) Has(day Day) bool { return day >= r.From && (r.To == 0 || day <= r.To) }

// Backwards reports whether the range ends before it starts.
func (r Range) Backwards() bool { return r.To != 0 && r.To < r.From }

// Text is String for a day that may be none.
func (d Day) Text() string {
	if d == 0 {
		return ""
	}
	return d.String()
}

// ParseOptional is ParseDay for a date that may be left empty.
func ParseOptional(typed string) (Day, error) {
	if strings.TrimSpace(typed) == "" {
		return 0, nil
	}
	return ParseDay(typed)
}
