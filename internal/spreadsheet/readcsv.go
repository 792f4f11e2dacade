package spreadsheet

import (
	"bytes"
	"errors"
	"strings"
	"unicode"

	"tichu-bowl/internal/message"
	"tichu-bowl/internal/text"
)

const separators = ",;\t|"

func openCSV(data []byte, named string) (*Book, error) {
	encoding, err := text.ParseEncoding(named)
	if err != nil {
		return nil, err
	}
	data, err = encoding.ToUTF8(data)
	if fault, ok := errors.AsType[text.UndecodedError](err); ok {
		return nil, message.Err("file.line", fault.Line, message.Err("file.name-encoding", encoding.String()))
	}
	const sampled = 1 << 16
	separator := findSeparator(data[:min(len(data), sampled)])
	s := &Sheet{size: int64(len(data))}
	s.read = func(yield func(Row) bool) error {
		rows := csvReader{rest: data, separator: separator}
		for !rows.ended {
			row, err := rows.next()
			if err != nil {
				return InRow(row.Number, err)
			}
			cleanCells(row.Cells)
			s.done = s.size - int64(len(rows.rest))
			if !yield(row) {
				break
			}
		}
		return nil
	}
	return &Book{Sheets: []*Sheet{s}, Encoding: encoding.Name}, nil
}

func cleanCells(cells []string) {
	for i, cell := range cells {
		if cell != "" {
			cells[i] = strings.TrimSpace(strings.TrimPrefix(clean(cell), guardMark))
		}
	}
}

// findSeparator takes the one that cuts some row into the most words, and also
// cuts the rows under it. A title or a column may hold the others.
func findSeparator(head []byte) byte {
	const mostRows = 100
	best, bestScore := separators[0], 0
	for _, separator := range []byte(separators) {
		rows := csvReader{rest: head, separator: separator}
		words, score := 0, 0
		for range mostRows {
			row, err := rows.next()
			if len(row.Cells) > 1 {
				words = max(words, countWords(row.Cells))
				score += words
			}
			if err != nil || rows.ended {
				break
			}
		}
		if score > bestScore {
			best, bestScore = separator, score
		}
	}
	return best
}

// countWords counts the cells that could be headings, less those that look uncut.
func countWords(cells []string) (words int) {
	for _, cell := range cells {
		heading := []rune(Heading(cell))
		switch {
		case strings.ContainsAny(cell, separators):
			words--
		case len(heading) > 1 && heading[0] != heading[1] && strings.ContainsFunc(cell, unicode.IsLetter):
			words++
		}
	}
	return words
}

// csvReader stands in for encoding/csv, which spends 40 bytes on every cell of a
// row however wide, and lets a stray quote swallow the rows after it.
type csvReader struct {
	rest      []byte
	separator byte
	line      int // from 0
	ended     bool
	// text is the row's cells end to end, and ends is where each stops.
	text  []byte
	ends  []int
	cells []string
}

// read returns any line ending, and the end of the file, as a newline.
func (r *csvReader) read() byte {
	if len(r.rest) == 0 {
		r.ended = true
		return '\n'
	}
	b := r.rest[0]
	if r.rest = r.rest[1:]; b == '\r' {
		b, r.rest = '\n', bytes.TrimPrefix(r.rest, []byte("\n"))
	}
	if b == '\n' {
		r.line++
	}
	return b
}

func (r *csvReader) peek() byte {
	if len(r.rest) == 0 {
		return '\n'
	}
	return r.rest[0]
}

func (r *csvReader) next() (Row, error) {
	row := Row{Number: r.line + 1}
	r.text, r.ends, r.cells = r.text[:0], r.ends[:0], r.cells[:0]
	for start, more := 0, true; more; {
		switch b := r.read(); {
		case len(r.text) > longestRow:
			return row, message.Err("sheet.row-long", longestRow/text.MiB)
		case b == r.separator || b == '\n':
			if len(r.ends) < mostColumns {
				r.ends = append(r.ends, len(r.text))
			} else if len(r.text) > start {
				return row, message.Err("sheet.row-wide", mostColumns)
			}
			start, more = len(r.text), b != '\n'
		case len(r.text) == start && (b == ' ' || b == '\t'):
		case len(r.text) == start && b == '"':
			if !r.readQuoted() {
				return row, message.Err("sheet.open-quote")
			}
		default:
			r.text = append(r.text, b)
		}
	}
	whole, start := string(r.text), 0
	for _, end := range r.ends {
		r.cells = append(r.cells, whole[start:end])
		start = end
	}
	row.Cells = r.cells
	return row, nil
}

// readQuoted reads to the quote that closes a cell. It forgives a stray quote,
// unless the cell runs over lines and so may have swallowed rows.
func (r *csvReader) readQuoted() bool {
	firstLine, stray := r.line, false
	for len(r.text) <= longestRow {
		b := r.read()
		switch {
		case r.ended, stray && r.line > firstLine:
			return false
		case b == '"' && r.peek() == '"':
			r.read()
		case b == '"':
			spaces := 0
			for ; r.peek() == ' '; spaces++ {
				r.read()
			}
			if next := r.peek(); next == r.separator || next == '\n' || next == '\r' {
				return true
			}
			stray = true
			r.text = append(r.text, `"`+strings.Repeat(" ", min(spaces, longestRow))...)
			continue
		}
		r.text = append(r.text, b)
	}
	return r.line == firstLine
}
