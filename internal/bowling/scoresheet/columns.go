package scoresheet

import (
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"tichu-bowl/bowling"
	"tichu-bowl/internal/calendar"
	"tichu-bowl/internal/spreadsheet"
)

const nowhere = -1

// gameColumn is a column of scores.
type gameColumn struct {
	at int
	// number and date are set where the headings give them.
	number int
	date   string
	// Where bowlers stand side by side, owner counts from 1 among the columns of names, or else person is the name.
	owner  int
	person string
}

// columns says where a table keeps each thing, or nowhere. It drives the reading,
// whether it was guessed or stated.
type columns struct {
	// written is the headings, and row where they stand.
	written []string
	row     int
	fields  [fieldCount]int
	games   []gameColumn
	// sideBySide is set if a row has the games of several bowlers, and names has their columns.
	sideBySide bool
	names      []int
	// datesAbove has the date that is merged over a column, where there are several.
	datesAbove map[int]string
	// misdated are the columns that seem to be a day's, beside others with a date that can be read.
	misdated []int
	year     year
	stated   bool
	// namedAs has each column's place in the layout that states it.
	namedAs map[int]int
	// balls has a column for each ball of each frame.
	balls    [bowling.GameFrames][3]int
	hasBalls bool
	// known counts the headings that mean something.
	known int
	// problem is why the table's games cannot be read.
	problem error
	// doubted is set if that is because its scores may be sums.
	doubted bool
}

// findColumns reads a row as headings, with the help of the row above it. The
// heading of the scores may be named.
func findColumns(row, above spreadsheet.Row, named string, y year) *columns {
	c := &columns{written: slices.Clone(row.Cells), row: row.Number, year: y}
	if above.Number == row.Number-1 {
		c.inherit(above, headsField)
	} else {
		above = spreadsheet.Row{}
	}
	names := make([]string, len(c.written))
	for at, cell := range c.written {
		names[at] = headingOf(cell)
	}
	c.findBalls(names)
	c.findGames(above)
	for _, game := range c.games {
		names[game.at] = ""
	}
	c.findFields(names)
	if at := slices.IndexFunc(c.written, func(cell string) bool { return sameHeading(cell, named) }); at >= 0 {
		c.games, c.known = []gameColumn{{at: at}}, c.known+1
	} else if len(c.games) == 0 {
		c.chooseScore(names)
	}
	return c
}

// inherit takes the headings that are merged down from the row above.
func (c *columns) inherit(above spreadsheet.Row, isMerged func(cell string) bool) {
	for at, cell := range above.Cells {
		known := isMerged(cell)
		if known && at >= len(c.written) {
			c.written = append(c.written, make([]string, at+1-len(c.written))...)
		}
		if known && c.written[at] == "" {
			c.written[at] = cell
		}
	}
}

// takeLikeliest gives each field the column whose heading ranks first among its own.
// It returns a column that is as likely as another, or nowhere.
func (c *columns) takeLikeliest(cells []string, fieldOf func(string) (field, int, bool)) (tie int) {
	var ranks [fieldCount]int
	for f := range c.fields {
		c.fields[f] = nowhere
	}
	tie = nowhere
	for at, cell := range cells {
		switch f, rank, known := fieldOf(cell); {
		case !known:
		case c.fields[f] == nowhere:
			c.fields[f], ranks[f], c.known = at, rank, c.known+1
		case rank < ranks[f]:
			c.fields[f], ranks[f] = at, rank
		case rank == ranks[f]:
			tie = at
		}
	}
	return tie
}

func (c *columns) findFields(names []string) {
	c.takeLikeliest(names, fieldOf)
	first, last := c.fields[firstNameField], c.fields[lastNameField]
	if at := max(first, last); min(first, last) == nowhere && at != nowhere && (names[at] == "first" || names[at] == "last") {
		c.fields[firstNameField], c.fields[lastNameField] = nowhere, nowhere // Alone, it may be a game.
	}
	c.refuseTwice(names, dateField, bowlerField, numberField, framesField, scoringField, leavesField, matchField)
}

func (c *columns) refuseTwice(names []string, fields ...field) {
	for _, f := range fields {
		if at := c.fields[f]; at != nowhere && slices.Contains(names[at+1:], names[at]) {
			c.problem = unclear("sheet.column-twice", c.title(at))
		}
	}
}

// findGames finds a column for each game, or for each date.
func (c *columns) findGames(above spreadsheet.Row) {
	// group is the heading above, which may be merged over several columns.
	group, previous := "", 0
	var dated []gameColumn
	c.datesAbove = map[int]string{}
	for at, cell := range c.written {
		group = cmp.Or(above.Cell(at), group)
		if cell != "" && cell == group || heads(cell, dateField, bowlerField, lastNameField) {
			group = ""
		}
		previous = c.gameNumber(at, previous, group)
		if date := c.year.dateIn(group); date != "" {
			c.datesAbove[at] = date
		}
		if date := c.year.dateIn(cell); previous == 0 && date != "" {
			dated = append(dated, gameColumn{at: at, date: date})
		} else if previous > 0 && !headsHandicaps(group) {
			c.games = append(c.games, gameColumn{at: at, number: previous})
		}
	}
	if len(slices.Compact(slices.Sorted(maps.Values(c.datesAbove)))) < 2 {
		clear(c.datesAbove) // A lone date is a title.
	}
	c.checkGames()
	if len(c.games) == 0 && slices.ContainsFunc(c.written, headsNames) && !slices.ContainsFunc(c.written, headsScores) &&
		!slices.ContainsFunc(c.written, headsDates) {
		c.games = dated
		c.findMisdated()
	}
	c.known += min(len(c.games), 2)
}

// dayNumber is a date as a spreadsheet counts it, in a cell that has lost its format.
var dayNumber = regexp.MustCompile(`^[3-5]\d{4}(?:\.0+)?$`)

func (c *columns) findMisdated() {
	for at, cell := range c.written {
		if len(c.games) > 0 && c.year.dateIn(cell) == "" && KindOfName(cell) != Summary && (dayNumber.MatchString(cell) || blockStart.MatchString(cell)) {
			c.misdated = append(c.misdated, at)
		}
	}
}

// checkGames dates the games, refuses one that comes twice, and puts each day's in order.
func (c *columns) checkGames() {
	seen, hasDates := map[gameColumn]bool{}, slices.ContainsFunc(c.written, headsDates)
	for i, game := range c.games {
		if !hasDates {
			c.games[i].date = c.datesAbove[game.at]
		}
		key := gameColumn{number: game.number, date: c.games[i].date}
		if seen[key] && c.problem == nil {
			c.problem = unclear("sheet.column-twice", c.title(game.at))
		}
		seen[key] = true
		if c.problem == nil && c.unreadGameFollows(game) {
			c.problem = unclear("sheet.heading-no-game", c.title(game.at+1))
		}
	}
	c.sortGames()
}

// unreadGameFollows reports whether the next column has the next game's number, in a heading that is not known.
func (c *columns) unreadGameFollows(game gameColumn) bool {
	next := game.at + 1
	if game.number == 0 || next >= len(c.written) || slices.ContainsFunc(c.games, func(g gameColumn) bool { return g.at == next || g.number == game.number+1 }) {
		return false
	}
	word, isNext := strings.CutSuffix(c.written[next], strconv.Itoa(game.number+1))
	return isNext && !isBeside(word) && !headsField(word)
}

func (c *columns) sortGames() {
	firsts := map[string]int{}
	for i, game := range c.games {
		firsts[game.date] = cmp.Or(firsts[game.date], i+1)
	}
	slices.SortStableFunc(c.games, func(a, b gameColumn) int {
		return cmp.Or(cmp.Compare(firsts[a.date], firsts[b.date]), cmp.Compare(a.number, b.number))
	})
}

func headsHandicaps(group string) bool {
	heading := spreadsheet.Heading(group)
	return mentionsHandicap(heading) && !strings.Contains(heading, "league") && !strings.Contains(heading, "리그")
}

func isDate(cell string) bool {
	_, isNumber := spreadsheet.WholeNumber(cell)
	return !isNumber && strings.ContainsAny(cell, "0123456789") && calendar.ReadDate(cell) != calendar.Readings{}
}

// gameNumber returns 0 for a column that is not one game's.
func (c *columns) gameNumber(at, previous int, group string) int {
	cell := c.written[at]
	if number, isGame := gameInHeading(cell); isGame {
		return number
	}
	if number, isGame := gameInHeading(group); isGame && headsScores(cell) && previous != number {
		return number
	}
	// Bare numbers are games if they count from 1, but not to ten as frames do.
	number, _ := strconv.Atoi(cell)
	second := at+1 < len(c.written) && c.written[at+1] == "2"
	if (number == 1 && second || number > 1 && number == previous+1) && !slices.Contains(c.written, "10") &&
		!slices.Contains(weekWords, spreadsheet.Heading(group)) {
		return number
	}
	return 0
}

// chooseScore finds the one column of scores, where there is no column for each game.
func (c *columns) chooseScore(names []string) {
	has := func(f field) bool { return c.fields[f] != nowhere }
	at := c.fields[totalField]
	if has(scoreField) {
		c.games = []gameColumn{{at: c.fields[scoreField]}}
		c.refuseTwice(names, scoreField)
		return
	}
	if at == nowhere {
		if c.hasFrames() {
			c.games = []gameColumn{{at: nowhere}}
		}
		return
	}
	// Beside a total, the pins are what it was made from.
	pins := slices.IndexFunc(names, func(name string) bool { return slices.Contains([]string{"pins", "pinfall", "핀", "핀수"}, name) })
	isScratch := strings.Contains(names[at], "scratch")
	if pins != nowhere && pins != at && !isScratch {
		at, isScratch = pins, true
	}
	beside := nowhere
	switch {
	case has(handicapField) && !isScratch:
		beside = c.fields[handicapField]
	case has(numberField) || c.hasFrames():
	default:
		beside = max(c.fields[countField], c.fields[averageField])
	}
	c.games = []gameColumn{{at: at}}
	c.refuseTwice(names, totalField)
	if beside != nowhere && c.hasFrames() {
		c.games[0].at = nowhere
	} else if beside != nowhere {
		c.doubted = true
		c.problem = unclear("sheet.doubtful-total", c.title(at), c.title(beside))
	}
}

func (c *columns) hasFrames() bool { return c.hasBalls || c.fields[framesField] != nowhere }

func (c *columns) hasBowler() bool {
	return max(c.fields[bowlerField], c.fields[firstNameField], c.fields[lastNameField]) != nowhere
}

// namesBowlers is also true where they stand side by side.
func (c *columns) namesBowlers() bool { return c.sideBySide || c.hasBowler() }

// korean is true under a Korean heading for the date or the bowler.
func (c *columns) korean() bool {
	at := c.fields[dateField]
	if at == nowhere {
		at = c.fields[bowlerField]
	}
	isHangul := func(r rune) bool { return unicode.Is(unicode.Hangul, r) }
	return at != nowhere && strings.ContainsFunc(c.written[at], isHangul)
}

func (c *columns) cell(row spreadsheet.Row, f field) string { return row.Cell(c.fields[f]) }
