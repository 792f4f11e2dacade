package scoresheet

import (
	"cmp"
	"slices"

	"tichu-bowl/internal/bowling/history"
	"tichu-bowl/internal/calendar"
	"tichu-bowl/internal/message"
	"tichu-bowl/internal/spreadsheet"
	"tichu-bowl/internal/text"
)

// Options settles what a sheet leaves open. All may be empty.
type Options struct {
	Source
	Order calendar.DateOrder
	// Bowler and Date stand in for a column that is missing.
	Bowler, Date string
	// Score is the heading of the scores.
	Score string
	// Progress is told now and then how far the reading is, from 0 to 1.
	Progress func(float64)
}

// Read reads the games of a file, or names the first bad row.
func Read(data []byte, options Options) (*Reading, error) {
	if options.Date != "" {
		day, err := readDay(options.Date, options.Order)
		if err != nil {
			return nil, message.Err("file.in", "--date", err)
		}
		options.Date = day.String()
	}
	if options.Score != "" {
		options.Columns = nil // It overrules a layout that is remembered.
	}
	book, err := spreadsheet.Open(data, options.Options)
	if err != nil {
		return nil, err
	}
	t, first, err := chooseSheet(book.Sheets, options.Layout, options.Score)
	if err != nil {
		return nil, err
	}
	reading, err := readSheet(t, first, options)
	if err != nil && t.sideways {
		err = message.Err("sheet.on-its-side", err)
	}
	if err != nil && len(book.Sheets) > 1 {
		return nil, message.Err("sheet.in-sheet", t.sheet.Name, err)
	}
	if err != nil {
		return nil, err
	}
	reading.sheet, reading.encoding, reading.sideways = t.sheet.Name, book.Encoding, t.sideways
	return reading, nil
}

func readDay(typed string, order calendar.DateOrder) (calendar.Day, error) {
	if day := calendar.ReadDate(typed).In(order); order != "" && day != 0 {
		return day, nil
	}
	return calendar.ParseDay(typed)
}

// chooseSheet returns the one sheet that holds games, and its first headings.
func chooseSheet(sheets []*spreadsheet.Sheet, l Layout, named string) (*top, *columns, error) {
	var sure, doubtful []*spreadsheet.Sheet
	tops, firsts := map[*spreadsheet.Sheet]*top{}, map[*spreadsheet.Sheet]*columns{}
	var refusal error
	for _, s := range sheets {
		t, first, err := findGames(s, l, named)
		filled := err == nil && slices.ContainsFunc(t.under(first.row), first.hasNumber)
		switch {
		case t.err != nil && !filled:
			return nil, nil, t.err
		case err != nil:
			refusal = cmp.Or(refusal, err)
		case !filled || first.doubted || first.fields[teamField] != nowhere && !first.namesBowlers():
			// It may be a blank form, the averages or the standings.
			doubtful = append(doubtful, s)
		default:
			sure = append(sure, s)
		}
		tops[s], firsts[s] = t, first
	}
	switch holding := append(sure, doubtful...); {
	case len(sure) > 1:
		return nil, nil, message.Err("sheet.several-hold-games", spreadsheet.Names(sure))
	case len(holding) > 0:
		return tops[holding[0]], firsts[holding[0]], nil
	}
	return nil, nil, cmp.Or(refusal, unclear("sheet.no-headings"))
}

// findGames returns the columns of a sheet's first table: those stated, or else those guessed.
func findGames(s *spreadsheet.Sheet, l Layout, named string) (*top, *columns, error) {
	t := readTop(s, l.Sideways)
	if l.Columns != nil {
		c, err := Games.stated(t, l)
		return t, c, err
	}
	c := t.firstHeadings(named)
	if named == "" && !l.Sideways && (c == nil || !slices.ContainsFunc(t.under(c.row), c.hasNumber)) {
		turned := readTop(s, true)
		if c := turned.firstHeadings(""); c != nil && c.hasBowler() && c.games[0].number > 0 {
			return turned, c, nil
		}
	}
	switch {
	case c != nil:
		return t, c, nil
	case named != "":
		return t, nil, message.Err("sheet.no-such-column", text.Excerpt(named))
	}
	return t, nil, unclear("sheet.no-headings")
}

// firstHeadings finds the top row that reads best as the headings of games, if any does.
func (t *top) firstHeadings(named string) (first *columns) {
	for i, row := range t.rows[:min(len(t.rows), titleRows)] {
		if first != nil && first.known > 1 && first.hasNumber(row) && !first.bareNumbers(row) {
			break
		}
		c := Games.headingsAt(t, i, named)
		isNamed := named == "" || slices.ContainsFunc(c.written, func(cell string) bool { return sameHeading(cell, named) })
		// The second of two rows of headings says more than the first.
		second := first != nil && c.known >= first.known && (len(c.datesAbove) > 0 || first.bareNumbers(row))
		if len(c.games) > 0 && isNamed && (first == nil || c.known > first.known || second) {
			first = c
		}
	}
	return first
}

// readSheet reads a sheet twice if its dates turn out not to have the month first.
func readSheet(s *top, first *columns, options Options) (*Reading, error) {
	t := &table{
		options: options, order: cmp.Or(options.Order, calendar.MonthFirst), top: s, first: first,
		Reading: &Reading{Games: &history.Batch{}}, dates: newDateColumn(first.year), kinds: nameKinds{},
	}
	if first.row == 0 {
		t.columns = first
	}
	rows := 0
	for row, err := range s.all() {
		if err == nil {
			err = t.take(row)
		}
		if err != nil {
			return nil, err
		}
		rows++
		if rows%10_000 == 0 && options.Progress != nil {
			options.Progress(s.sheet.Progress())
		}
	}
	if err := t.finish(); err != nil {
		return nil, err
	}
	if options.Order == "" {
		order, err := t.dates.findOrder(first.korean())
		if err != nil {
			return nil, err
		}
		if order != t.order {
			options.Order = order
			return readSheet(s, first, options)
		}
	}
	return t.Reading, t.dates.check(t.order)
}
