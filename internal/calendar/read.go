package calendar

import (
	"cmp"
	"regexp"
	"strconv"
	"strings"
	"time"

	"tichu-bowl/internal/text"
)

// The pieces of the patterns, which match text in lower case.
const (
	half    = `(?:[ap]\.?m\b\.?)`
	zone    = `(?: ?(?:z|utc|gmt|kst|jst|bst|ces?t|[ecmp][sd]t)\b)?(?: ?[+-]\d\d(?::?\d\d)?)?`
	clock   = `\d\d?(?::\d\d){1,2}(?:\.\d+)?(?: ?` + half + `)?` + zone
	hour    = `\b\d\d?(?:\.\d\d)? ?` + half + `|\b\d\d?h(?:\d\d)?\b|\d\d?시(?: ?\d\d?분| ?반)?(?: ?\d\d?초)?`
	weekday = `\b(?:mon|tues?|wed|wednes|thu|thurs?|fri|sat|satur|sun)(?:day)?\b|[월화수목금토일]요일|` +
		`\([월화수목금토일]\)|[ .][월화수목금토일](?: |$)`
	gap       = `[ ,./'-]*`
	dayPart   = `(?<d>\d\d?)(?:st|nd|rd|th|er)?`
	monthName = `(?<m>\p{Latin}{3,10})`
	yearPart  = `(?<y>\d{4}|\d\d)`
	// After a year in full, a time needs no colon to be known for one.
	bareTime = `(?:[ t]\d\d\.?\d\d(?:\.?\d\d)?z?)?`
)

func whole(pattern string) *regexp.Regexp { return regexp.MustCompile(`^` + pattern + `$`) }

var (
	// besideDate is what may stand beside a date: a time of day, and a weekday.
	besideDate = regexp.MustCompile(`(?:\bat |@ ?|오전 ?|오후 ?|저녁 ?|t)?(?:` + clock + `|` + hour + `)(?: ?오[전후])?|` + weekday)
	// serialDate is a spreadsheet's count of days.
	serialDate   = whole(`(\d{5})(?:[.,]\d+)?`)
	threeNumbers = whole(`(\d\d?)([ ./-]+)(\d\d?)([ ./-]+)(?:(\d{4})` + bareTime + `|(\d\d?))`)
	plainDates   = []*regexp.Regexp{
		whole(`(?<y>\d{4})[ ./-]+(?<m>\d\d?)[ ./-]+(?<d>\d\d?)` + bareTime),
		whole(`(?<y>\d{4})(?<m>\d\d)(?<d>\d\d)` + bareTime),
		whole(yearPart + ` ?[년年] ?(?<m>\d\d?) ?[월月] ?(?<d>\d\d?) ?[일日]?`),
		whole(dayPart + `(?: of| de)?` + gap + monthName + `(?: de)?` + gap + yearPart),
		whole(monthName + gap + dayPart + `(?:[ ,./-]+(?<y>\d{4})| ?[,./'-]` + gap + `(?<y>\d\d))`),
		whole(`(?<y>\d{4})` + gap + monthName + gap + dayPart),
	}
)

// ReadDate reads the spellings that people and spreadsheets use. A weekday and a
// time of day may stand beside the date, and nothing else.
func ReadDate(written string) Readings {
	if t, err := time.Parse(time.DateOnly, written); err == nil && t.Year() >= firstYear {
		return Readings{MonthFirst: DayOf(t), DayFirst: DayOf(t)}
	}
	date := strings.Join(strings.Fields(strings.ToLower(text.Clean(written))), " ")
	date = strings.ReplaceAll(date, "–", "-")
	date = strings.Join(strings.Fields(besideDate.ReplaceAllString(date, " ")), " ")
	date = strings.Trim(date, " ,.-/()[]")
	found := threeNumbers.FindStringSubmatch(date)
	if found == nil {
		day := readPlain(date)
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
func readPlain(date string) Day {
	for _, pattern := range plainDates {
		if found := pattern.FindStringSubmatchIndex(date); found != nil {
			part := func(name string) string { return string(pattern.ExpandString(nil, name, date, found)) }
			return newDay(number(part("$y")), cmp.Or(number(part("$m")), monthNumber(part("$m"))), number(part("$d")))
		}
	}
	if found := serialDate.FindStringSubmatch(date); found != nil {
		t := time.Date(1899, time.December, 30+number(found[1]), 0, 0, 0, 0, time.UTC)
		return newDay(t.Year(), int(t.Month()), t.Day())
	}
	return 0
}

func number(digits string) int {
	n, _ := strconv.Atoi(digits) // The patterns let only a few digits through.
	return n
}

// months has each one's name in English, German, French, Spanish, Italian, Portuguese and Dutch.
var months = [...]string{
	"january januar jänner janvier enero gennaio janeiro januari",
	"february februar février febrero febbraio fevereiro februari",
	"march märz maerz mrz mars marzo março maart mrt",
	"april avril abril aprile",
	"may mai mayo maggio maio mei maj",
	"june juni juin junio giugno junho",
	"july juli juillet julio luglio julho",
	"august août agosto augustus augusti",
	"september septembre septiembre settembre setembro",
	"october oktober octobre octubre ottobre outubro",
	"november novembre noviembre novembro",
	"december dezember décembre diciembre dicembre dezembro",
}

// monthNumber reads a month's name, whole or cut short. It returns 0 for any other
// word, and for one that could be two months.
func monthNumber(word string) (number int) {
	for i, names := range months {
		if !strings.Contains(" "+names, " "+word) {
			continue
		} else if number != 0 {
			return 0
		}
		number = i + 1
	}
	return number
}
