package spreadsheet

import (
	"slices"
	"unicode/utf8"

	"tichu-bowl/internal/text"
)

// NamesIn returns some of the cells of a CSV file that depend on its encoding, as one
// would read them. There are none if that does not decode it, or if it needs none named.
func NamesIn(data []byte, encoding string) []string {
	if _, err := (text.Encoding{}).ToUTF8(data); err == nil {
		return nil
	}
	book, err := Open(data, Options{Encoding: encoding})
	if err != nil || book.Encoding == "" {
		return nil
	}
	return book.Sheets[0].sampleNames()
}

// sampleNames prefers rows with a number, since the others are mostly titles and headings.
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
	if len(names) == 0 {
		return others
	}
	return names
}
