package lanes_test

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"tichu-bowl/tui"
	"tichu-bowl/tui/internal/driver"
)

func TestTheStatisticsShowEveryoneThenEachBowler(t *testing.T) {
	t.Parallel()
	d := driver.AtStatistics(t, driver.ClubFolder(t)).Sees("1 Ann 2 160 180 - 50% 17%", "2 김유진 1 120 120 - - -")
	d.Press("enter").Sees("Splits 1/1 100%", "7-10 1/1 100%").Press("right").Sees("Average 120", "Strikes -")
}

func TestTheStatisticsKeepToARangeOfDates(t *testing.T) {
	t.Parallel()
	d := driver.AtStatistics(t, driver.ClubFolder(t)).Press("d").Enter("2/1/2026").Sees("not a clear date").Press("ctrl+u").Write("2026-02-01")
	d.Press("down").Enter("2026-01-01").Sees("comes before the first").Press("ctrl+u", "enter").Sees("Ann 1 180").Lacks("김유진")
	d.Press("enter", "d", "ctrl+u").Enter("2027-01-01").Sees("No games to show")
}

func TestAnImportedGameIsCorrectedOrDeleted(t *testing.T) {
	t.Parallel()
	d := driver.AtStatistics(t, driver.ClubFolder(t)).Press("enter", "enter", "enter", "left").Enter("x").Sees("180 is now 182", "kept").History(140, 120, 182)
	d.Press("esc").Sees("#1 182").Press("down", "enter", "ctrl+u").Enter("301").Sees("0 to 300").Press("ctrl+u").Enter("150").Sees("#1 150")
	d.Press("delete").Sees("Delete Ann's 150 of 2026-01-05").Press("enter").History(150, 120, 182)
	d.Press("delete", "y").History(120, 182).Press("delete", "y", "esc", "esc").Lacks("Ann").Sees("김유진")
}

func TestAGameBowledHereIsCorrectedInItsMatchToo(t *testing.T) {
	t.Parallel()
	d := driver.AtLanes(t, "1", "AB").Bowl(10, "4 4").Restart().Open("Bowling statistics").Press("enter", "enter", "enter")
	d.Sees("Correcting AB · frame 1").Enter("5").Press("esc").Sees("#1 81").History(81)
	d.Press("delete", "y").Restart().Open("Past matches").Sees("AB 81").Press("enter").Sees("AB wins").History()
}

func TestADamagedHistoryIsNamedAndGetsItsGamesOnceItIsPutAside(t *testing.T) {
	t.Parallel()
	data := driver.ClubFolder(t)
	path := data.Path("bowling/history.tsv")
	require.NoError(t, os.WriteFile(path, []byte("mine\n"), 0o600))
	d := driver.AtStatistics(t, data).Sees("damaged").Press("esc").Open("Bowling").Enter("1", "AB").Bowl(12, "x").Sees("NOT SAVED: bowling/history")
	require.Equal(t, "mine\n", driver.ReadFile(t, path))
	require.NoError(t, os.Remove(path))
	d.Restart().Open("Past matches").Press("enter").History(300)
}

func BenchmarkABall(b *testing.B) {
	for _, games := range []int{0, 100_000} {
		b.Run(fmt.Sprint(games, " games in the history"), func(b *testing.B) {
			d := driver.Launch(b, tui.Options{Data: driver.FolderWith(b, strings.Repeat("2026-02-02,Ann"+driver.SplitGame, games))}).Open("Bowling").Enter("1", "AB").Bowl(11, "x")
			// The last ball of a game costs the most, since it writes to the history.
			for b.Loop() {
				d.Enter("x")
				b.StopTimer()
				d.Sees("PERFECT").Press("ctrl+z")
				b.StartTimer()
			}
		})
	}
}

func TestABowlerIsRenamedMergedAndSeparatedAgain(t *testing.T) {
	t.Parallel()
	d := driver.AtStatistics(t, driver.ClubFolder(t)).Press("n", "ctrl+u").Enter("김유진").Sees("taken by another bowler")
	d.Press("ctrl+u").Enter("Ann Lee").Sees("Ann's games now count as Ann Lee's", "Ann Lee (Ann) 2 160")
	d.Press("down", "m").Write("zz").Sees("No name fits").Press("enter", "ctrl+u").Enter("lee").Sees("3 146")
	d.Press("u", "down", "enter").Sees("Ann Lee (Ann) 2 160", "김유진 1 120")
}

func TestTheLengthOfTheHighSeriesIsChosen(t *testing.T) {
	t.Parallel()
	d := driver.AtStatistics(t, driver.FolderWith(t, strings.Repeat("2026-01-05,Ann,100\n", 4))).Sees("Series (3)", "100 300")
	d.Press("s").Sees("Series (4)", "100 400").Press("enter", "s").Sees("Series (5) -")
}
