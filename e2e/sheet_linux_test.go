package e2e

import (
	"archive/zip"
	"bufio"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"tichu-bowl/internal/spreadsheet"
	"tichu-bowl/internal/text"
)

// writeFile streams, since a child's peak memory starts from its parent's.
func writeFile(b *testing.B, write func(io.Writer)) string {
	file, err := os.Create(filepath.Join(b.TempDir(), "sheet"))
	require.NoError(b, err)
	out := bufio.NewWriter(file)
	write(out)
	require.NoError(b, out.Flush())
	require.NoError(b, file.Close())
	return file.Name()
}

// fill writes rows up to a size.
func fill(out io.Writer, size int, head string, row func(i int) string) {
	for i, next := 0, head; size >= len(next); i++ {
		_, _ = io.WriteString(out, next)
		size, next = size-len(next), row(i)
	}
}

func fullCSV(head string, row func(i int) string) func(io.Writer) {
	return func(out io.Writer) { fill(out, spreadsheet.Limit, head, row) }
}

// nthNight dates the rows of 200 bowlers.
func nthNight(row int) time.Time { return time.Date(1980, 1, 1+row/200, 0, 0, 0, 0, time.UTC) }

func nthPlace(row int) string { return fmt.Sprint(nthNight(row).Format(time.DateOnly), ",B", row%200) }

// workbookOf is a workbook that unpacks to about a size.
func workbookOf(size int) func(io.Writer) {
	words := func(cells ...string) string {
		const start, end = `<c t="inlineStr"><is><t>`, `</t></is></c>`
		return start + strings.Join(cells, end+start) + end
	}
	return func(out io.Writer) {
		archive := zip.NewWriter(out)
		part, _ := archive.Create("xl/workbook.xml")
		_, _ = io.WriteString(part, `<workbook><sheet name="Games" id="a"/></workbook>`)
		part, _ = archive.Create("xl/_rels/workbook.xml.rels")
		_, _ = io.WriteString(part, `<Relationships><Relationship Id="a" Target="sheet.xml"/></Relationships>`)
		part, _ = archive.Create("xl/sheet.xml")
		fill(part, size, "<worksheet><row>"+words("date", "name", "G1", "G2", "G3")+"</row>", func(i int) string {
			return "<row>" + words(strings.Split(nthPlace(i), ",")...) +
				strings.Repeat(fmt.Sprint("<c><v>", 100+i%199, "</v></c>"), 3) + "</row>"
		})
		_, _ = io.WriteString(part, "</worksheet>")
		_ = archive.Close()
	}
}

// importSheet runs the real binary, and reports its peak memory and CPU time.
func importSheet(b *testing.B, data, path, want, unit string) {
	cmd := command(data, "bowling", "import", path)
	out, _ := cmd.CombinedOutput()
	require.Regexp(b, want, string(out))
	usage := cmd.ProcessState.SysUsage().(*syscall.Rusage)
	b.ReportMetric(float64(usage.Maxrss)*1024/1e6, unit+"-MB")
	b.ReportMetric((cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime()).Seconds(), unit+"-cpu-s")
}

// BenchmarkSheet imports each sheet into an empty folder, and then again.
func BenchmarkSheet(b *testing.B) {
	const balls = ",180,X X X 72 S8/ F9 X 7/ 9- XX8\n"
	withBalls := func(i int) string { return nthPlace(i) + balls }
	for _, c := range []struct {
		name  string
		write func(io.Writer)
	}{
		{"100000 games", func(out io.Writer) {
			_, _ = io.WriteString(out, "date,name,score,frames\n")
			for i := range 100_000 {
				_, _ = io.WriteString(out, withBalls(i))
			}
		}},
		{"balls", fullCSV("date,name,score,frames\n", withBalls)},
		{"scores", fullCSV("date,name,score\n", func(i int) string { return fmt.Sprint(nthPlace(i), ",", 100+i%199, "\n") })},
		{"one game repeated", fullCSV("date,name,score\n", func(int) string { return "2024-02-06,A,100\n" })},
		{"game columns", fullCSV("date,name,G1,G2,G3\n", func(i int) string {
			return fmt.Sprint(nthNight(i).Format("2.1.2006"), ",Bo", i%200, ",", 100+i%199, ",150,160\n")
		})},
		{"one wide row", fullCSV("date,name,score\n2024-02-06,A,100", func(int) string { return ",,,,,,,," })},
		{"workbook", workbookOf(255 * text.MiB)},
	} {
		b.Run(c.name, func(b *testing.B) {
			path := writeFile(b, c.write)
			for b.Loop() {
				data := b.TempDir()
				importSheet(b, data, path, `Added [1-9]\d* games?; 0 were`, "first")
				importSheet(b, data, path, `Added 0 games; [1-9]`, "again")
			}
		})
	}
}

func BenchmarkSheetPastALimit(b *testing.B) {
	for _, c := range []struct {
		name, want string
		write      func(io.Writer)
	}{
		{"packed", "limit of 64 MiB", func(out io.Writer) { fill(out, spreadsheet.Limit+100, "", nthPlace) }},
		{"unpacked", "limit of 256 MiB", workbookOf(257 * text.MiB)},
		{"games", "limit of 8000000", fullCSV("date,name,G1,G2,G3,G4,G5,G6\n", func(i int) string {
			return nthPlace(i) + ",90,91,92,93,94,95\n"
		})},
	} {
		b.Run(c.name, func(b *testing.B) {
			path := writeFile(b, c.write)
			for b.Loop() {
				importSheet(b, b.TempDir(), path, c.want, "refusal")
			}
		})
	}
}
