package tui

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"tichu-bowl/internal/bowling/history"
	"tichu-bowl/internal/bowling/scoresheet"
	"tichu-bowl/internal/store"
)

func folderWith(t testing.TB, rows string) store.Folder {
	t.Helper()
	stored := history.History{Folder: store.Folder(t.TempDir())}
	reading, err := scoresheet.Read([]byte("date,name,score,frames,leaves\n"+rows), scoresheet.Options{})
	require.NoError(t, err)
	_, err = stored.Import(reading.Games, history.Policy{})
	require.NoError(t, err)
	return stored.Folder
}

const splitGame = ",180,X X X 72 S8/ F9 X 7/ 9- XX8,6:7-10\n"

func clubFolder(t testing.TB) store.Folder {
	return folderWith(t, "2026-01-05,Ann,140\n2026-01-05,김유진,120\n2026-02-02,Ann"+splitGame)
}

// seasonSheet is one bowler's 24 games, which slowly get better.
func seasonSheet(t testing.TB) store.Folder {
	var rows strings.Builder
	for day := 1; day < 24; day++ {
		fmt.Fprintf(&rows, "2026-01-%02d,Ann,%d\n", day, 110+2*day+day*day*7%53)
	}
	return folderWith(t, rows.String()+"2026-02-02,Ann"+splitGame)
}

func atStatistics(t testing.TB, data store.Folder) *driver {
	return launch(t, Options{Data: data}).open("Bowling statistics")
}

func TestTheStatisticsShowEveryoneThenEachBowler(t *testing.T) {
	d := atStatistics(t, clubFolder(t)).sees("1 Ann 2 160 180 - 50% 17%", "2 김유진 1 120 120 - - -")
	d.press("enter").sees("Splits 1/1 100%", "7-10 1/1 100%").press("right").sees("Average 120", "Strikes -")
}

func TestTheStatisticsKeepToARangeOfDates(t *testing.T) {
	d := atStatistics(t, clubFolder(t)).press("d").enter("2/1/2026").sees("not a clear date").press("ctrl+u").write("2026-02-01")
	d.press("down").enter("2026-01-01").sees("comes before the first").press("ctrl+u", "enter").sees("Ann 1 180").lacks("김유진")
	d.press("enter", "d", "ctrl+u").enter("2027-01-01").sees("No games to show")
}

func TestAnImportedGameIsCorrectedOrDeleted(t *testing.T) {
	d := atStatistics(t, clubFolder(t)).press("enter", "enter", "enter", "left").enter("x").history(140, 120, 182)
	d.press("esc").sees("#1 182").press("down", "enter", "ctrl+u").enter("301").sees("0 to 300").press("ctrl+u").enter("150").sees("#1 150")
	d.press("delete").sees("Delete Ann's 150 of 2026-01-05").press("enter").history(150, 120, 182)
	d.press("delete", "y").history(120, 182).press("delete", "y", "esc", "esc").lacks("Ann").sees("김유진")
}

func TestAGameBowledHereIsCorrectedInItsMatchToo(t *testing.T) {
	d := atLanes(t, "1", "AB").bowl(10, "4 4").restart().open("Bowling statistics").press("enter", "enter", "enter")
	d.sees("Correcting AB · frame 1").enter("5").press("esc").sees("#1 81").history(81)
	d.press("delete", "y").restart().open("Past matches").sees("AB 81").press("enter").sees("AB wins").history()
}

func TestADamagedHistoryIsNamedAndGetsItsGamesOnceItIsPutAside(t *testing.T) {
	data := clubFolder(t)
	path := data.Path("bowling/history.tsv")
	require.NoError(t, os.WriteFile(path, []byte("mine\n"), 0o600))
	d := atStatistics(t, data).sees("damaged").press("esc").open("Bowling").enter("1", "AB").bowl(12, "x").sees("NOT SAVED: bowling/history")
	require.Equal(t, "mine\n", readFile(t, path))
	require.NoError(t, os.Remove(path))
	d.restart().open("Past matches").press("enter").history(300)
}

func BenchmarkABall(b *testing.B) {
	for _, games := range []int{0, 100_000} {
		b.Run(fmt.Sprint(games, " games in the history"), func(b *testing.B) {
			d := launch(b, Options{Data: folderWith(b, strings.Repeat("2026-02-02,Ann"+splitGame, games))}).open("Bowling").enter("1", "AB").bowl(11, "x")
			// The last ball of a game costs the most, since it writes to the history.
			for b.Loop() {
				d.enter("x")
				b.StopTimer()
				d.sees("PERFECT").press("ctrl+z")
				b.StartTimer()
			}
		})
	}
}

func TestABowlerIsRenamedMergedAndSeparatedAgain(t *testing.T) {
	d := atStatistics(t, clubFolder(t)).press("n", "ctrl+u").enter("김유진").sees("taken by another bowler")
	d.press("ctrl+u").enter("Ann Lee").sees("Ann's games now count as Ann Lee's", "Ann Lee (Ann) 2 160")
	d.press("down", "m").write("zz").sees("No name fits").press("enter", "ctrl+u").enter("lee").sees("3 146")
	d.press("u", "down", "enter").sees("Ann Lee (Ann) 2 160", "김유진 1 120")
}

func TestTheLengthOfTheHighSeriesIsChosen(t *testing.T) {
	d := atStatistics(t, folderWith(t, strings.Repeat("2026-01-05,Ann,100\n", 4))).sees("Series (3)", "100 300")
	d.press("s").sees("Series (4)", "100 400").press("enter", "s").sees("Series (5) -")
}
