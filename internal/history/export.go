package history

import (
	"encoding/csv"
	"io"
	"strings"
	"unicode"
	"unicode/utf8"

	"tichu-bowl/internal/text"
)

// guardMark before a cell makes a spreadsheet take it as text.
const guardMark = "'"

// Export writes games as CSV that Import reads back whole.
func Export(out io.Writer, entries []Entry) error {
	table := csv.NewWriter(out)
	_ = table.Write(fieldNames) // Any error is kept for the end.
	for _, e := range entries {
		f := e.fields()
		f.bowler, f.leaves, f.match = guard(f.bowler), guard(f.leaves), guard(f.match)
		if strings.HasPrefix(f.frames, "-") {
			f.frames = guardMark + f.frames
		}
		_ = table.Write(f.list())
	}
	table.Flush()
	return table.Error()
}

// guard marks text that a spreadsheet might run, or turn into a number, a date
// or a truth value.
func guard(cell string) string {
	cell = text.Safe(cell)
	first, _ := utf8.DecodeRuneInString(cell)
	isWord := unicode.IsLetter(first) && !strings.ContainsFunc(cell, unicode.IsDigit)
	isTruthValue := strings.EqualFold(cell, "true") || strings.EqualFold(cell, "false")
	if cell == "" || isWord && !isTruthValue {
		return cell
	}
	return guardMark + cell
}
