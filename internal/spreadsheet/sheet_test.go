package spreadsheet

import (
	"archive/zip"
	"bytes"
	"fmt"
	"io"
	"iter"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// read returns each row as its number and its cells between bars.
func read(data string, options Options) (rows []string, err error) {
	for row, err := range rowsOfFile([]byte(data), options) {
		if err != nil {
			return nil, err
		}
		rows = append(rows, fmt.Sprint(row.Number, " ", strings.Join(row.Cells, "|")))
	}
	return rows, nil
}

func zipOf(t testing.TB, parts map[string]string) string {
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	for name, content := range parts {
		file, err := archive.Create(name)
		require.NoError(t, err)
		_, err = io.WriteString(file, content)
		require.NoError(t, err)
	}
	require.NoError(t, archive.Close())
	return out.String()
}

// workbookOf has sheets S1, S2 and so on, given as their rows.
func workbookOf(t testing.TB, properties string, sheets ...string) string {
	parts := map[string]string{
		"xl/sharedStrings.xml": `<sst><si><t>Ann</t></si>` +
			`<si><r><t>김</t></r><r><t>유진</t></r><rPh><t>kim</t></rPh></si></sst>`,
		"xl/styles.xml": `<styleSheet><numFmts><numFmt numFmtId="164" formatCode='yyyy"년" m"월" d"일"'/>` +
			`<numFmt numFmtId="165" formatCode='[Red]0" days"'/></numFmts>` +
			`<cellStyleXfs><xf numFmtId="14"/></cellStyleXfs><cellXfs><xf numFmtId="0"/>` +
			`<xf numFmtId="14"><alignment/></xf><xf numFmtId="164"/><xf numFmtId="165"/></cellXfs></styleSheet>`,
	}
	list := ""
	links := `<Relationship Id="a" Type="x/sharedStrings" Target="sharedStrings.xml"/>` +
		`<Relationship Id="b" Type="x/styles" Target="/xl/styles.xml"/>`
	for i, rows := range sheets {
		list += fmt.Sprintf(`<sheet name="S%d" r:id="r%[1]d"/>`, i+1)
		links += fmt.Sprintf(`<Relationship Id="r%d" Type="x/worksheet" Target="w/%[1]d.xml"/>`, i+1)
		parts[fmt.Sprintf("xl/w/%d.xml", i+1)] = `<x:worksheet><x:sheetData>` + rows + `</x:sheetData></x:worksheet>`
	}
	parts["xl/workbook.xml"] = `<workbook><workbookPr ` + properties + `/><sheets>` + list + `</sheets></workbook>`
	parts["xl/_rels/workbook.xml.rels"] = `<Relationships>` + links + `</Relationships>`
	return zipOf(t, parts)
}

func TestCSVGivesItsCellsHoweverItWasSaved(t *testing.T) {
	for source, want := range map[string][]string{
		"\uFEFFteam,name\r\n\r\n,,\r\n Owls , '=1+1,,\r\n":   {"1 team|name", "4 Owls|=1+1"},
		"team\tname\rOwls\t\tx":                              {"1 team|name", "2 Owls||x"},
		"Cup, spring\nteam;name;avg\nOwls;Li, Al;150,5":      {"1 Cup, spring", "2 team|name|avg", "3 Owls|Li, Al|150,5"},
		"name,frames\nAl,X|X|S8/|F9|XX8":                     {"1 name|frames", "2 Al|X|X|S8/|F9|XX8"},
		"a,b\n\"x\ny\" , \"1,\"\"2\"\"\"\nAl \"Big\" Li,9\"": {"1 a|b", "2 x\ny|1,\"2\"", "4 Al \"Big\" Li|9\""},
		"\xff\xfea\x00,\x00b\x00":                            {"1 a|b"},
		"A\u200dl 👩\u200d🚀,１２":                               {"1 Al 👩\u200d🚀|12"},
		"a,b" + strings.Repeat(",", 2*longestRow):            {"1 a|b"},
	} {
		rows, err := read(source, Options{})
		assert.NoError(t, err)
		assert.Equal(t, want, rows)
	}
}

func TestTextThatIsNotUnicodeIsRefusedUntilItsEncodingIsNamed(t *testing.T) {
	for _, c := range []struct{ encoding, saved, want string }{
		{"latin1", "\xc1lvaro", "Álvaro"},
		{"cp949", "\xb1\xe8A", "김A"},
		{"windows-1251", "\xc8\xe2\xe0\xed", "Иван"},
		{"gbk", "\xcd\xf5\xb7\xbc", "王芳"},
		{"shift_jis", "\x83\x7c\x83\x60", "ポチ"}, // Its second byte is a bar, which separates cells.
	} {
		_, err := read("name\n"+c.saved, Options{})
		assert.ErrorContains(t, err, "line 2: It is not UTF-8 text. Name its encoding, as in --encoding cp949", c.want)
		rows, err := read(c.saved, Options{Encoding: c.encoding})
		assert.NoError(t, err)
		assert.Equal(t, []string{"1 " + c.want}, rows)
	}
	_, err := read("name\nJos\xe9\n", Options{Encoding: "cp949"})
	assert.ErrorContains(t, err, "line 2: It is not cp949 text")
}

func TestNamesAreSampledOnlyWhereAnEncodingIsNeededAndDecodes(t *testing.T) {
	const saved = "\xc8\xec\xff,G1\n\xc8\xe2\xe0\xed,150\nAl,90\n\xc8\xe2\xe0\xed,160\n"
	assert.Equal(t, []string{"Иван"}, NamesIn([]byte(saved), "windows-1251"))
	assert.Empty(t, NamesIn([]byte(saved), "cp949"))
	assert.Empty(t, NamesIn([]byte("Иван,150"), "windows-1251"))
	assert.Empty(t, NamesIn([]byte(workbookOf(t, "", `<row><c t="s"><v>1</v></c></row>`)), "windows-1251"))
}

func TestAWorkbookGivesItsCellsAsASpreadsheetShowsThem(t *testing.T) {
	for cells, want := range map[string]string{
		`<c t="s"><v>0</v></c><c r="C1" t="s"><v>1</v></c><c r="D1" s="1"/>`:        "Ann||김유진",
		`<c t="inlineStr"><is><t>'t_x000D_H &amp; co</t></is></c>`:                  "'t\rH & co",
		`<c s="1"><v>45338.8</v></c><c s="2"><v>45338</v></c>`:                      "2024-02-16|2024-02-16",
		`<c s="3"><v>45338</v></c><c s="1"><v>150</v></c>`:                          "45338|150",
		`<c><f>A1*2</f><v>143.99999999999997</v></c><c><f>SUM(A1)</f><v></v></c>`:   "144|=SUM(A1)",
		`<c t="str"><f>""</f><v/></c><c t="b"><v>1</v></c><c t="e"><v>#N/A</v></c>`: "|TRUE|#N/A",
	} {
		rows, err := read(workbookOf(t, "", "", `<row r="7">`+cells+`</row>`), Options{})
		assert.NoError(t, err)
		assert.Equal(t, []string{"7 " + want}, rows)
	}
	rows, err := read(workbookOf(t, `date1904="1"`, `<row><c s="1"><v>43876</v></c></row>`), Options{})
	require.NoError(t, err)
	assert.Equal(t, []string{"1 2024-02-16"}, rows)
}

func TestOneOfSeveralSheetsIsChosenByName(t *testing.T) {
	book := workbookOf(t, "", `<row><c><v>1</v></c></row>`, `<row><c><v>2</v></c></row>`)
	_, err := read(book, Options{Sheet: "S3"})
	assert.ErrorContains(t, err, "no sheet “S3”")
	rows, err := read(book, Options{Sheet: "s2"})
	require.NoError(t, err)
	assert.Equal(t, []string{"1 2"}, rows)
}

// bomb is a workbook whose one sheet says that it unpacks to a size.
func bomb(t testing.TB, size uint64) string {
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	_, err := archive.CreateRaw(&zip.FileHeader{Name: "xl/workbook.xml", UncompressedSize64: size})
	require.NoError(t, err)
	require.NoError(t, archive.Close())
	return out.String()
}

func TestAFileThatCannotBeReadIsNamedForWhatItIs(t *testing.T) {
	huge := strings.Repeat("a", 2*longestRow)
	for _, c := range [][2]string{
		{"\xD0\xCF\x11\xE0\xA1\xB1", "old Excel file"},
		{"%PDF-1.7", "a PDF"},
		{"\n<!DOCTYPE html>", "web page"},
		{"[\n {\"a\": 1}]", "JSON"},
		{"\x7fELF\x00\x00\x00\x00\x00\x00", "binary file"},
		{zipOf(t, map[string]string{"content.xml": ""}), ".ods"},
		{zipOf(t, map[string]string{"scores.csv": ""}), "Unpack it"},
		{workbookOf(t, "", "")[:200], "damaged or cut off"},
		{workbookOf(t, "", `<row><c t="s"><v>2</v></c></row>`), "damaged"},
		{workbookOf(t, "", `<row><c r="ZZZZ1"><v>2</v></c></row>`), "limit of 16384"},
		{workbookOf(t, "", `<row a="`+huge+`"/>`), "limit of 1 MiB"},
		{bomb(t, unpackedLimit+1), "Unpacked, it is larger than the limit of 256 MiB"},
		{huge, "limit of 1 MiB"},
		{"a,b" + strings.Repeat(",1", mostColumns), "limit of 16384"},
		{"a,b\n1,\"x\n2,\"y\"\n", "row 2: A quotation mark"},
	} {
		_, err := read(c[0], Options{})
		assert.ErrorContains(t, err, c[1])
	}
}

func TestAWholeNumberMayBeFormatted(t *testing.T) {
	for _, cell := range []string{"104", "104.0", "104,00", "1.04E+02", "1,04e2", "+104", "104."} {
		number, _ := WholeNumber(cell)
		assert.Equal(t, 104, number, cell)
	}
	for _, cell := range []string{"", "104.5", "1,000", "1e99", "0x68", "Inf", "1.0.0", "-"} {
		_, isNumber := WholeNumber(cell)
		assert.False(t, isNumber, cell)
	}
}

func TestWhatIsWrittenIsGuardedAndReadsBack(t *testing.T) {
	rows := slices.Values([][]Cell{
		Texts("name", "=1+1", "007", "true", "'t Hart", "'=x", "김<&>", "a_x0041_"),
		{Date(20240216), Number(-3), Decimal(7.5), {}, Notation("-8 X"), Notation("9/ X")},
	})
	var csv, workbook strings.Builder
	require.NoError(t, WriteExcelCSV(&csv, rows))
	require.NoError(t, WriteXLSX(&workbook, "a/b", rows))
	assert.Equal(t, "\uFEFFname,'=1+1,'007,'true,''t Hart,''=x,김<&>,'a_x0041_\n2024-02-16,-3,7.5,,'-8 X,9/ X\n",
		csv.String())
	for _, written := range []string{csv.String(), workbook.String()} {
		back, err := read(written, Options{})
		require.NoError(t, err)
		assert.Equal(t, []string{"1 name|=1+1|007|true|'t Hart|'=x|김<&>|a_x0041_", "2 2024-02-16|-3|7.5||-8 X|9/ X"}, back)
	}
}

func readsOrRefusesSafely(t *testing.T, data string) {
	if _, err := read(data, Options{}); err != nil {
		require.NotRegexp(t, `\p{Cc}`, err.Error())
	}
}

func FuzzRows(f *testing.F) {
	f.Add("a;b\r\n\"1\n2\";'=3\n")
	f.Add(workbookOf(f, "", `<row><c t="s"><v>1</v></c></row>`))
	f.Fuzz(readsOrRefusesSafely)
}

// FuzzWorksheet gets past the archive's checksums, which stop FuzzRows.
func FuzzWorksheet(f *testing.F) {
	f.Add(`<row r="2"><c r="B2" t="s"><v>1</v></c><c s="1"><f>A1</f><v>45338</v></c><c><is><t>_x0041_</t></is></c></row>`)
	f.Fuzz(func(t *testing.T, rows string) { readsOrRefusesSafely(t, workbookOf(t, "", rows)) })
}

// rowsOfFile yields the rows of every sheet that a file opens with.
func rowsOfFile(data []byte, options Options) iter.Seq2[Row, error] {
	return func(yield func(Row, error) bool) {
		book, err := Open(data, options)
		if err != nil {
			yield(Row{}, err)
			return
		}
		for _, s := range book.Sheets {
			for row, err := range s.Rows() {
				if !yield(row, err) {
					return
				}
			}
		}
	}
}
