package scoresheet

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"tichu-bowl/bowling"
	"tichu-bowl/internal/alias"
	"tichu-bowl/internal/bowling/history"
	"tichu-bowl/internal/message"
	"tichu-bowl/internal/spreadsheet"
	"tichu-bowl/internal/text"
)

// takeScores takes a row with something where the scores belong.
func (t *table) takeScores(row spreadsheet.Row) error {
	c := t.columns
	if len(c.games) == 0 {
		t.remarks[otherTableRemark].add(row.Number)
		return nil
	}
	written, err := t.readPlace(row)
	kind := t.kindOfRow(row, written)
	if kind == Summary {
		t.noteLabel(row.Number, written.bowler)
		t.sums.rows = 0
		t.filler.passOver(written, row.Number)
		return nil
	}
	if !t.begun {
		t.begun = true
		t.takeColumns(c)
	}
	if err := cmp.Or(c.problem, c.checkDated(row), t.missing(), err); err != nil {
		return err
	}
	filled, err := t.fillPlace(row, written)
	if err == nil {
		err = t.readScores(row, kind)
	}
	for i := 0; err == nil && i < len(c.games); i++ {
		if c.sideBySide {
			err = t.takeOwnGame(row, filled, c.games[i], t.scores[i])
		} else {
			err = t.takeGame(row, filled, c.games[i], t.scores[i])
		}
	}
	return err
}

// checkDated refuses a table that has a date over only some of its games, or over games without headings.
func (c *columns) checkDated(row spreadsheet.Row) error {
	for _, game := range c.games {
		if first := c.games[0]; game.date == "" && first.date != "" {
			return unclear("sheet.undated", Letter(game.at))
		} else if game.date != "" && first.date == "" {
			return unclear("sheet.undated", Letter(first.at))
		}
		beside := game.at + 1
		if !c.stated && game.date != "" && game.number == 0 && (beside >= len(c.written) || c.written[beside] == "") && isNumber(row.Cell(beside)) {
			return unclear("sheet.unheaded", Letter(beside))
		}
	}
	return nil
}

// kindOf is what the layout says of a name, or else what it looks like.
func (t *table) kindOf(name string) NameKind {
	if kind, said := t.options.says(name); said {
		return kind
	}
	return t.kinds.of(name)
}

// takeOwnGame takes a game whose bowler is one of several in its row.
func (t *table) takeOwnGame(row spreadsheet.Row, at place, column gameColumn, score Score) error {
	at.bowler = t.columns.ownerOf(row, column)
	switch kind := t.kindOf(at.bowler); {
	case at.bowler == "" && score.Kind == Bowled:
		return message.Err("sheet.no-bowler")
	case column.person != "" && t.columns.stated:
	case kind == Summary:
		t.noteLabel(row.Number, at.bowler)
		return nil
	case kind == Vacancy:
		score.Kind = Vacant
	case kind == Absentee:
		score.Kind = Absent
	}
	return t.takeGame(row, at, column, score)
}

// noteLabel notes a row of totals, with its label unless that is a bare "Total" or the like.
func (t *table) noteLabel(row int, label string) {
	rows := &t.remarks[summaryRemark]
	if rows.last == row {
		return
	}
	rows.add(row)
	if label != "" && rows.count <= mostListed && !slices.Contains(summaryWords, strings.ToLower(label)) {
		rows.first[rows.count-1] += " (" + text.Excerpt(label) + ")"
	}
}

func (t *table) readPlace(row spreadsheet.Row) (place, error) {
	c := t.columns
	written := place{date: c.cell(row, dateField), bowler: c.name(row), team: c.cell(row, teamField)}
	merged := func(f field) bool { return c.fields[f] != nowhere && c.cell(row, f) == "" && row.MergedUp(c.fields[f]) }
	written.dateMerged, written.nameMerged = merged(dateField), merged(bowlerField)
	cell := c.cell(row, numberField)
	if cell == "" || c.games[0].number > 0 {
		return written, nil
	}
	const largest = 1 << 30
	number := gameNumberIn(cell)
	if number < 1 || number > largest {
		return written, message.Err("sheet.bad-number", text.Excerpt(cell))
	}
	written.number = number
	return written, nil
}

// gameNumberIn reads 2, #2 or Game 2, and returns 0 for anything else.
func gameNumberIn(cell string) int {
	number, isNumber := spreadsheet.WholeNumber(strings.TrimPrefix(cell, "#"))
	if !isNumber {
		number, _ = gameInHeading(cell)
	}
	return number
}

// kindOfRow says whom a row's scores are for.
func (t *table) kindOfRow(row spreadsheet.Row, written place) NameKind {
	c := t.columns
	if kind, said := t.options.says(cmp.Or(written.bowler, c.label(row))); said {
		return kind
	}
	if c.cell(row, scoringField) != "" || c.cell(row, framesField) != "" && written.bowler != "" {
		return Person // A scoreboard's AVG and TOT are initials.
	}
	isSummary := func(cell string) bool { return t.kinds.ofLabel(cell) == Summary }
	if isSummary(written.date) || written.number == 0 && isSummary(c.cell(row, numberField)) {
		return Summary
	}
	if written.bowler != "" && t.namesATeam(row, written) {
		return Summary
	}
	kind := t.kindOf(written.bowler)
	if written.bowler == "" {
		kind = t.kindOfUnnamed(row, written)
	}
	if kind == Either {
		kind = t.kindOfEither(row, written)
	}
	marked := !slices.Contains([]string{"", "0", "n", "no", "false", "아니오"}, spreadsheet.Heading(c.cell(row, absentField)))
	status := spreadsheet.Heading(c.cell(row, statusField))
	switch {
	case kind != Person:
		return kind
	case marked || slices.Contains(absentWords, status):
		return Absentee
	case slices.Contains(vacantWords, status):
		return Vacancy
	}
	return Person
}

// kindOfEither takes a name for a bowler's, unless its scores or its first word speak against that.
func (t *table) kindOfEither(row spreadsheet.Row, written place) NameKind {
	whose, _, twoWords := strings.Cut(written.bowler, " ")
	switch {
	case written.bowler == "" || t.Games.Has(written.bowler):
		return Person
	case twoWords && (t.Games.Has(whose) || strings.EqualFold(whose, written.team)), t.sums.summedUpBy(written.bowler, row, t.columns.games):
		return Summary
	}
	return Person
}

// namesATeam reports whether a row's name is a team's, beside the sums of its bowlers.
// Sums in two columns are no chance.
func (t *table) namesATeam(row spreadsheet.Row, written place) bool {
	if sums, _ := t.sums.matches(row, t.columns.games); !sums {
		return false
	}
	return strings.EqualFold(written.bowler, written.team) || len(t.sums.pins) > 1 && min(t.sums.pins[0], t.sums.pins[1]) > 0
}

// kindOfUnnamed looks for a label in any other cell, and then for a sum.
func (t *table) kindOfUnnamed(row spreadsheet.Row, written place) NameKind {
	c := t.columns
	newDay := written.date != "" && written.date != t.filler.last.date
	if !c.hasBowler() && (written.date != "" || written.number > 0) {
		return Person // "Scratch league" beside one's own game is no label.
	}
	continues := c.hasBowler() && t.filler.continuesName(written, row.Number, len(c.games) == 1)
	for at, cell := range row.Cells {
		isTeam := slices.Contains(headings[teamField], strings.TrimFunc(spreadsheet.Heading(cell), unicode.IsDigit))
		if at == c.fields[numberField] || slices.Contains(c.names, at) && c.sideBySide || continues && (isTeam || at > c.games[0].at) {
			continue
		}
		if kind := t.kinds.ofLabel(cell); kind == Summary || kind == Vacancy {
			return kind
		}
	}
	ownGame := newDay || written.number > t.filler.last.number
	couldBeLabelled := c.hasBowler() || c.fields[dateField] != nowhere
	sums, averages := t.sums.matches(row, c.games)
	switch {
	case continues && t.filler.inSummary && !newDay:
		return Summary
	case !ownGame && couldBeLabelled && (sums || averages && len(c.games) > 1 || c.holdsSums(row)):
		return Summary
	case continues:
		return t.kindOf(t.filler.last.bowler)
	}
	return Person
}

// holdsSums is true of a row with a formula for a score, or one too high for a game.
func (c *columns) holdsSums(row spreadsheet.Row) bool {
	return slices.ContainsFunc(c.games, func(game gameColumn) bool {
		pins, _ := spreadsheet.WholeNumber(row.Cell(game.at))
		return pins > bowling.PerfectGame || strings.HasPrefix(row.Cell(game.at), "=")
	})
}

// everyone stands for the names in a row of bowlers side by side.
const everyone = "\n"

// fillPlace supplies the bowler and the date that a row leaves out.
func (t *table) fillPlace(row spreadsheet.Row, written place) (place, error) {
	c := t.columns
	if c.sideBySide {
		written.bowler = everyone
	}
	if written.bowler == "" && t.options.Bowler != "" && (!c.hasBowler() || t.usedBowler || t.Games.Len() == 0) {
		written.bowler, t.usedBowler = alias.Tidy(t.options.Bowler), true
	}
	if written.bowler == "" {
		_, averages := t.sums.matches(row, c.games)
		if !t.filler.continuesName(written, row.Number, len(c.games) == 1 && !averages) {
			return written, message.Err("sheet.no-bowler")
		}
		t.remarks[nameAboveRemark].add(row.Number)
	} else if !t.filler.namesReturn && t.Games.Has(written.bowler) {
		t.filler.namesReturn = true
	}
	if written.bowler != "" && written.bowler != t.filler.last.bowler && !t.filler.lastNamed ||
		written.date != "" && written.date != t.filler.last.date && c.hasBowler() && written.bowler != "" {
		t.sums.rows = 0
	}
	filled := t.filler.fill(written, row.Number)
	if written.date != "" || c.games[0].date != "" {
		return filled, nil
	}
	if filled.date != "" && c.fields[dateField] != nowhere {
		t.remarks[dateAboveRemark].add(row.Number)
		return filled, nil
	}
	t.usedTitle = cmp.Or(t.usedTitle, t.title)
	filled.date = cmp.Or(t.options.Date, t.title)
	switch {
	case filled.date == "" || c.fields[dateField] != nowhere && t.filler.datesWritten:
		return filled, message.Err("sheet.no-date")
	case t.options.Date == "":
		t.remarks[dateAboveRemark].add(row.Number)
	case t.title != "" && t.title != t.usedTitle:
		return filled, message.Err("sheet.own-dates")
	default:
		t.usedDate = true
	}
	return filled, nil
}

func (t *table) readScores(row spreadsheet.Row, kind NameKind) error {
	t.scores = t.scores[:0]
	for _, game := range t.columns.games {
		score, err := ReadScore(row.Cell(game.at))
		if game.owner > 0 && t.kindOf(t.columns.ownerOf(row, game)) == Summary {
			err = nil
		}
		switch {
		case kind == Vacancy:
			score.Kind = Vacant
		case kind == Absentee:
			score.Kind = Absent
		case err != nil:
			return err
		}
		t.scores = append(t.scores, score)
	}
	t.sums.add(t.scores)
	return nil
}

func (t *table) takeGame(row spreadsheet.Row, at place, column gameColumn, score Score) error {
	c := t.columns
	e := history.Entry{Bowler: at.bowler, Number: cmp.Or(column.number, at.number), Score: score.Pins}
	if score.Kind == Absent {
		t.remarks[absentRemark].add(row.Number)
		return nil
	}
	if score.Kind == Vacant {
		t.remarks[vacantRemark].add(row.Number)
		return nil
	}
	hasBalls, err := c.readGame(row, column, &e)
	switch {
	case err != nil:
		return err
	case !hasBalls && score.Kind == Empty:
		t.remarks[emptyRemark].add(row.Number)
		return nil
	case !hasBalls && len(c.games) == 1 && t.options.Score == "" && !c.stated && sumsItsNeighbours(row, column.at, e.Score):
		t.summed++
	}
	readings, err := t.dates.add(cmp.Or(column.date, at.date), row.Number)
	if err != nil {
		return err
	}
	e.Day, e.Match = readings.In(t.order), text.Safe(c.cell(row, matchField))
	return t.Games.Add(e, row.Number)
}

// readGame gives an entry its row's balls, which must agree with any score.
func (c *columns) readGame(row spreadsheet.Row, column gameColumn, e *history.Entry) (hasBalls bool, err error) {
	balls := history.Balls{Scoring: c.cell(row, scoringField)}
	if len(c.games) == 1 {
		balls.Frames, balls.Leaves = c.cell(row, framesField), c.cell(row, leavesField)
	}
	if balls != (history.Balls{}) {
		e.Game, err = balls.Game()
		err = history.InFrame(err)
	}
	if err == nil && balls.Frames == "" && c.hasBalls && len(c.games) == 1 {
		e.Game, err = c.readBalls(row, e.Game)
	}
	if err != nil {
		return false, err
	}
	_, stated := spreadsheet.WholeNumber(row.Cell(column.at))
	return e.SetGame(e.Game, stated || e.Score > 0)
}

// label returns what a row is called: its bowler or, in a table without a column of names, its first cell.
func (c *columns) label(row spreadsheet.Row) string {
	if c.hasBowler() {
		return c.name(row)
	}
	return cmp.Or(c.cell(row, numberField), row.Cell(0))
}
