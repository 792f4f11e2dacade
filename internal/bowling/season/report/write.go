package report

import (
	"bytes"
	"fmt"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"tichu-bowl/internal/message"
	"tichu-bowl/internal/printed"
	"tichu-bowl/internal/spreadsheet"
	"tichu-bowl/internal/store"
)

// Format is a kind of file, named by its extension.
type Format string

// The formats.
const (
	Page  Format = "html"
	Text  Format = "txt"
	CSV   Format = "csv"
	Excel Format = "xlsx"
	JSON  Format = "json"
)

// Lines returns a part as text.
func (r *Report) Lines(part Part) []string {
	lines := []string{r.league.Name + " · " + Week(r.words, r.league, r.week)}
	for _, s := range r.sections(part) {
		if part == Whole {
			lines = append(lines, "", strings.ToUpper(s.title))
		}
		for i, rows := range Aligned(s.tables) {
			lines = append(lines, "")
			if title := s.tables[i].Title; title != "" {
				lines = append(lines, title)
			}
			lines = append(lines, rows...)
			if note := s.tables[i].Note; note != "" {
				lines = append(lines, "", note)
			}
		}
	}
	if r.legend(part) {
		lines = append(lines, "", r.words.T("season.legend"))
	}
	return lines
}

// cells returns a part as a spreadsheet's rows. A part of one table starts with its headings.
func (r *Report) cells(part Part) [][]spreadsheet.Cell {
	var rows [][]spreadsheet.Cell
	for _, s := range r.sections(part) {
		for _, table := range s.tables {
			if len(rows) > 0 {
				rows = append(rows, spreadsheet.Texts(""))
			}
			if table.Title != "" {
				rows = append(rows, spreadsheet.Texts(table.Title))
			} else if part == Whole {
				rows = append(rows, spreadsheet.Texts(s.title))
			}
			for _, row := range table.Rows {
				rows = append(rows, r.rowCells(table, row))
			}
		}
	}
	return rows
}

func (r *Report) rowCells(t printed.Table, row printed.Row) []spreadsheet.Cell {
	cells := spreadsheet.Texts(row.Cells...)
	for i, cell := range row.Cells {
		isPlace := i == 0 && t.Ranked
		if number, err := strconv.ParseFloat(cell, 64); err == nil && (i >= t.Labels || isPlace) {
			cells[i] = spreadsheet.Decimal(number)
		} else if isPlace { // A spreadsheet would need # guarded.
			cells[i] = spreadsheet.Texts(r.words.T("season.place"))[0]
		}
	}
	return cells
}

// Bytes returns a part in a format. CSV has no byte order mark.
func (r *Report) Bytes(part Part, format Format) []byte {
	var out bytes.Buffer
	// Writing into memory cannot fail.
	switch format {
	case Page:
		return r.page(part)
	case CSV:
		_ = spreadsheet.WriteCSV(&out, slices.Values(r.cells(part)))
	case Excel:
		_ = spreadsheet.WriteXLSX(&out, r.words.T(part.Title()), slices.Values(r.cells(part)))
	case JSON:
		for _, object := range r.JSON(part) {
			fmt.Fprintf(&out, "%s\n", object)
		}
	case Text:
		fmt.Fprintln(&out, strings.Join(r.Lines(part), "\n"))
	}
	return out.Bytes()
}

// WriteFile writes a part in the format that the file's extension names.
func (r *Report) WriteFile(part Part, path string) error {
	format := Format(strings.ToLower(strings.TrimPrefix(filepath.Ext(path), ".")))
	if !slices.Contains([]Format{Page, Text, CSV, Excel, JSON}, format) {
		return store.In(path, message.Err("season.bad-extension"))
	}
	content := r.Bytes(part, format)
	if format == CSV {
		content = append([]byte("\uFEFF"), content...) // Excel needs it for Korean.
	}
	return store.In(path, store.WriteFile(path, content))
}
