// Package printed writes tables as one HTML file that needs no other, and prints as it looks.
package printed

import (
	"fmt"
	"html"

	"tichu-bowl/assets"
)

// Page is sections under a title. Its classes, and theirs, are those of printed.css.
type Page struct {
	Lang, Class, Title, Detail, Footer string
	Sections                           []Section
}

// Section is tables under a heading.
type Section struct {
	Class, Title string
	Tables       []Table
}

// HTML returns the page's file.
func (p Page) HTML() []byte {
	style, _ := assets.Files.ReadFile("printed.css") // A test reads it.
	out := fmt.Appendf(nil, `<!DOCTYPE html>
<html lang="%s">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>%[2]s · %[3]s</title>
<style>
%[4]s</style>
</head>
<body class="%[5]s">
<header><h1>%[2]s</h1><p>%[3]s</p></header>
`, p.Lang, html.EscapeString(p.Title), html.EscapeString(p.Detail), style, p.Class)
	for _, s := range p.Sections {
		out = fmt.Appendf(out, "<section class=\"%s\">\n<h2>%s</h2>\n<div>\n", s.Class, html.EscapeString(s.Title))
		for _, table := range s.Tables {
			out = append(out, table.html()...)
		}
		out = append(out, "</div>\n</section>\n"...)
	}
	if p.Footer != "" {
		out = fmt.Appendf(out, "<footer>%s</footer>\n", html.EscapeString(p.Footer))
	}
	return append(out, "</body>\n</html>\n"...)
}
