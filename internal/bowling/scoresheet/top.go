package scoresheet

import (
	"iter"
	"slices"

	"tichu-bowl/internal/message"
	"tichu-bowl/internal/spreadsheet"
)

// titleRows is how many rows may stand above the first headings, blank ones aside.
const titleRows = 50

// top is the first rows of a sheet, which settle its layout.
type top struct {
	sheet    *spreadsheet.Sheet
	sideways bool
	rows     []spreadsheet.Row
	width    int
	// err is why there are no more rows.
	err error
}

func readTop(s *spreadsheet.Sheet, sideways bool) *top {
	const rowsUnderHeadings = 10
	t := &top{sheet: s, sideways: sideways}
	for row, err := range t.all() {
		if t.err = err; err != nil || len(t.rows) == titleRows+rowsUnderHeadings {
			break
		}
		t.rows, t.width = append(t.rows, cloneRow(row)), max(t.width, len(row.Cells))
	}
	return t
}

func cloneRow(row spreadsheet.Row) spreadsheet.Row {
	return spreadsheet.Row{Number: row.Number, Cells: slices.Clone(row.Cells)}
}

// row returns one of the rows, or an empty one.
func (t *top) row(i int) spreadsheet.Row {
	if i < 0 || i >= len(t.rows) {
		return spreadsheet.Row{}
	}
	return t.rows[i]
}

// under returns the rows below the one with a number.
func (t *top) under(number int) []spreadsheet.Row {
	return slices.DeleteFunc(slices.Clone(t.rows), func(row spreadsheet.Row) bool { return row.Number <= number })
}

// all yields every row of the sheet.
func (t *top) all() iter.Seq2[spreadsheet.Row, error] {
	if !t.sideways {
		return t.sheet.Rows()
	}
	return func(yield func(spreadsheet.Row, error) bool) {
		rows, err := turn(t.sheet)
		if err != nil {
			yield(spreadsheet.Row{}, err)
		}
		for i, cells := range rows {
			if len(cells) > 0 && !yield(spreadsheet.Row{Number: i + 1, Cells: cells}, nil) {
				return
			}
		}
	}
}

// turn makes each column a row. Titles stay on top.
func turn(s *spreadsheet.Sheet) ([][]string, error) {
	const mostRows, mostColumns = 1000, 2000
	var titles, turned [][]string
	count := 0
	for row, err := range s.Rows() {
		switch {
		case err != nil:
			return nil, err
		case count == mostRows || len(row.Cells) > mostColumns:
			return nil, message.Err("sheet.large-sideways", mostRows, mostColumns)
		case count == 0 && len(row.Cells) == 1 && len(titles) < titleRows:
			titles = append(titles, slices.Clone(row.Cells))
			continue
		}
		turned = append(turned, make([][]string, max(0, len(row.Cells)-len(turned)))...)
		for at, cell := range row.Cells {
			if cell != "" {
				turned[at] = append(append(turned[at], make([]string, count-len(turned[at]))...), cell)
			}
		}
		count++
	}
	return append(titles, turned...), nil
}
