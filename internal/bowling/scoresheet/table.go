package scoresheet

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"tichu-bowl/internal/alias"
	"tichu-bowl/internal/calendar"
	"tichu-bowl/internal/message"
	"tichu-bowl/internal/spreadsheet"
)

// table is a sheet being read. It tells games from the titles, headings and
// totals between them.
type table struct {
	*Reading
	options Options
	order   calendar.DateOrder
	dates   *dateColumn
	top     *top
	// columns is nil above the first headings.
	first, columns *columns
	// begun is set once a game's row has been met under these headings.
	begun bool
	// above is the last row that held no score.
	above spreadsheet.Row
	// title is the date that heads this block, and usedTitle the first with a game under it.
	title, usedTitle string
	filler           filler
	sums             columnSums
	scores           []Score
	kinds            nameKinds
	// summed counts the scores that are the sum of the cells beside them.
	summed               int
	usedBowler, usedDate bool
}

func (t *table) take(row spreadsheet.Row) error {
	c := t.columns
	hasScores := c != nil && c.hasNumber(row)
	switch {
	case row.Number == t.first.row:
		t.start(t.first, row)
	case c == nil:
		t.takeTitle(row)
	case (!hasScores || c.bareNumbers(row)) && t.startsTable(row):
	case hasScores || c.hasText(row):
		return spreadsheet.InRow(row.Number, t.takeScores(row))
	default:
		t.takeTitle(row)
	}
	t.above = spreadsheet.Row{Number: row.Number, Cells: append(t.above.Cells[:0], row.Cells...)}
	return nil
}

func (t *table) start(c *columns, row spreadsheet.Row) {
	t.columns, t.begun, t.sums.rows = c, false, 0
	// Some sheets write a block's date in the corner of its headings.
	if date, _ := c.year.titleDate(row); date != "" {
		t.title = date
	}
}

// startsTable takes up a row of headings, which may be those of a table without games.
func (t *table) startsTable(row spreadsheet.Row) bool {
	c := t.columns
	if t.first.repeatedBy(row) {
		t.start(t.first, row)
		return true
	}
	if !slices.ContainsFunc(row.Cells, isHeading) {
		return false
	}
	found := findColumns(row, t.above, t.options.Score, c.year)
	if len(found.games) > 0 && (t.first.stated || t.first.sideBySide) && !found.doubted {
		return false // Its games are not where the layout has them.
	}
	if found.known < 2 || !found.hasBowler() && found.fields[teamField] == nowhere && len(found.games) == 0 {
		return false
	}
	if len(found.games) > 0 && !found.hasBowler() && c.hasBowler() && found.fields[teamField] == nowhere {
		// A team's name may stand where the heading of the names did.
		if !slices.Equal(found.games, c.games) {
			return false
		}
		found.fields, found.written = c.fields, c.written
	}
	if len(found.games) == 0 && !found.hasBowler() && found.known < 3 {
		return false // "Team, Total" labels a row that is still to be filled in.
	}
	if found.doubted || !found.hasBowler() && t.first.namesBowlers() {
		found.games = nil
	}
	t.start(found, row)
	return true
}

// repeatedBy reports whether a row has the same headings again, where they are not guessed row by row.
func (c *columns) repeatedBy(row spreadsheet.Row) bool {
	if c.row == 0 || !c.stated && !c.sideBySide || len(c.datesAbove) > 0 {
		return false
	}
	for at := min(1, max(0, c.games[0].at)); at < max(len(row.Cells), len(c.written)); at++ {
		if row.Cell(at) != (spreadsheet.Row{Cells: c.written}).Cell(at) {
			return false
		}
	}
	return true
}

// isHeading saves reading every empty row of a long sheet as headings.
func isHeading(cell string) bool {
	_, isGame := gameInHeading(cell)
	return isGame || cell == "1" || headsField(cell)
}

// hasNumber reports whether a row has a number where a score belongs, or a ball.
func (c *columns) hasNumber(row spreadsheet.Row) bool {
	for _, game := range c.games {
		if _, isNumber := spreadsheet.WholeNumber(row.Cell(game.at)); isNumber {
			return true
		}
	}
	_, isNumber := spreadsheet.WholeNumber(row.Cell(c.balls[0][0]))
	return isNumber || strings.ContainsAny(c.cell(row, framesField), "0123456789X")
}

// bareNumbers reports whether a row's scores are 1, 2, 3 and so on, as headings may be.
func (c *columns) bareNumbers(row spreadsheet.Row) bool {
	return len(c.games) > 0 && row.Cell(c.games[0].at) == "1" && row.Cell(c.games[0].at+1) == "2"
}

// hasText reports whether a row has something where a score belongs, and is no lone title.
func (c *columns) hasText(row spreadsheet.Row) bool {
	filled := func(g gameColumn) bool { return row.Cell(g.at) != "" }
	inBalls := slices.ContainsFunc(c.balls[:], func(balls [3]int) bool { return row.Cell(balls[0]) != "" })
	if !slices.ContainsFunc(c.games, filled) && c.cell(row, framesField) == "" && !inBalls {
		return false
	}
	if c.fields[dateField] == nowhere && slices.ContainsFunc(row.Cells, c.year.isBlockTitle) {
		return false
	}
	return c.name(row) != "" || c.cell(row, dateField) != "" || c.cell(row, numberField) != "" || !c.hasBowler()
}

func (c *columns) name(row spreadsheet.Row) string {
	name := c.cell(row, bowlerField)
	if c.fields[bowlerField] == nowhere {
		name = c.cell(row, firstNameField) + " " + c.cell(row, lastNameField)
	}
	return alias.Tidy(name)
}

// takeTitle takes a row without scores for the date or the name of the rows under it.
func (t *table) takeTitle(row spreadsheet.Row) {
	c := t.columns
	date, starts := t.first.year.titleDate(row)
	if starts {
		t.title = date
	}
	if c == nil {
		return
	}
	if len(c.games) == 0 {
		t.remarks[otherTableRemark].add(row.Number)
		return
	}
	written := place{date: c.cell(row, dateField), bowler: c.name(row)}
	if KindOfName(written.date) != Person {
		written.date = ""
	}
	if starts && c.fields[dateField] != nowhere && c.year.complete(written.date) == "" {
		t.filler.last.date = date
	} else if written.date != "" {
		t.filler.last.date = written.date
	}
	if written.bowler != "" {
		t.filler.last.bowler, t.filler.last.number = written.bowler, 0
	}
	if blockStart.MatchString(written.bowler) {
		t.filler.last.bowler = ""
	}
	if !starts || written.bowler != "" && !blockStart.MatchString(written.bowler) {
		t.remarks[emptyRemark].add(row.Number)
	}
	t.filler.lastRow, t.filler.lastNamed = row.Number, false
}

// finish refuses what only the whole sheet shows.
func (t *table) finish() error {
	if t.summed > 0 && 2*t.summed > t.Games.Len() {
		return unclear("sheet.summed", t.first.title(max(0, t.first.games[0].at)))
	}
	if t.Games.Len() == 0 {
		return unclear("sheet.no-games")
	}
	if c := t.first; t.options.Bowler != "" && !c.stated && c.games[0].person != "" {
		return unclear("sheet.maybe-person", c.title(c.games[0].at)) // --bowler speaks against the guess.
	}
	if t.options.Bowler != "" && !t.usedBowler {
		t.unused = append(t.unused, "--bowler")
	}
	if t.options.Date != "" && !t.usedDate {
		t.unused = append(t.unused, "--date")
	}
	return t.filler.check()
}

// missing names the flags for what a table has no column for.
func (t *table) missing() error {
	c := t.columns
	noBowler := !c.namesBowlers() && t.options.Bowler == ""
	noDate := c.fields[dateField] == nowhere && cmp.Or(c.games[0].date, t.title, t.options.Date) == ""
	if noBowler || noDate {
		if err := t.top.unheaded(c, noBowler, noDate); err != nil {
			return err
		}
	}
	switch {
	case noBowler && noDate:
		return message.Err("sheet.no-bowler-or-date-column")
	case noBowler:
		return message.Err("sheet.no-bowler-column")
	case noDate && t.usedTitle != "":
		return message.Err("sheet.no-block-date")
	case noDate:
		return message.Err("sheet.no-date-column")
	}
	return nil
}

// unheaded refuses a sheet that seems to have its names or dates after all, where
// --bowler or --date would make them all one.
func (t *top) unheaded(c *columns, noBowler, noDate bool) error {
	rows, given := slices.DeleteFunc(t.under(c.row), func(row spreadsheet.Row) bool { return !c.hasNumber(row) }), c.roles(Games, t.width)
	nameless := func(g gameColumn) bool {
		return g.at == nowhere || isHeading(c.title(g.at)) || numbered.MatchString(" "+c.title(g.at))
	}
	if noBowler && len(c.games) > 1 && !slices.ContainsFunc(c.games, nameless) {
		return unclear("sheet.maybe-person", c.title(c.games[0].at))
	}
	for at, role := range given {
		if role != "" || at == c.fields[statusField] {
			continue
		}
		words := map[string]bool{}
		for _, row := range rows {
			if cell := row.Cell(at); noDate && c.year.dateIn(cell) != "" && !labelsAnotherDate(c.title(at)) {
				return unclear("sheet.maybe-dates", c.title(at))
			} else if strings.ContainsFunc(cell, unicode.IsLetter) && KindOfName(cell) == Person && !isDate(cell) {
				words[cell] = true
			}
		}
		mayBeNames := len(words) > 1 && !isBeside(c.title(at)) || headsNames(numbered.ReplaceAllString(c.title(at), ""))
		if noBowler && mayBeNames && !c.stated {
			return unclear("sheet.maybe-names", c.title(at))
		}
	}
	return nil
}
