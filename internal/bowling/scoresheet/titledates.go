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

// dateInTitle returns the date of "2026-01-05", "Week 3: 1/5/2026" and their like.
// Beside any other word it could be the day of printing, and is not taken.
func dateInTitle(cell string) string {
	date := strings.Trim(titleLabel.ReplaceAllString(cell, ""), titlePunctuation)
	if !isDate(date) {
		return ""
	}
	return date
}

// titleDate returns the one date of a row that has no games, and whether the
// row starts a block, with a date that can be read or without.
func titleDate(row spreadsheet.Row) (date string, starts bool) {
	for at, cell := range row.Cells {
		starts = starts || blockStart.MatchString(cell)
		found := dateInTitle(cell)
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
	words := []string{"print", "export", "updat", "creat", "generat", "asof", "start", "next", "출력", "작성", "수정", "기준"}
	heading := spreadsheet.Heading(cell)
	return slices.ContainsFunc(words, func(word string) bool { return strings.Contains(heading, word) })
}

// isBlockTitle is true of a cell that is a date or a week's number.
func isBlockTitle(cell string) bool {
	return dateInTitle(cell) != "" || cell != "" && strings.Trim(titleLabel.ReplaceAllString(cell, ""), titlePunctuation) == ""
}
