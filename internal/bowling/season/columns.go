package season

import (
	"slices"
	"strconv"
	"strings"

	"tichu-bowl/internal/alias"
	"tichu-bowl/internal/message"
	"tichu-bowl/internal/spreadsheet"
	"tichu-bowl/internal/text"
)

// column is something that a league's sheet may have, named by its usual heading.
type column string

const (
	weekColumn      column = "week"
	dateColumn      column = "date"
	teamColumn      column = "team"
	teamNameColumn  column = "teamname"
	opponentColumn  column = "opponent"
	bowlerColumn    column = "bowler"
	firstNameColumn column = "firstname"
	lastNameColumn  column = "lastname"
	initialsColumn  column = "initials"
	averageColumn   column = "average"
	absentColumn    column = "absent"
)

// otherHeadings are as spreadsheet.Heading writes them.
var otherHeadings = map[column][]string{
	weekColumn:      {"wk", "weekno", "weeknumber", "night", "주", "주차", "회차"},
	dateColumn:      {"날짜", "일자"},
	teamColumn:      {"팀", "소속"},
	teamNameColumn:  {"팀명", "팀이름"},
	opponentColumn:  {"opponents", "opp", "vs", "versus", "against", "상대", "상대팀"},
	bowlerColumn:    {"name", "fullname", "bowlername", "player", "playername", "이름", "성명", "선수", "선수명", "볼러"},
	firstNameColumn: {"first", "givenname", "forename"},
	lastNameColumn:  {"last", "surname", "familyname"},
	initialsColumn:  {"이니셜"},
	absentColumn:    {"blind", "결석", "불참"},
}

func (c column) heads(heading string) bool {
	if c == averageColumn {
		// Any average in a roster is the entering one, whatever season it names.
		has := func(part string) bool { return strings.Contains(heading, part) }
		return heading == "ave" || slices.ContainsFunc([]string{"average", "avg", "에버", "애버", "평균"}, has)
	}
	return heading == string(c) || slices.Contains(otherHeadings[c], heading)
}

// isOneOf reports whether a cell is one of some words, in any letter case and with any punctuation.
func isOneOf(cell, words string) bool {
	return slices.Contains(strings.Fields(words), spreadsheet.Heading(cell))
}

// kind is the columns that a kind of sheet must have beside a team and a bowler, and those that it may.
type kind struct{ needed, optional []column }

var (
	rosterSheet = kind{optional: []column{initialsColumn, averageColumn}}
	nightsSheet = kind{[]column{weekColumn}, []column{dateColumn, opponentColumn, absentColumn}}
)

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

func (k kind) layoutOf(row spreadsheet.Row) layout {
	l := layout{columns: map[column]int{}}
	wanted := slices.Concat(k.needed, k.optional, []column{teamColumn, teamNameColumn, bowlerColumn, firstNameColumn, lastNameColumn})
	for at, cell := range row.Cells {
		heading := spreadsheet.Heading(cell)
		for _, name := range wanted {
			if !name.heads(heading) {
				continue
			}
			if l.has(name) {
				l.twice = cell
			}
			l.columns[name] = at
		}
	}
	if l.has(teamNameColumn) {
		l.columns[teamColumn] = l.columns[teamNameColumn] // Beside it, "Team" is a number.
	}
	l.findGames(row, spreadsheet.GameNumber)
	if len(l.games) == 0 {
		l.findGames(row, func(cell string) (int, bool) { return len(l.games) + 1, cell == strconv.Itoa(len(l.games)+1) })
	}
	return l
}

func (l *layout) findGames(row spreadsheet.Row, numberOf func(cell string) (int, bool)) {
	l.games = map[int]int{}
	for at, cell := range row.Cells {
		if number, isGame := numberOf(cell); isGame {
			if _, taken := l.games[number]; taken {
				l.twice = cell
			}
			l.games[number] = at
		}
	}
}

func (l layout) has(name column) bool {
	_, found := l.columns[name]
	return found
}

func (k kind) missing(l layout) (names []string) {
	for _, name := range append(slices.Clip(k.needed), teamColumn, bowlerColumn) {
		inTwoParts := name == bowlerColumn && l.has(firstNameColumn) && l.has(lastNameColumn)
		if !l.has(name) && !inTwoParts {
			names = append(names, string(name))
		}
	}
	return names
}

// row is a row under a sheet's headings.
type row struct {
	spreadsheet.Row
	layout
}

func (r row) cell(name column) string {
	if !r.has(name) {
		return ""
	}
	return r.Cell(r.columns[name])
}

func (r row) bowler() string {
	if r.has(bowlerColumn) {
		return alias.Tidy(r.cell(bowlerColumn))
	}
	return alias.Tidy(r.cell(firstNameColumn) + " " + r.cell(lastNameColumn))
}

// readRows calls read for each row under the headings, which may have a title above
// them and may be repeated. An error names its row.
func (k kind) readRows(data []byte, options spreadsheet.Options, read func(row) error) error {
	var found *layout
	missing, count := k.missing(layout{}), 0
	for next, err := range spreadsheet.Rows(data, options) {
		count++
		if count > mostRows {
			err = message.Err("season.too-many-rows", mostRows)
		}
		if err != nil {
			return err
		}
		l := k.layoutOf(next)
		switch lacks := k.missing(l); {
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
			return spreadsheet.InRow(next.Number, err)
		}
	}
	if found == nil {
		return message.Err("season.no-column", strings.Join(missing, ", "))
	}
	return nil
}
