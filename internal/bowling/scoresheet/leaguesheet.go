package scoresheet

import (
	"slices"
	"strconv"
	"strings"

	"tichu-bowl/internal/alias"
	"tichu-bowl/internal/message"
	"tichu-bowl/internal/spreadsheet"
	"tichu-bowl/internal/text"
)

// mostLeagueRows is far beyond a season's, and stops a wrong file from being read to its end.
const mostLeagueRows = 100_000

// LeagueRow is a row of a roster or of a league's nights. A column that is missing gives empty cells.
type LeagueRow struct {
	Number                                                        int
	Week, Date, Team, Opponent, Bowler, Initials, Average, Absent string
	Handicap                                                      string
	// Games has the cell of each game, from the first to the last that has a column.
	Games []string
}

// LeagueSheet is a kind of sheet that a league reads.
type LeagueSheet struct {
	// needed are the usual headings of the columns that it must have.
	needed []string
	// fields are those that it reads. A heading that fits two is the earlier's.
	fields []field
}

// The kinds.
var (
	Roster = LeagueSheet{
		[]string{"team", "bowler"},
		[]field{initialsField, teamField, bowlerField, firstNameField, lastNameField, averageField, handicapField},
	}
	Nights = LeagueSheet{
		[]string{"week", "team", "bowler"},
		[]field{weekField, initialsField, teamField, bowlerField, firstNameField, lastNameField, dateField, opponentField, absentField},
	}
)

// WithoutTeams returns the kind for singles, which needs no team column and ignores any.
func (k LeagueSheet) WithoutTeams() LeagueSheet {
	k.needed = slices.DeleteFunc(slices.Clone(k.needed), func(heading string) bool { return heading == "team" })
	k.fields = slices.DeleteFunc(slices.Clone(k.fields), func(f field) bool { return f == teamField || f == opponentField })
	return k
}

// Read calls read for each row under the headings, which may have a title above
// them and may be repeated. An error names its row.
func (k LeagueSheet) Read(data []byte, options spreadsheet.Options, read func(LeagueRow) error) error {
	var found *columns
	missing, count := k.needed, 0
	for row, err := range spreadsheet.Rows(data, options) {
		if count++; count > mostLeagueRows {
			err = message.Err("season.too-many-rows", mostLeagueRows)
		}
		if err != nil {
			return err
		}
		c := &columns{written: slices.Clone(row.Cells)}
		tie := c.takeLikeliest(row.Cells, k.fieldOf)
		switch lacks := k.missing(c); {
		case len(lacks) == 0:
			if found, tie = c, max(tie, c.findLeagueGames(row)); tie != nowhere {
				err = message.Err("season.heading-twice", text.Excerpt(row.Cells[tie]))
			}
		case found != nil:
			err = read(found.leagueRow(row))
		case len(lacks) < len(missing):
			missing = lacks
		}
		if err != nil {
			return spreadsheet.InRow(row.Number, err)
		}
	}
	if found == nil {
		return message.Err("season.no-column", strings.Join(missing, ", "))
	}
	return nil
}

func (k LeagueSheet) fieldOf(cell string) (f field, rank int, known bool) {
	// Any average in a roster is the entering one, whatever season it names.
	isAverage := func(word string) bool { return strings.Contains(spreadsheet.Heading(cell), word) }
	heading := headingOf(cell)
	for _, f := range k.fields {
		rank := slices.Index(headings[f], heading)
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

func (k LeagueSheet) missing(c *columns) []string {
	return slices.DeleteFunc(slices.Clone(k.needed), func(heading string) bool {
		f, _, _ := k.fieldOf(heading)
		return c.fields[f] != nowhere || f == bowlerField && c.hasBothNames()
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
		c.games[number-1].at = at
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
	for _, game := range c.games {
		read.Games = append(read.Games, row.Cell(game.at))
	}
	return read
}

func (c *columns) headedBy(f field, words ...string) bool {
	return c.fields[f] != nowhere && slices.Contains(words, headingOf(c.written[c.fields[f]]))
}

func (c *columns) hasBothNames() bool {
	return min(c.fields[firstNameField], c.fields[lastNameField]) != nowhere
}
