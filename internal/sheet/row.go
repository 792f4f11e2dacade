package sheet

import (
	"math"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"tichu-bowl/internal/message"
	"tichu-bowl/internal/text"
)

// Row is a row's cells, trimmed and in one Unicode form, up to the last that is
// not empty. The next row reuses the slice.
type Row struct {
	// Number counts from 1, blank rows included.
	Number int
	Cells  []string
}

// Cell returns a cell, which is empty outside the row.
func (r Row) Cell(at int) string {
	if at < 0 || at >= len(r.Cells) {
		return ""
	}
	return r.Cells[at]
}

// InRow names the row that an error is about.
func InRow(number int, err error) error {
	if err == nil {
		return nil
	}
	return message.Err("sheet.row", number, err)
}

const joiner = "\u200d"

// clean is text.Clean, except that it leaves whole an emoji made of several.
func clean(cell string) string {
	if !strings.Contains(cell, joiner) {
		return strings.TrimSpace(text.Clean(cell))
	}
	var out strings.Builder
	plainFrom := 0
	for at := 0; at < len(cell); {
		grapheme, _ := text.Grapheme(cell[at:])
		first, _ := utf8.DecodeRuneInString(grapheme)
		if unicode.IsSymbol(first) && strings.Contains(strings.TrimRight(grapheme, joiner), joiner) {
			out.WriteString(text.Clean(cell[plainFrom:at]) + grapheme)
			plainFrom = at + len(grapheme)
		}
		at += len(grapheme)
	}
	return strings.TrimSpace(out.String() + text.Clean(cell[plainFrom:]))
}

// WholeNumber also reads the 104.0, 104,00 and 1.04E+02 of a formatted cell. It
// refuses 1.000, which may be one or a thousand.
func WholeNumber(cell string) (int, bool) {
	if cell == "" || strings.Trim(cell, "0123456789.,+-eE") != "" {
		return 0, false
	}
	if number, err := strconv.Atoi(cell); err == nil {
		return number, true
	}
	whole, fraction, _ := strings.Cut(strings.ReplaceAll(cell, ",", "."), ".")
	if fraction == "000" {
		return 0, false
	}
	if fraction != "" {
		whole += "." + fraction
	}
	number, err := strconv.ParseFloat(whole, 64)
	if err != nil || number != math.Trunc(number) || math.Abs(number) > math.MaxInt32 {
		return 0, false
	}
	return int(number), true
}
