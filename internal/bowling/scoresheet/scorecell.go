package scoresheet

import (
	"slices"
	"strings"
	"unicode"

	"tichu-bowl/bowling"
	"tichu-bowl/internal/message"
	"tichu-bowl/internal/spreadsheet"
	"tichu-bowl/internal/text"
)

// ScoreKind is what a score's cell stands for.
type ScoreKind uint8

// The kinds. A dash and a 0 are Empty too.
const (
	Empty ScoreKind = iota
	Bowled
	Absent
	Vacant
)

// Score is a cell of a game's column.
type Score struct {
	Kind ScoreKind
	// Pins is also the 140 of an absentee's a140.
	Pins int
}

var (
	notBowledWords = []string{"", "x", "na", "dnb", "dnp", "dns", "bye", "none", "null", "nan", "없음", "미참가"}
	absentWords    = []string{"absent", "absentee", "blind", "결석", "불참", "결장", "블라인드"}
	vacantWords    = []string{"vacant", "vacancy", "공석", "결원"}
	// These could be a bowler's initials, so they count only in a score's cell.
	absentMarks = []string{"a", "ab", "abs", "b", "bl", "bld", "결"}
	vacantMarks = []string{"v", "vac"}
)

// ReadScore reads a game's cell.
func ReadScore(cell string) (Score, error) {
	bad := func() (Score, error) { return Score{}, message.Err("history.bad-score", text.Excerpt(cell)) }
	pins, isNumber := spreadsheet.WholeNumber(strings.TrimSuffix(cell, "점"))
	switch {
	case strings.HasPrefix(cell, "="):
		return Score{}, message.Err("sheet.unsaved-formula", text.Excerpt(cell))
	case isNumber && (pins < 0 || pins > bowling.PerfectGame):
		return bad()
	case isNumber && pins > 0:
		return Score{Bowled, pins}, nil
	case isNumber || cell == "":
		return Score{}, nil
	}
	word := strings.TrimFunc(spreadsheet.Heading(cell), unicode.IsDigit)
	digits := strings.TrimFunc(cell, func(r rune) bool { return !unicode.IsDigit(r) })
	pins, isNumber = spreadsheet.WholeNumber(digits)
	switch {
	case strings.ContainsAny(cell, "#=?"), digits != "" && (!isNumber || pins > bowling.PerfectGame):
	case slices.Contains(absentWords, word) || slices.Contains(absentMarks, word):
		return Score{Absent, pins}, nil
	case slices.Contains(vacantWords, word) || slices.Contains(vacantMarks, word):
		return Score{Vacant, pins}, nil
	case digits == "" && slices.Contains(notBowledWords, word):
		return Score{}, nil
	}
	return bad()
}
