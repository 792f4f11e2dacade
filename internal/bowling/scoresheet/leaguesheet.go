package scoresheet

import (
	"slices"
	"strconv"
	"strings"

	"tichu-bowl/internal/alias"
	"tichu-bowl/internal/message"
	"tichu-bowl/internal/spreadsheet"
)

// mostLeagueRows is far beyond a season's, and stops a wrong file from being read to its end.
const mostLeagueRows = 100_000

// LeagueRow is a row of a roster or of a league's nights. A column that is missing gives empty cells.
type LeagueRow struct {
	Number                                                        int
	Week, Date, Team, Opponent, Bowler, Initials, Average, Absent string
	Handicap                                                      string
	// IsBowler is set if the layout says so.
	IsBowler bool
	// Games has the cell of each game, from the first to the last that has a column.
	Games []string
}

// A league's kinds.
var (
	Roster = Kind{
		"roster", []Role{bowlerRole, "team", "average", "handicap", "initials", "first-name", "last-name"},
		[]string{"team", "bowler"},
		[]field{initialsField, teamField, bowlerField, firstNameField, lastNameField, averageField, handicapField},
	}
	Nights = Kind{
		"nights", []Role{bowlerRole, "week", "team", gameRole, "date", "opponent", "number", "first-name", "last-name", "absent"},
		[]string{"week", "team", "bowler"},
		[]field{weekField, initialsField, teamField, bowlerField, firstNameField, lastNameField, dateField, opponentField, absentField},
	}
)

// WithoutTeams returns the kind for singles, which needs no team column and ignores any.
func (k Kind) WithoutTeams() Kind {
	k.needed = slices.DeleteFunc(slices.Clone(k.needed), func(heading string) bool { return heading == "team" })
	k.fields = slices.DeleteFunc(slices.Clone(k.fields), func(f field) bool { return f == teamField || f == opponentField })
	return k
}

// Read calls read for each row under the headings, which may have a title above
// them and may be repeated. An error names its row.
func (k Kind) Read(data []byte, source Source, read func(LeagueRow) error) error {
	t, err := onlySheet(data, source)
	r := leagueReader{kind: k, layout: source.Layout, missing: k.needed, places: map[[4]string]int{}}
	if err == nil && source.Columns != nil {
		r.columns, err = k.statedForLeague(t, source.Layout)
	}
	if err != nil {
		return err
	}
	count := 0
	for row, err := range t.all() {
		if count++; count > mostLeagueRows {
			err = message.Err("season.too-many-rows", mostLeagueRows)
		}
		if err == nil {
			err = spreadsheet.InRow(row.Number, r.take(row))
		}
		if err != nil {
			return err
		}
	}
	if r.columns == nil {
		return unclear("season.no-column", strings.Join(r.missing, ", ")+".")
	}
	for _, row := range r.rows {
		if err := read(row); err != nil {
			return spreadsheet.InRow(row.Number, err)
		}
	}
	return nil
}

// onlySheet returns the one sheet of a file that has rows.
func onlySheet(data []byte, source Source) (*top, error) {
	book, err := spreadsheet.Open(data, source.Options)
	if err != nil {
		return nil, err
	}
	var found *top
	var filled []*spreadsheet.Sheet
	for _, s := range book.Sheets {
		if t := readTop(s, source.Sideways); len(t.rows) > 0 || t.err != nil {
			found, filled = t, append(filled, s)
		}
	}
	switch {
	case len(filled) > 1:
		return nil, message.Err("sheet.several-filled", spreadsheet.Names(filled))
	case found == nil:
		return nil, message.Err("sheet.empty")
	}
	return found, found.err
}

func (k Kind) statedForLeague(t *top, l Layout) (*columns, error) {
	c, err := k.stated(t, l)
	if err != nil {
		return nil, err
	}
	if !slices.Contains(k.fields, teamField) {
		c.fields[teamField], c.fields[opponentField] = nowhere, nowhere
	}
	if lacks := k.missing(c); len(lacks) > 0 {
		return nil, unclear("sheet.needs-role", Role(lacks[0]).Label())
	}
	return c, nil
}

// leagueColumns reads a row as headings. It also returns a column that is the second of its kind, or nowhere.
func (k Kind) leagueColumns(row spreadsheet.Row) (c *columns, twice int) {
	c = &columns{written: slices.Clone(row.Cells), row: row.Number}
	c.findBalls(nil)
	twice = c.takeLikeliest(row.Cells, k.fieldOf)
	if slices.Contains(k.Roles, gameRole) {
		twice = max(twice, c.findLeagueGames(row))
	}
	return c, twice
}

func (k Kind) fieldOf(cell string) (f field, rank int, known bool) {
	// Any average in a roster is the entering one, whatever season it names.
	isAverage := func(word string) bool { return strings.Contains(spreadsheet.Heading(cell), word) }
	heading := headingOf(cell)
	for _, f := range k.fields {
		rank := rankIn(f, heading)
		if f == averageField && (rank >= 0 || slices.ContainsFunc([]string{"average", "avg", "에버", "애버", "평균"}, isAverage)) {
			return f, 0, true
		} else if f == handicapField && headsOwnHandicap(heading) {
			return f, 0, true
		} else if rank >= 0 {
			return f, rank, true
		}
	}
	return 0, 0, false
}

// headsOwnHandicap tells a bowler's handicap from a score that has it: HDCP, but not HDCP Series.
func headsOwnHandicap(heading string) bool {
	for _, word := range []string{"current", "fixed", "고정", "개인", "기본"} {
		heading = strings.TrimPrefix(heading, word)
	}
	return slices.Contains([]string{"handicap", "hdcp", "hdcap", "hcp", "hcap", "hc", "hd", "hdc", "hdp", "핸디", "핸디캡", "핸디점수"}, heading)
}

func (k Kind) missing(c *columns) []string {
	return slices.DeleteFunc(slices.Clone(k.needed), func(heading string) bool {
		f, _, _ := k.fieldOf(heading)
		return c.fields[f] != nowhere || f == bowlerField && (c.hasBothNames() || c.sideBySide) ||
			f == weekField && c.fields[dateField] != nowhere
	})
}

// findLeagueGames lists the columns by game: those headed as games, or else by 1, 2, 3.
// It returns the second column of any game, or nowhere.
func (c *columns) findLeagueGames(row spreadsheet.Row) (twice int) {
	twice = nowhere
	var bare []gameColumn
	for at, cell := range row.Cells {
		if cell == strconv.Itoa(len(bare)+1) {
			bare = append(bare, gameColumn{at: at})
		}
		number, isGame := gameInHeading(cell)
		if !isGame {
			continue
		}
		for len(c.games) < number {
			c.games = append(c.games, gameColumn{at: nowhere})
		}
		if c.games[number-1].at != nowhere {
			twice = at
		}
		c.games[number-1] = gameColumn{at: at, number: number}
	}
	if c.games == nil {
		c.games = bare
	}
	return twice
}

func (c *columns) leagueRow(row spreadsheet.Row) LeagueRow {
	cell := func(f field) string { return c.cell(row, f) }
	read := LeagueRow{
		Number: row.Number, Week: cell(weekField), Date: cell(dateField), Team: cell(teamField), Opponent: cell(opponentField),
		Bowler: c.name(row), Initials: cell(initialsField), Average: cell(averageField), Absent: cell(absentField),
		Handicap: cell(handicapField),
	}
	// These headings may also stand over a weekday, a yes, or a member's number.
	if c.headedBy(dateField, "day", "played") && !isDate(read.Date) {
		read.Date = ""
	}
	if c.headedBy(bowlerField, "member", "회원", "닉네임") && c.hasBothNames() {
		read.Bowler = alias.Tidy(cell(firstNameField) + " " + cell(lastNameField))
	}
	return read
}

func (c *columns) headedBy(f field, words ...string) bool {
	return !c.stated && c.fields[f] != nowhere && slices.Contains(words, headingOf(c.written[c.fields[f]]))
}

func (c *columns) hasBothNames() bool {
	return min(c.fields[firstNameField], c.fields[lastNameField]) != nowhere
}
