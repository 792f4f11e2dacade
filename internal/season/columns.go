package season

import (
	"slices"
	"strings"
	"sync"

	"tichu-bowl/internal/message"
	"tichu-bowl/internal/sheet"
	"tichu-bowl/internal/text"
)

// column is something that a league's sheet may have, named by its usual heading.
type column string

const (
	weekColumn     column = "week"
	dateColumn     column = "date"
	teamColumn     column = "team"
	opponentColumn column = "opponent"
	bowlerColumn   column = "bowler"
	initialsColumn column = "initials"
	averageColumn  column = "average"
)

// headings has the column of each heading, as sheet.Heading writes it.
var headings = sync.OnceValue(func() map[string]column {
	columns := map[string]column{}
	for name, others := range map[column]string{
		weekColumn:     "wk weekno weeknumber night 주 주차 회차",
		dateColumn:     "날짜 일자",
		teamColumn:     "teamname 팀 팀명 팀이름 소속",
		opponentColumn: "opponents opp vs versus against 상대 상대팀",
		bowlerColumn:   "name fullname bowlername player playername 이름 성명 선수 선수명 볼러",
		initialsColumn: "이니셜",
		averageColumn:  "avg ave enteringaverage enteringavg bookaverage bookavg 에버리지 에버 애버리지 평균",
	} {
		for heading := range strings.FieldsSeq(string(name) + " " + others) {
			columns[heading] = name
		}
	}
	return columns
})

// mostRows is far beyond a season's, and stops a wrong file from being read to its end.
const mostRows = 100_000

// layout is where a sheet's columns are.
type layout struct {
	columns map[column]int
	// games has the column of each game, by its number.
	games map[int]int
	// twice is a heading that stands twice.
	twice string
}

func layoutOf(row sheet.Row) layout {
	l := layout{columns: map[column]int{}, games: map[int]int{}}
	for at, cell := range row.Cells {
		if number, isGame := sheet.GameNumber(cell); isGame {
			if _, taken := l.games[number]; taken {
				l.twice = cell
			}
			l.games[number] = at
		}
		if name, known := headings()[sheet.Heading(cell)]; known {
			if _, taken := l.columns[name]; taken {
				l.twice = cell
			}
			l.columns[name] = at
		}
	}
	return l
}

// isOneOf reports whether a cell is one of some words, in any letter case and with any punctuation.
func isOneOf(cell, words string) bool {
	return slices.Contains(strings.Fields(words), sheet.Heading(cell))
}

func (l layout) missing(needed []column) (names []string) {
	for _, name := range needed {
		if _, found := l.columns[name]; !found {
			names = append(names, string(name))
		}
	}
	return names
}

// row is a row under a sheet's headings.
type row struct {
	sheet.Row
	layout
}

func (r row) cell(name column) string {
	if at, found := r.columns[name]; found {
		return r.Cell(at)
	}
	return ""
}

// readRows calls read for each row under the headings, which may have a title above
// them and may be repeated. An error names its row.
func readRows(data []byte, options sheet.Options, needed []column, read func(row) error) error {
	var found *layout
	missing, count := layout{}.missing(needed), 0
	for next, err := range sheet.Rows(data, options) {
		if count++; count > mostRows {
			err = message.Err("season.too-many-rows", mostRows)
		}
		if err != nil {
			return err
		}
		l := layoutOf(next)
		switch lacks := l.missing(needed); {
		case len(lacks) == 0 && l.twice != "":
			err = message.Err("season.heading-twice", text.Excerpt(l.twice))
		case len(lacks) == 0:
			found = &l
		case found != nil:
			err = read(row{next, *found})
		case len(lacks) < len(missing):
			missing = lacks
		}
		if err != nil {
			return sheet.InRow(next.Number, err)
		}
	}
	if found == nil {
		return message.Err("season.no-column", strings.Join(missing, ", "))
	}
	return nil
}
