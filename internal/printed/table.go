package printed

import (
	"fmt"
	"html"
	"slices"
	"strings"
)

// RowKind says what a row is to its table.
type RowKind string

// The kinds.
const (
	Heading RowKind = "heading"
	Plain   RowKind = "plain"
	// Detail leads up to a Sum.
	Detail RowKind = "detail"
	Sum    RowKind = "sum"
)

// Row is a row of a table.
type Row struct {
	Kind  RowKind
	Cells []string
}

// Table is rows under a title, which may be empty. Its first Labels columns are words, and the rest figures.
type Table struct {
	Title  string
	Labels int
	// Ranked says that its first column is a place.
	Ranked bool
	Rows   []Row
	// Note stands under it, but is no part of a spreadsheet.
	Note string
}

// Add adds a row.
func (t *Table) Add(kind RowKind, cells ...string) { t.Rows = append(t.Rows, Row{kind, cells}) }

func (t Table) html() string {
	var out strings.Builder
	out.WriteString("<table>\n")
	if t.Title != "" {
		fmt.Fprintf(&out, "<caption>%s</caption>\n", html.EscapeString(t.Title))
	}
	columns := 0
	for _, row := range t.Rows {
		columns = max(columns, len(row.Cells))
	}
	for i, row := range t.Rows {
		if i == 0 && t.Title == "" {
			// A long table repeats its headings on each sheet of paper.
			fmt.Fprintf(&out, "<thead>%s</thead>\n", t.htmlRow(row, columns))
		} else {
			fmt.Fprintln(&out, t.htmlRow(row, columns))
		}
	}
	out.WriteString("</table>\n")
	if t.Note != "" {
		fmt.Fprintf(&out, "<p>%s</p>\n", html.EscapeString(t.Note))
	}
	return out.String()
}

func (t Table) htmlRow(row Row, columns int) string {
	out, tag := fmt.Sprintf(`<tr class="%s">`, row.Kind), "td"
	if row.Kind == Heading {
		tag = "th"
	}
	for i, cell := range row.Cells {
		attributes := ""
		if len(row.Cells) == 1 {
			attributes = fmt.Sprintf(` colspan="%d"`, columns)
		} else if i >= t.Labels {
			attributes = ` class="figure"`
		}
		out += fmt.Sprintf("<%s%s>%s</%[1]s>", tag, attributes, html.EscapeString(cell))
	}
	return out + "</tr>"
}

// DropColumn takes a column out of every row that has it.
func (t *Table) DropColumn(column int) {
	for i, row := range t.Rows {
		if column < len(row.Cells) {
			t.Rows[i].Cells = slices.Delete(row.Cells, column, column+1)
		}
	}
}
