package spreadsheet

import (
	"encoding/csv"
	"io"
	"iter"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"tichu-bowl/internal/calendar"
	"tichu-bowl/internal/text"
)

const (
	// guardMark before a cell of a CSV file makes a spreadsheet take it as text.
	guardMark     = "'"
	byteOrderMark = "\uFEFF"
)

type cellKind uint8

const (
	textCell cellKind = iota
	notationCell
	numberCell
	dateCell
)

// Cell is a value to write. The zero Cell is empty.
type Cell struct {
	kind cellKind
	text string
}

// Text is a cell that a spreadsheet must neither run nor retype.
func Text(s string) Cell { return Cell{textCell, text.Safe(s)} }

// Texts is a row of Text.
func Texts(cells ...string) []Cell {
	row := make([]Cell, len(cells))
	for i, cell := range cells {
		row[i] = Text(cell)
	}
	return row
}

// Notation is text that no spreadsheet takes for a value, digits and all. It is
// guarded only where it starts as a formula does.
func Notation(s string) Cell { return Cell{notationCell, text.Safe(s)} }

// Number is a cell with a whole number.
func Number(n int) Cell { return Cell{numberCell, strconv.Itoa(n)} }

// Decimal is a cell with a finite number that may have a fraction.
func Decimal(n float64) Cell { return Cell{numberCell, strconv.FormatFloat(n, 'f', -1, 64)} }

// Date is a cell with a day, in ISO form.
func Date(day calendar.Day) Cell { return Cell{dateCell, day.String()} }

// guarded marks text that a spreadsheet might run, or turn into a number, a date
// or a truth value.
func (c Cell) guarded() string {
	first, _ := utf8.DecodeRuneInString(c.text)
	isWord := unicode.IsLetter(first) && !strings.ContainsFunc(c.text, unicode.IsDigit)
	isTruthValue := strings.EqualFold(c.text, "true") || strings.EqualFold(c.text, "false")
	if c.kind == textCell && c.text != "" && (!isWord || isTruthValue) ||
		c.kind == notationCell && strings.ContainsRune("=+-@' ", first) {
		return guardMark + c.text
	}
	return c.text
}

// WriteCSV writes rows in UTF-8.
func WriteCSV(out io.Writer, rows iter.Seq[[]Cell]) error {
	table := csv.NewWriter(out)
	var record []string
	for row := range rows {
		record = record[:0]
		for _, cell := range row {
			record = append(record, cell.guarded())
		}
		if err := table.Write(record); err != nil {
			return err
		}
	}
	table.Flush()
	return table.Error()
}

// WriteExcelCSV is WriteCSV after a byte order mark, which Excel needs for Korean.
func WriteExcelCSV(out io.Writer, rows iter.Seq[[]Cell]) error {
	if _, err := io.WriteString(out, byteOrderMark); err != nil {
		return err
	}
	return WriteCSV(out, rows)
}
