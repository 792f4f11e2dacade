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

// titleRows is how many rows may stand above the first headings, blank ones aside.
const titleRows = 50

// Options settles what a sheet leaves open. All may be empty.
type Options struct {
	spreadsheet.Options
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
	book, err := spreadsheet.Open(data, options.Options)
	if err != nil {
		return nil, err
	}
	s, first, err := chooseSheet(book.Sheets, options.Score)
	if err != nil {
		return nil, err
	}
	reading, err := readSheet(s, first, options)
	if err != nil && len(book.Sheets) > 1 {
		return nil, message.Err("sheet.in-sheet", s.Name, err)
	}
	if err != nil {
		return nil, err
	}
	reading.sheet, reading.encoding = s.Name, book.Encoding
	return reading, nil
}

func readDay(typed string, order calendar.DateOrder) (calendar.Day, error) {
	if day := calendar.ReadDate(typed).In(order); order != "" && day != 0 {
		return day, nil
	}
	return calendar.ParseDay(typed)
}

// chooseSheet returns the one sheet that holds games, and its first headings.
func chooseSheet(sheets []*spreadsheet.Sheet, named string) (*spreadsheet.Sheet, *columns, error) {
	var sure, doubtful []*spreadsheet.Sheet
	firsts := map[*spreadsheet.Sheet]*columns{}
	for _, s := range sheets {
		first, filled, err := firstHeadings(s, named)
		switch {
		case err != nil:
			return nil, nil, err
		case first == nil:
		case !filled || first.doubted || first.fields[teamField] != nowhere && !first.hasBowler():
			// It may be a blank form, the averages or the standings.
			doubtful = append(doubtful, s)
		default:
			sure = append(sure, s)
		}
		firsts[s] = first
	}
	switch holding := append(sure, doubtful...); {
	case len(sure) > 1:
		return nil, nil, message.Err("sheet.several-hold-games", spreadsheet.Names(sure))
	case len(holding) > 0:
		return holding[0], firsts[holding[0]], nil
	case named != "":
		return nil, nil, message.Err("sheet.no-such-column", text.Excerpt(named))
	}
	return nil, nil, message.Err("sheet.no-headings")
}

// firstHeadings finds the top row that reads best as the headings of games, if any
// does, and whether a score stands under it.
func firstHeadings(s *spreadsheet.Sheet, named string) (first *columns, filled bool, err error) {
	var above spreadsheet.Row
	seen := 0
	for row, err := range s.Rows() {
		if err != nil {
			return nil, false, err
		}
		seen++
		if first != nil && first.known > 1 && first.hasNumber(row) && !first.bareNumbers(row) {
			return first, true, nil
		}
		if seen > titleRows {
			break
		}
		c := findColumns(row, above, named)
		isNamed := named == "" || slices.ContainsFunc(c.written, func(cell string) bool { return sameHeading(cell, named) })
		if len(c.games) > 0 && isNamed && (first == nil || c.known > first.known) {
			first, filled = c, false
		} else if first != nil {
			filled = filled || first.hasNumber(row)
		}
		above = spreadsheet.Row{Number: row.Number, Cells: slices.Clone(row.Cells)}
	}
	return first, filled, nil
}

// readSheet reads a sheet twice if its dates turn out not to have the month first.
func readSheet(s *spreadsheet.Sheet, first *columns, options Options) (*Reading, error) {
	t := &table{
		options: options, order: cmp.Or(options.Order, calendar.MonthFirst), first: first,
		Reading: &Reading{Games: &history.Batch{}}, dates: newDateColumn(), kinds: nameKinds{},
	}
	rows := 0
	for row, err := range s.Rows() {
		if err == nil {
			err = t.take(row)
		}
		if err != nil {
			return nil, err
		}
		rows++
		if rows%10_000 == 0 && options.Progress != nil {
			options.Progress(s.Progress())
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
