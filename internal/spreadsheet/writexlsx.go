package spreadsheet

import (
	"archive/zip"
	"bufio"
	"encoding/xml"
	"fmt"
	"io"
	"iter"
	"strings"
	"time"

	"tichu-bowl/internal/message"
	"tichu-bowl/internal/text"
)

// mostRows is what a sheet of Excel's holds.
const mostRows = 1 << 20

const (
	schemas      = "http://schemas.openxmlformats.org/"
	mainSchema   = schemas + "spreadsheetml/2006/main"
	relationKind = schemas + "officeDocument/2006/relationships"
	contentKind  = "application/vnd.openxmlformats-officedocument.spreadsheetml."
	relationsTag = `<Relationships xmlns="` + schemas + `package/2006/relationships">`

	contentTypesXML = `<Types xmlns="` + schemas + `package/2006/content-types">` +
		`<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>` +
		`<Default Extension="xml" ContentType="application/xml"/>` +
		`<Override PartName="/xl/workbook.xml" ContentType="` + contentKind + `sheet.main+xml"/>` +
		`<Override PartName="/xl/styles.xml" ContentType="` + contentKind + `styles+xml"/>` +
		`<Override PartName="/xl/worksheets/sheet1.xml" ContentType="` + contentKind + `worksheet+xml"/></Types>`
	rootRelationsXML = relationsTag +
		`<Relationship Id="rId1" Type="` + relationKind + `/officeDocument" Target="xl/workbook.xml"/></Relationships>`
	bookRelationsXML = relationsTag +
		`<Relationship Id="rId1" Type="` + relationKind + `/worksheet" Target="worksheets/sheet1.xml"/>` +
		`<Relationship Id="rId2" Type="` + relationKind + `/styles" Target="styles.xml"/></Relationships>`
	workbookXML = `<workbook xmlns="` + mainSchema + `" xmlns:r="` + relationKind + `">` +
		`<sheets><sheet name="%s" sheetId="1" r:id="rId1"/></sheets></workbook>`
	// Style 1 is a date. Style 2 is text, which stays text when it is edited.
	stylesXML = `<styleSheet xmlns="` + mainSchema + `">` +
		`<numFmts count="1"><numFmt numFmtId="164" formatCode="yyyy\-mm\-dd"/></numFmts>` +
		`<fonts count="1"><font><sz val="11"/><name val="Calibri"/></font></fonts>` +
		`<fills count="2"><fill><patternFill patternType="none"/></fill>` +
		`<fill><patternFill patternType="gray125"/></fill></fills>` +
		`<borders count="1"><border/></borders><cellStyleXfs count="1"><xf/></cellStyleXfs>` +
		`<cellXfs count="3"><xf numFmtId="0" xfId="0"/><xf numFmtId="164" xfId="0" applyNumberFormat="1"/>` +
		`<xf numFmtId="49" xfId="0" applyNumberFormat="1"/></cellXfs></styleSheet>`
	// The width is enough for a date, which a narrower column shows as ####.
	worksheetStart = `<worksheet xmlns="` + mainSchema + `">` +
		`<sheetFormatPr defaultColWidth="14" defaultRowHeight="15"/><sheetData>`
	worksheetEnd = `</sheetData></worksheet>`
)

// WriteXLSX writes rows as a workbook of one sheet.
func WriteXLSX(out io.Writer, name string, rows iter.Seq[[]Cell]) error {
	archive := zip.NewWriter(out)
	var file io.Writer
	for _, part := range []struct{ name, content string }{
		{"[Content_Types].xml", contentTypesXML},
		{"_rels/.rels", rootRelationsXML},
		{"xl/workbook.xml", fmt.Sprintf(workbookXML, escape(sheetName(name)))},
		{"xl/_rels/workbook.xml.rels", bookRelationsXML},
		{"xl/styles.xml", stylesXML},
		{"xl/worksheets/sheet1.xml", worksheetStart},
	} {
		var err error
		file, err = archive.Create(part.name)
		if err == nil {
			_, err = io.WriteString(file, xml.Header+part.content)
		}
		if err != nil {
			return err
		}
	}
	if err := writeRows(bufio.NewWriter(file), rows); err != nil {
		return err
	}
	return archive.Close()
}

// writeRows ends the worksheet. The writer keeps any error for Flush.
func writeRows(out *bufio.Writer, rows iter.Seq[[]Cell]) error {
	number := 0
	for row := range rows {
		number++
		if number > mostRows {
			return message.Err("sheet.many-rows", mostRows)
		}
		_, _ = fmt.Fprintf(out, `<row r="%d">`, number)
		for column, cell := range row {
			if cell.text != "" {
				_, _ = fmt.Fprintf(out, `<c r="%s%d"%s</c>`, columnName(column), number, cell.xml())
			}
		}
		_, _ = out.WriteString(`</row>`)
	}
	_, _ = out.WriteString(worksheetEnd)
	return out.Flush()
}

// xml is the cell's element, from its attributes to its content.
func (c Cell) xml() string {
	if c.kind == numberCell {
		return `><v>` + c.text + `</v>`
	}
	if c.kind == dateCell {
		const secondsADay = 24 * 60 * 60
		// Spreadsheets disagree on the first days of their count, so those stay text.
		if day, err := time.Parse(time.DateOnly, c.text); err == nil && day.After(epoch1904) {
			return fmt.Sprintf(` s="1"><v>%d</v>`, (day.Unix()-epoch1900.Unix())/secondsADay)
		}
	}
	content := strings.ReplaceAll(c.text, "_x", "_x005F_x")
	if looksGuarded(content) {
		content = guardMark + content
	}
	return ` s="2" t="inlineStr"><is><t>` + escape(content) + `</t></is>`
}

func escape(s string) string {
	var out strings.Builder
	_ = xml.EscapeText(&out, []byte(s)) // Memory cannot fail.
	return out.String()
}

func columnName(column int) string {
	letter := string(rune('A' + column%26))
	if column < 26 {
		return letter
	}
	return columnName(column/26-1) + letter
}

// sheetName keeps to what Excel allows in one.
func sheetName(name string) string {
	const longest = 31
	words := strings.FieldsFunc(text.Safe(name), func(r rune) bool { return strings.ContainsRune(` \/?*[]:'`, r) })
	if len(words) == 0 {
		return "Sheet1"
	}
	return text.Truncate(strings.Join(words, " "), longest)
}
