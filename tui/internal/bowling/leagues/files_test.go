package leagues_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"

	"tichu-bowl/internal/locale"
	"tichu-bowl/tui"
	"tichu-bowl/tui/internal/driver"
)

func TestAnImportOnScreenAsksBeforeAnotherNightAndNamesWhatItReplaces(t *testing.T) {
	t.Parallel()
	sheet := func(row string) string {
		path := filepath.Join(t.TempDir(), "nights.csv")
		require.NoError(t, os.WriteFile(path, []byte("week,date,team,bowler,g1,g2\n"+row), 0o600))
		return path
	}
	d := driver.InLeague(t, locale.English).Press("i").Paste(sheet("1,2027-01-05,Crows,Eve Ray,110,109")).Press("enter")
	d.Press("i").Paste(sheet("1,2027-01-12,Crows,Eve Ray,150,151")).Press("enter").Sees("is entered for 2027-01-05")
	d.Field("Another date").Press("right", "enter").Sees("Eve Ray:", "is kept in")
}

func TestALeaguesFilesAreOfferedEncodingsToo(t *testing.T) {
	t.Parallel()
	const kim = "\xb1\xe8\xb9\xce\xbc\xf6"
	roster := driver.SheetFile(t, "team,bowler,average\nOwls,"+kim+",150\nHawks,Al,160\n")
	d := driver.Launch(t, tui.Options{Lang: locale.English}).Press("e", "enter").Write("Tuesday").Press("down", "down")
	d.Preview(roster).Sees("▸ 김민수").Press("esc").Sees("line 2").Press("enter", "enter", "7").Sees("김민수", "Owls")
	d.Press("1", "i").Preview(driver.SheetFile(t, "week,team,bowler,g1,g2,g3\n1,Owls,"+kim+",110,109,108\n"))
	d.Sees("▸ 김민수").Press("enter").Sees("Week 1: entered 1 team")
}
