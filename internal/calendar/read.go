package calendar

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"tichu-bowl/internal/text"
)

// datePatterns match text in lower case. All but beside match the whole of a date.
type datePatterns struct {
	// beside is what may stand beside a date: a time of day, and a weekday.
	beside *regexp.Regexp
	// serial is a spreadsheet's count of days.
	serial, compact, yearFirst, korean, numbers *regexp.Regexp
	// These have the month's name.
	dayMonth, monthDay, yearMonth *regexp.Regexp
}

// patterns are compiled on first use, to keep them out of the program's start.
var patterns = sync.OnceValue(func() datePatterns {
	const (
		half    = `(?:[ap]\.?m\b\.?)`
		zone    = `(?: ?(?:z|utc|gmt|kst|jst|bst|ces?t|[ecmp][sd]t)\b)?(?: ?[+-]\d\d(?::?\d\d)?)?`
		clock   = `\d\d?(?::\d\d){1,2}(?:\.\d+)?(?: ?` + half + `)?` + zone
		hour    = `\b\d\d?(?:\.\d\d)? ?` + half + `|\b\d\d?h(?:\d\d)?\b|\d\d?시(?: ?\d\d?분| ?반)?(?: ?\d\d?초)?`
		weekday = `\b(?:mon|tues?|wed|wednes|thu|thurs?|fri|sat|satur|sun)(?:day)?\b|[월화수목금토일]요일|` +
			`\([월화수목금토일]\)|[ .][월화수목금토일](?: |$)`
		gap   = `[ ,./'-]*`
		day   = `(\d\d?)(?:st|nd|rd|th)?`
		month = `([a-z]{3,9})`
		year  = `(\d{4}|\d\d)`
		// After a year in full, a time needs no colon to be known for one.
		bareTime = `(?:[ t]\d\d\.?\d\d(?:\.?\d\d)?z?)?`
	)
	whole := func(pattern string) *regexp.Regexp { return regexp.MustCompile(`^` + pattern + `$`) }
	return datePatterns{
		beside: regexp.MustCompile(
			`(?:\bat |@ ?|오전 ?|오후 ?|저녁 ?|t)?(?:` + clock + `|` + hour + `)(?: ?오[전후])?|` + weekday),
		serial:    whole(`(\d{5})(?:[.,]\d+)?`),
		compact:   whole(`(\d{4})(\d\d)(\d\d)` + bareTime),
		yearFirst: whole(`(\d{4})[ ./-]+(\d\d?)[ ./-]+(\d\d?)` + bareTime),
		korean:    whole(year + ` ?[년年] ?(\d\d?) ?[월月] ?(\d\d?) ?[일日]?`),
		numbers:   whole(`(\d\d?)([ ./-]+)(\d\d?)([ ./-]+)(?:(\d{4})` + bareTime + `|(\d\d?))`),
		dayMonth:  whole(day + `(?: of)?` + gap + month + gap + year),
		monthDay:  whole(month + gap + day + `(?:[ ,./-]+(\d{4})| ?[,./'-]` + gap + `(\d\d))`),
		yearMonth: whole(`(\d{4})` + gap + month + gap + day),
	}
})

// ReadDate reads the spellings that people and spreadsheets use. A weekday and a
// time of day may stand beside the date, and nothing else.
func ReadDate(written string) Readings {
	if t, err := time.Parse(time.DateOnly, written); err == nil && t.Year() >= firstYear {
		return Readings{MonthFirst: DayOf(t), DayFirst: DayOf(t)}
	}
	p := patterns()
	date := strings.Join(strings.Fields(strings.ToLower(text.Clean(written))), " ")
	date = strings.ReplaceAll(date, "–", "-")
	date = strings.Join(strings.Fields(p.beside.ReplaceAllString(date, " ")), " ")
	date = strings.Trim(date, " ,.-/()[]")
	found := p.numbers.FindStringSubmatch(date)
	if found == nil {
		day := p.readPlain(date)
		return Readings{MonthFirst: day, DayFirst: day}
	}
	// In "2/16 19" the last number is an hour.
	if strings.TrimSpace(found[2]) != strings.TrimSpace(found[4]) {
		return Readings{}
	}
	var r Readings
	first, second, third := found[1], found[3], found[5]+found[6]
	if len(third) > 1 {
		r.MonthFirst = newDay(number(third), number(first), number(second))
		r.DayFirst = newDay(number(third), number(second), number(first))
	}
	if len(first) == 2 {
		r.YearFirst = newDay(number(first), number(second), number(third))
	}
	return r
}

// readPlain reads the spellings that leave no doubt of the order.
func (p datePatterns) readPlain(date string) Day {
	for _, pattern := range []*regexp.Regexp{p.yearFirst, p.compact, p.korean} {
		if found := pattern.FindStringSubmatch(date); found != nil {
			return newDay(number(found[1]), number(found[2]), number(found[3]))
		}
	}
	if found := p.serial.FindStringSubmatch(date); found != nil {
		t := time.Date(1899, time.December, 30+number(found[1]), 0, 0, 0, 0, time.UTC)
		return newDay(t.Year(), int(t.Month()), t.Day())
	}
	if found := p.dayMonth.FindStringSubmatch(date); found != nil {
		return newDay(number(found[3]), monthNumber(found[2]), number(found[1]))
	}
	if found := p.monthDay.FindStringSubmatch(date); found != nil {
		return newDay(number(found[3]+found[4]), monthNumber(found[1]), number(found[2]))
	}
	if found := p.yearMonth.FindStringSubmatch(date); found != nil {
		return newDay(number(found[1]), monthNumber(found[2]), number(found[3]))
	}
	return 0
}

func number(digits string) int {
	n, _ := strconv.Atoi(digits) // The patterns let only a few digits through.
	return n
}

// monthNumber reads a month's name, whole or cut short, and returns 0 for any other word.
func monthNumber(word string) int {
	months := []string{
		"january", "february", "march", "april", "may", "june",
		"july", "august", "september", "october", "november", "december",
	}
	return 1 + slices.IndexFunc(months, func(name string) bool { return strings.HasPrefix(name, word) })
}
