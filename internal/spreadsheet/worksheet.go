package spreadsheet

import (
	"archive/zip"
	"encoding/xml"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"time"
	"unicode"
	"unicode/utf16"
	"unicode/utf8"

	"tichu-bowl/internal/message"
	"tichu-bowl/internal/text"
)

func (w *workbook) newSheet(name string, file *zip.File) *Sheet {
	s := &Sheet{Name: name, size: int64(file.UncompressedSize64)}
	s.merges = sync.OnceValue(func() []merge { return readMerges(file) })
	s.read = func(yield func(Row) bool) error {
		row := Row{sheet: s}
		p := openPart(file)
		for element := range p.elements {
			if element.Name.Local != "row" {
				continue
			}
			stated, _ := strconv.Atoi(attribute(element, "r"))
			row.Number = max(stated, row.Number+1)
			row.Cells = w.appendCells(row.Cells[:0], p)
			s.done = p.decoder.InputOffset()
			if p.err != nil || !yield(row) {
				break
			}
		}
		return p.close()
	}
	return s
}

func (w *workbook) appendCells(cells []string, p *part) []string {
	column, size := -1, 0
	for element := range p.elements {
		if element.Name.Local != "c" {
			continue
		}
		column = max(columnOf(attribute(element, "r")), column+1)
		cell := w.readCell(element, p)
		size += len(cell)
		switch {
		case cell == "":
		case column >= mostColumns:
			p.err = message.Err("sheet.row-wide", mostColumns)
		case size > longestRow:
			p.err = message.Err("sheet.row-long", longestRow/text.MiB)
		default:
			cells = append(cells, make([]string, column-len(cells))...)
			cells = append(cells, cell)
		}
	}
	return cells
}

// columnOf counts from 0 the column of a reference such as AB12.
func columnOf(reference string) int {
	column := 0
	for _, letter := range reference {
		if letter < 'A' || letter > 'Z' || column > mostColumns {
			break
		}
		column = column*26 + int(letter-'A') + 1
	}
	return column - 1
}

func (w *workbook) readCell(cell xml.StartElement, p *part) string {
	var value, inline, formula []byte
	hasValue := false
	for element := range p.elements {
		switch element.Name.Local {
		case "v":
			value, hasValue = p.appendText(value), true
		case "is":
			inline = p.appendString(inline)
		case "f":
			formula = p.appendText([]byte("="))
		}
	}
	switch kind := attribute(cell, "t"); {
	case len(inline) > 0 && (kind == "inlineStr" || len(value) == 0):
		return cellText(inline)
	case len(value) == 0 && (kind != "str" || !hasValue):
		// A formula that was never worked out must not pass for an empty cell.
		return string(formula)
	case kind == "s":
		at, err := strconv.Atoi(strings.TrimSpace(string(value)))
		if err != nil || at < 0 || at >= len(w.stringEnds)-1 {
			p.err = damaged()
			return ""
		}
		return w.stringText.String()[w.stringEnds[at]:w.stringEnds[at+1]]
	case kind == "b" && string(value) == "0":
		return "FALSE"
	case kind == "b":
		return "TRUE"
	case kind == "" || kind == "n":
		style, _ := strconv.Atoi(attribute(cell, "s"))
		return w.numberText(cellText(value), style >= 0 && style < len(w.dateStyles) && w.dateStyles[style])
	}
	return cellText(value)
}

// A spreadsheet counts days from one of these.
var (
	epoch1900 = time.Date(1899, time.December, 30, 0, 0, 0, 0, time.UTC)
	epoch1904 = time.Date(1904, time.January, 1, 0, 0, 0, 0, time.UTC)
)

// numberText writes a number as a spreadsheet shows it: a date, or 15 digits at most.
func (w *workbook) numberText(stored string, asDate bool) string {
	// Below the first is a plain number in a column that was once of dates.
	const firstDay, lastDay, digits = 1000, 2_900_000, 15
	if !asDate && len(stored) <= digits {
		return stored
	}
	number, err := strconv.ParseFloat(stored, 64)
	switch isDay := asDate && number >= firstDay && number <= lastDay; {
	case err != nil:
		return stored
	case isDay && w.from1904:
		return epoch1904.AddDate(0, 0, int(number)).Format(time.DateOnly)
	case isDay:
		return epoch1900.AddDate(0, 0, int(number)).Format(time.DateOnly)
	}
	return strconv.FormatFloat(number, 'g', digits, 64)
}

// escapedRunes are how a workbook writes characters that XML cannot hold, in UTF-16: an emoji takes two.
var escapedRunes = regexp.MustCompile(`(_x[0-9A-Fa-f]{4}_)+`)

func cellText(stored []byte) string {
	cell := string(stored)
	if strings.Contains(cell, "_x") {
		cell = escapedRunes.ReplaceAllStringFunc(cell, func(escapes string) string {
			var units []uint16
			for ; escapes != ""; escapes = escapes[len("_x0000_"):] {
				unit, _ := strconv.ParseUint(escapes[2:6], 16, 16)
				units = append(units, uint16(unit))
			}
			return string(utf16.Decode(units))
		})
	}
	cell = clean(cell)
	if looksGuarded(cell) {
		return strings.TrimSpace(cell[len(guardMark):])
	}
	return cell
}

// looksGuarded tells the '=1+1 of a CSV export saved as a workbook from 't Hart.
func looksGuarded(cell string) bool {
	rest, marked := strings.CutPrefix(cell, guardMark)
	next, _ := utf8.DecodeRuneInString(rest)
	return marked && !unicode.IsLetter(next)
}
