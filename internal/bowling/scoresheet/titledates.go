package scoresheet

import (
	"regexp"
	"slices"
	"strings"

	"tichu-bowl/internal/spreadsheet"
)

var weekWords = []string{"week", "weeks", "주", "주차"}

const weekPattern = `\b(?:week|wk|round|night|session)\.? ?#? ?\d+|제? ?\d+ ?(?:주차|회차|라운드|주|회)`

var (
	// titleLabel is what may stand beside a date that heads a block of games.
	titleLabel = regexp.MustCompile(`(?i)` + weekPattern + `|\bweek of\b|\bdate\b|날짜|일자|일시|경기일|정기전`)
	// blockStart is a sign that a row starts another day's games.
	blockStart = regexp.MustCompile(`(?i)` + weekPattern + `|\d ?[-./월] ?\d|\bdate\b|` +
		`\b(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\.? \d|\d (?:jan|feb|ma[ry]|apr|ju[nl]|aug|sep|oct|nov|dec)`)
)

const titlePunctuation = " :,-–—|·"

// year is that of a sheet's title, which its dates may leave out: "2026", "2026년" or none.
type year string

// yearsInTitle also finds the 26 of 2025-26.
var yearsInTitle = regexp.MustCompile(`(?:^|\D)((?:19|20)\d\d)(?:(년)|( ?[-–/~] ?\d)|\D|$)`)

// yearAbove returns the year of some titles, if they name just one.
func yearAbove(titles []spreadsheet.Row) (y year) {
	for _, row := range titles {
		title := strings.Join(row.Cells, " ")
		if labelsAnotherDate(title) {
			continue
		}
		for _, found := range yearsInTitle.FindAllStringSubmatch(title, -1) {
			if found[3] != "" || y != "" && !strings.HasPrefix(string(y), found[1]) {
				return ""
			}
			y = year(found[1] + found[2])
		}
	}
	return y
}

// complete returns a date with its year, or nothing for what is no date.
func (y year) complete(date string) string {
	number, first := strings.CutSuffix(string(y), "년")
	spellings := []string{date}
	switch {
	case y == "" || isNumber(date):
	case first:
		spellings = append(spellings, number+"년 "+date, number+"/"+date)
	case strings.Contains(date, "."):
		spellings = append(spellings, strings.TrimSuffix(date, ".")+"."+number)
	default:
		spellings = append(spellings, number+"년 "+date, date+"/"+number)
	}
	if at := slices.IndexFunc(spellings, isDate); at >= 0 {
		return spellings[at]
	}
	return ""
}

// dateIn returns the date of "2026-01-05", "Week 3: 1/5/2026" and their like, as it is written.
func (y year) dateIn(cell string) string {
	if !strings.ContainsAny(cell, "0123456789") {
		return ""
	}
	date := strings.Trim(titleLabel.ReplaceAllString(cell, ""), titlePunctuation)
	if y.complete(date) == "" {
		return ""
	}
	return date
}

var smallNumber = regexp.MustCompile(`(?:^|\D)\d\d?(?:\D|$)`)

// dateAmongWords returns the date of "Tuesday Mixed - January 13 2026". Beside another
// number it could be the end of a range, and is not taken.
func dateAmongWords(title string) string {
	const mostWords = 16
	words := strings.Fields(titleLabel.ReplaceAllString(title, ""))
	for length := len(words); length > 0 && len(words) <= mostWords && !labelsAnotherDate(title); length-- {
		for from := range len(words) - length + 1 {
			date := strings.Trim(strings.Join(words[from:from+length], " "), titlePunctuation)
			if rest := slices.Concat(words[:from], words[from+length:]); isDate(date) && !smallNumber.MatchString(strings.Join(rest, " ")) {
				return date
			}
		}
	}
	return ""
}

// titleDate returns the one date of a row that has no games, and whether the
// row starts a block, with a date that can be read or without.
func (y year) titleDate(row spreadsheet.Row) (date string, starts bool) {
	for at, cell := range row.Cells {
		starts = starts || blockStart.MatchString(cell)
		found := y.dateIn(cell)
		if found == "" && starts && strings.Join(row.Cells, "") == cell {
			found = dateAmongWords(cell)
		}
		if found == "" {
			continue
		}
		if date != "" || labelsAnotherDate(row.Cell(at-1)) {
			return "", true
		}
		date = found
	}
	return date, starts || date != ""
}

func labelsAnotherDate(cell string) bool {
	words := []string{
		"print", "export", "updat", "creat", "generat", "asof", "start", "next", "출력", "작성", "수정", "기준",
		"through", "thru", "until", "since", "ending", "begin", "revis", "saved", "부터", "까지", "다음",
	}
	heading := spreadsheet.Heading(cell)
	return slices.ContainsFunc(words, func(word string) bool { return strings.Contains(heading, word) })
}

// isBlockTitle is true of a cell that is a date or a week's number.
func (y year) isBlockTitle(cell string) bool {
	return y.dateIn(cell) != "" || cell != "" && strings.Trim(titleLabel.ReplaceAllString(cell, ""), titlePunctuation) == ""
}
