package spreadsheet

import (
	"math"
	"strconv"
	"strings"
	"unicode"

	"tichu-bowl/internal/message"
	"tichu-bowl/internal/text"
)

// Row is a row's cells, trimmed and in one Unicode form, up to the last that is
// not empty. The next row reuses the slice.
type Row struct {
	// Number counts from 1, blank rows included.
	Number int
	Cells  []string
	// sheet is set in a workbook.
	sheet *Sheet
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

func clean(cell string) string { return strings.TrimSpace(text.CleanName(cell)) }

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

// Heading gives a heading one spelling: its letters and digits, in lower case.
func Heading(cell string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, text.Clean(cell))
}

// List joins the first so many items for a message, and shows that there are more.
func List(items []string, most int) string {
	if len(items) > most {
		items = append(items[:most:most], "…")
	}
	return strings.Join(items, ", ")
}
