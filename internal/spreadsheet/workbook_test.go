package spreadsheet

import (
	"bytes"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/xuri/excelize/v2"
	"pgregory.net/rapid"

	"tichu-bowl/internal/calendar"
)

func TestWorkbooksOfOtherProgramsGiveTheirCells(t *testing.T) {
	const head, ann = "1 Date|Bowler|Game 1|Game 2", "2 2026-01-05|Ann|150|160"
	for name, want := range map[string][]string{
		"escaped-emoji":         {head, "2 2026-01-05|Ann🎳|150|160"},
		"formula-without-value": {head, "2 2026-01-05|Ann|150|=100+60"},
		"hancom-title":          {"1 2026-01-05", "2 Bowler|Game 1|Game 2", "3 Ann|150|160"},
		"hancom-weeks":          {"1 Bowler|2026-01-05|2026-01-12|2026-01-19", "2 Ann|150|160|170"},
		"inline-text":           {head, ann},
		"macro-sheet":           {head, ann},
		"root-workbook":         {head, ann},
		"merged-date":           {head, ann, "3 2026-01-05|Cy|99|98", "4 2026-01-12|Ann|99|98", "5 |Bob|99|98"},
	} {
		data, err := os.ReadFile("testdata/" + name + ".xlsx")
		require.NoError(t, err)
		rows, err := read(string(data), Options{})
		assert.NoError(t, err, name)
		assert.Equal(t, want, rows, name)
	}
}

func TestOnlyOneBranchOfAlternateContentIsRead(t *testing.T) {
	either := func(xml string) string {
		return `<mc:AlternateContent><mc:Choice Requires="hs">` + xml + `</mc:Choice><mc:Fallback>` + xml + `</mc:Fallback></mc:AlternateContent>`
	}
	const run, cell = `<r><t>민수</t></r>`, `<c><v>150</v></c>`
	rows, err := read(workbookOf(t, "", `<row><c t="inlineStr"><is>`+either(run)+`</is></c>`+either(cell)+`</row>`+
		either(`<row>`+cell+`</row>`)+`<row><c><v>1</v><extLst><ext><v>2</v></ext></extLst></c></row>`), Options{})
	require.NoError(t, err)
	assert.Equal(t, []string{"1 민수|150", "2 150", "3 1"}, rows)
}

func TestAWorkbooksPartsAreFoundByItsLinks(t *testing.T) {
	parts := map[string]string{
		"_rels/.rels":             `<Relationships><Relationship Type="x/officeDocument" Target="/a/Book%201.xml"/></Relationships>`,
		"a/Book 1.xml":            `<workbook><sheets><sheet name="S" r:id="s"/></sheets></workbook>`,
		"a/_rels/Book 1.xml.rels": `<Relationships><Relationship Id="s" Type="x/worksheet" Target="..\b\s.xml"/></Relationships>`,
		"b/s.xml":                 `<worksheet><row><c><v>150</v></c></row></worksheet>`,
	}
	rows, err := read(zipOf(t, parts), Options{})
	require.NoError(t, err)
	assert.Equal(t, []string{"1 150"}, rows)

	parts["a/Book 1.xml"], parts["word/document.xml"] = `<document/>`, ""
	_, err = read(zipOf(t, parts), Options{})
	assert.EqualError(t, err, otherKind("sheet.kind-document").Error())
}

func saved(t require.TestingT, book *excelize.File) string {
	data, err := book.WriteToBuffer()
	require.NoError(t, err)
	return data.String()
}

func TestARowKnowsWhichOfItsCellsAreMergedWithThoseAbove(t *testing.T) {
	book := excelize.NewFile()
	for row := range 7 {
		require.NoError(t, book.SetCellValue("Sheet1", fmt.Sprint("D", row+1), 150))
	}
	for _, merged := range [][2]string{{"B3", "B4"}, {"A4", "A6"}, {"A2", "A3"}, {"A1", "C1"}} {
		require.NoError(t, book.MergeCell("Sheet1", merged[0], merged[1]))
	}
	var got []string
	for _, data := range []string{saved(t, book), "a,b\n,c\n"} {
		for row, err := range rowsOfFile([]byte(data), Options{}) {
			require.NoError(t, err)
			for at := -1; at < 4; at++ {
				if row.MergedUp(at) {
					got = append(got, fmt.Sprint(columnName(at), row.Number))
				}
			}
		}
	}
	assert.Equal(t, []string{"A3", "B4", "A5", "A6"}, got)
}

// sample is a cell as each of the two programs is given it, and as it shows.
type sample struct {
	ours   Cell
	theirs any
	shown  string
}

var samples = rapid.SliceOfN(rapid.SliceOfN(rapid.Custom(func(t *rapid.T) sample {
	n := rapid.IntRange(-300, 30_000).Draw(t, "number")
	switch rapid.IntRange(0, 4).Draw(t, "kind") {
	case 0:
		return sample{Number(n), n, fmt.Sprint(n)}
	case 1:
		return sample{Decimal(float64(n) / 4), float64(n) / 4, fmt.Sprint(float64(n) / 4)}
	case 2:
		day := time.Date(1970, time.January, 1+n, 0, 0, 0, 0, time.UTC)
		return sample{Date(calendar.Day(day.Year()*10_000 + int(day.Month())*100 + day.Day())), day, day.Format(time.DateOnly)}
	case 3:
		return sample{}
	}
	name := rapid.SampledFrom([]string{"Ann", "김민수", "Ann🎳", "=1+1", "007", "<b>&amp;\"", "'t Hart", "-8 X 9/", "TRUE", "2026-01-05"}).Draw(t, "text")
	return sample{Text(name), name, name}
}), 1, 30), 1, 6)

// shown writes rows as read does.
func shown(rows [][]string) (lines []string) {
	for i, row := range rows {
		if line := strings.TrimRight(strings.Join(row, "|"), "|"); line != "" {
			lines = append(lines, fmt.Sprint(i+1, " ", line))
		}
	}
	return lines
}

func each[T any](rows [][]sample, part func(sample) T) [][]T {
	parts := make([][]T, len(rows))
	for i, row := range rows {
		for _, cell := range row {
			parts[i] = append(parts[i], part(cell))
		}
	}
	return parts
}

func TestWeReadWhatExcelizeWrites(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		rows, book, from1904 := samples.Draw(t, "rows"), excelize.NewFile(), rapid.Bool().Draw(t, "1904")
		require.NoError(t, book.SetWorkbookProps(&excelize.WorkbookPropsOptions{Date1904: &from1904}))
		for i, row := range each(rows, func(s sample) any { return s.theirs }) {
			require.NoError(t, book.SetSheetRow("Sheet1", fmt.Sprint("A", i+1), &row))
		}
		got, err := read(saved(t, book), Options{})
		require.NoError(t, err)
		require.Equal(t, shown(each(rows, func(s sample) string { return s.shown })), got)
	})
}

func TestExcelizeReadsWhatWeWrite(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		rows := samples.Draw(t, "rows")
		var data bytes.Buffer
		require.NoError(t, WriteXLSX(&data, "점수/1", slices.Values(each(rows, func(s sample) Cell { return s.ours }))))
		book, err := excelize.OpenReader(&data)
		require.NoError(t, err)
		got, err := book.GetRows("점수 1")
		require.NoError(t, err)
		require.Equal(t, shown(each(rows, func(s sample) string { return s.shown })), shown(got))
	})
}
