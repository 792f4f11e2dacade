package sheet

import (
	"slices"
	"unicode/utf8"

	"tichu-bowl/internal/text"
)

// Decoding is one way to read a CSV file that is not Unicode.
type Decoding struct {
	Encoding string
	// Names are some of the cells that depend on the encoding.
	Names []string
}

// Decodings reads a file in each of some encodings that decodes it, for a person to
// choose from. A file that needs no encoding named has none.
func Decodings(data []byte, encodings []string) (decodings []Decoding) {
	if _, err := (text.Encoding{}).ToUTF8(data); err == nil {
		return nil
	}
	for _, name := range encodings {
		if book, err := Open(data, Options{Encoding: name}); err == nil && book.Encoding != "" {
			decodings = append(decodings, Decoding{name, book.Sheets[0].sampleNames()})
		}
	}
	return decodings
}

// sampleNames puts rows with a number first, since the others are mostly titles and headings.
func (s *Sheet) sampleNames() []string {
	const enough = 12
	var names, others []string
	for row := range s.Rows() {
		list := &others
		if slices.ContainsFunc(row.Cells, func(cell string) bool { _, is := WholeNumber(cell); return is }) {
			list = &names
		}
		for _, cell := range row.Cells {
			if len(cell) > utf8.RuneCountInString(cell) && len(*list) < enough && !slices.Contains(*list, cell) {
				*list = append(*list, cell)
			}
		}
		if len(names) == enough {
			break
		}
	}
	return append(names, others...)
}
