package leagues_test

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"

	"tichu-bowl/internal/bowling/history"
	"tichu-bowl/internal/bowling/scoresheet"
	"tichu-bowl/internal/bowling/season"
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
	d.Field("Doubtful night").Press("right", "enter").Sees("Eve Ray:", "kept/")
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

func TestALongListOfReplacedScoresStartsWithItsCountAndItsCopy(t *testing.T) {
	t.Parallel()
	d := driver.InLeague(t, locale.English)
	for _, pins := range []int{100, 200} {
		rows := "week,team,bowler,g1,g2\n"
		for week := 1; week <= 30; week++ {
			rows += fmt.Sprintf("%d,Crows,Eve Ray,%d,99\n", week, pins+week)
		}
		d.Press("i").Preview(driver.SheetFile(t, rows))
	}
	d.Sees("30 entries were replaced", "kept/", "…")
}

func TestASheetImportedBesideAnOpenLeagueCountsOnce(t *testing.T) {
	t.Parallel()
	const head = "week,date,team,bowler,g1,g2,g3\n1,2026-09-01,Owls,Ann,"
	d := driver.Launch(t, tui.Options{Lang: locale.English}).Press("e", "enter").Write("Tuesday").Press("down", "down")
	d.Preview(driver.SheetFile(t, "team,bowler,average\nOwls,Ann,150\nHawks,Al,160\n"))
	games := season.Folder{Data: d.Env.Data}.History()
	counted := func() (scores []int) {
		entries, err := games.Load()
		require.NoError(t, err)
		for _, e := range entries {
			scores = append(scores, e.Score)
		}
		return scores
	}
	reading, err := scoresheet.Read([]byte(head+"151,152,98"), scoresheet.Options{})
	require.NoError(t, err)
	_, err = games.Import(reading.Games, history.Policy{})
	require.NoError(t, err)
	require.Equal(t, []int{151, 152, 98}, counted())

	d.Press("1", "i").Preview(driver.SheetFile(t, head+"151,152,153")).Sees("stands in for 1 score", "games-1.tsv", "98.")
	require.Equal(t, []int{151, 152, 153}, counted())
	d.Press("enter", "up", "up", "up", "up").Sees("▸ 151").Enter("251")
	require.Equal(t, []int{251, 152, 153}, counted())
}
