// Package calendar is days and ranges of days, as people and spreadsheets write
// them. It knows no clock and no game.
package calendar

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"

	"tichu-bowl/internal/message"
	"tichu-bowl/internal/text"
)

// Day is a date as the number yyyymmdd, which sorts as dates do. Zero is none.
type Day int32

// DayOf returns the day of a time, in that time's own zone.
func DayOf(t time.Time) Day { return Day(t.Year()*10000 + int(t.Month())*100 + t.Day()) }

// String returns the day in ISO form.
func (d Day) String() string { return fmt.Sprintf("%04d-%02d-%02d", d/10000, d/100%100, d%100) }

// newDay returns 0 for a day that does not exist.
func newDay(year, month, day int) Day {
	if year < 100 {
		year += 1900
		if year < 1970 {
			year += 100
		}
	}
	d := DayOf(time.Date(year, time.Month(month), day, 0, 0, 0, 0, time.UTC))
	if year < 1900 || year > 9999 || month > 12 || day > 31 || int(d) != year*10000+month*100+day {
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
	return 0, message.Err("league.bad-date", text.Excerpt(typed))
}

// timeOfDay is a clock's time, or the fraction after a spreadsheet's count of days.
var timeOfDay = regexp.MustCompile(`\d\d?:\d\d(?::\d\d(?:\.\d+)?)?(?: ?[+-]\d\d:?\d\d)?|^(\d{5})[.,]\d+$`)

// ReadDate reads the spellings that people and spreadsheets use. It passes over
// a weekday and a time.
func ReadDate(written string) Readings {
	numbers, month := dateParts(timeOfDay.ReplaceAllString(strings.ToLower(text.Clean(written)), "$1 "))
	both := func(d Day) Readings { return Readings{MonthFirst: d, DayFirst: d} }
	n := make([]int, len(numbers))
	for i, digits := range numbers {
		n[i], _ = strconv.Atoi(digits)
		if len(digits) > 8 {
			return Readings{}
		}
	}
	switch {
	case month != 0 && len(n) >= 2 && len(numbers[0]) == 4:
		return both(newDay(n[0], month, n[1]))
	case month != 0 && len(n) >= 2:
		return both(newDay(n[1], month, n[0]))
	case month != 0 || len(n) == 0:
	case len(numbers[0]) == 8:
		return both(newDay(n[0]/10000, n[0]/100%100, n[0]%100))
	case len(numbers[0]) == 5 && len(n) == 1:
		// A spreadsheet's own count of days.
		t := time.Date(1899, time.December, 30+n[0], 0, 0, 0, 0, time.UTC)
		return both(newDay(t.Year(), int(t.Month()), t.Day()))
	case len(n) >= 3 && (len(numbers[0]) == 4 || strings.Contains(written, "년")):
		return both(newDay(n[0], n[1], n[2]))
	case len(n) >= 3:
		var r Readings
		if len(numbers[2]) > 1 {
			r.MonthFirst, r.DayFirst = newDay(n[2], n[0], n[1]), newDay(n[2], n[1], n[0])
		}
		if len(numbers[0]) == 2 {
			r.YearFirst = newDay(n[0], n[1], n[2])
		}
		return r
	}
	return Readings{}
}

func dateParts(written string) (numbers []string, month int) {
	months := []string{"jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"}
	for _, word := range strings.FieldsFunc(written, func(r rune) bool { return !unicode.IsLetter(r) }) {
		month = max(month, 1+slices.IndexFunc(months, func(name string) bool { return strings.HasPrefix(word, name) }))
	}
	return strings.FieldsFunc(written, func(r rune) bool { return r < '0' || r > '9' }), month
}

// Range is the days from From to To, both included. A zero end is open.
type Range struct{ From, To Day }

// Has reports whether a day is in the range.
func (r Range) Has(day Day) bool { return day >= r.From && (r.To == 0 || day <= r.To) }

// Backwards reports whether the range ends before it starts.
func (r Range) Backwards() bool { return r.To != 0 && r.To < r.From }
