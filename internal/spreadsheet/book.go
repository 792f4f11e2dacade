// Package spreadsheet reads and writes spreadsheets, CSV or .xlsx, as rows of text. It
// holds one row at a time, and knows no game's rules.
package spreadsheet

import (
	"bytes"
	"iter"

	"tichu-bowl/internal/message"
	"tichu-bowl/internal/text"
)

// Limit is the size of the largest file that is read.
const Limit = 64 * text.MiB

const (
	// mostColumns is also the most that Excel has.
	mostColumns = 16_384
	// longestRow is in bytes of text.
	longestRow = text.MiB
)

// Options says how to read a file. Both may be empty.
type Options struct {
	// Encoding names that of a CSV file.
	Encoding string
	// Sheet names one of a workbook's.
	Sheet string
}

// Book is an open file.
type Book struct {
	// Sheets has the sheet that was asked for, or else all that are not hidden. A
	// CSV file is one sheet without a name.
	Sheets []*Sheet
	// Encoding is the one that was named, unless that is UTF-8.
	Encoding string
}

// Sheet is one table of a file.
type Sheet struct {
	Name string
	// read calls yield with each row, until that returns false.
	read func(yield func(Row) bool) error
	// merges is read once it is asked for.
	merges func() []merge
	// done and size are in bytes.
	done, size int64
}

// Open finds the sheets of a file, or says what else it is.
func Open(data []byte, options Options) (*Book, error) {
	if len(data) > Limit {
		return nil, text.TooLargeError{Limit: Limit}
	}
	if bytes.HasPrefix(data, []byte(zipMagic)) {
		return openWorkbook(data, options.Sheet)
	}
	if err := refuseOtherKinds(data); err != nil {
		return nil, err
	}
	if options.Sheet != "" {
		return nil, message.Err("sheet.no-sheets")
	}
	return openCSV(data, options.Encoding)
}

// Rows yields the rows that are not blank, from the top each time. An error is
// the last thing yielded.
func (s *Sheet) Rows() iter.Seq2[Row, error] {
	return func(yield func(Row, error) bool) {
		s.done = 0
		err := s.read(func(row Row) bool {
			for len(row.Cells) > 0 && row.Cells[len(row.Cells)-1] == "" {
				row.Cells = row.Cells[:len(row.Cells)-1]
			}
			return len(row.Cells) == 0 || yield(row, nil)
		})
		if err != nil {
			yield(Row{}, err)
		}
	}
}

// Progress returns how far Rows is, from 0 to 1.
func (s *Sheet) Progress() float64 { return float64(s.done) / float64(max(s.size, 1)) }

// Names lists sheets for a message.
func Names(sheets []*Sheet) string {
	const mostNamed, longestName = 12, 62
	var names []string
	for _, s := range sheets {
		names = append(names, "“"+text.Truncate(text.Safe(s.Name), longestName)+"”")
	}
	return List(names, mostNamed)
}
