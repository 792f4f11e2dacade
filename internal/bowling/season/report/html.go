package report

import (
	"fmt"
	"html"
	"strings"

	"tichu-bowl/assets"
)

// page returns one HTML file that needs no other, and prints as it looks.
func (r *Report) page(part Part) []byte {
	style, _ := assets.Files.ReadFile("printed.css") // A test reads it.
	name, week := html.EscapeString(r.league.Name), html.EscapeString(Week(r.words, r.league, r.week))
	kind := ""
	if r.singles() {
		kind = " singles"
	}
	out := fmt.Appendf(nil, `<!DOCTYPE html>
<html lang="%s">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>%[2]s · %[3]s</title>
<style>
%[4]s</style>
</head>
<body class="%[5]s-page%[6]s">
<header><h1>%[2]s</h1><p>%[3]s</p></header>
`, r.words.T("season.language"), name, week, style, part, kind)
	for _, s := range r.sections(part) {
		out = fmt.Appendf(out, "<section class=\"%s\">\n<h2>%s</h2>\n<div>\n", s.part, html.EscapeString(s.title))
		for _, table := range s.tables {
			out = append(out, table.html()...)
		}
		out = append(out, "</div>\n</section>\n"...)
	}
	if r.legend(part) {
		out = fmt.Appendf(out, "<footer>%s</footer>\n", html.EscapeString(r.words.T("season.legend")))
	}
	return append(out, "</body>\n</html>\n"...)
}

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
