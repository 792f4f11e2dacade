package bowlingcli_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tichu-bowl/internal/bowling/history"
	"tichu-bowl/internal/bowling/season"
	"tichu-bowl/internal/cli/clitest"
	"tichu-bowl/internal/store"
)

const tuesdayRoster = "team,bowler,average\nOwls,Ann,150\nHawks,Bob,160\n"

var copyNames = []string{"%s (1)", "%s 2", "%s-LAPTOP", "%s (conflicted copy)", "%s.sync-conflict-20260107-ABC", "backup%.0s"}

func (s shell) does(t require.TestingT, input, line string) outcome {
	got := s.Pipe(input, strings.Fields("bowling "+line)...)
	require.Zero(t, got.Status, "%s: %s", line, got.Err)
	return got
}

func withTuesday(t *testing.T) shell {
	sh := newShell(t)
	sh.does(t, tuesdayRoster, "league new Tue --roster - --rules lineup=1 --start 2026-01-06")
	return sh
}

func annsNight(scores string) string {
	return "week,date,team,bowler,game 1,game 2,game 3\n1,2026-01-06,Owls,Ann," + scores + "\n"
}

// counted lists the games that the statistics count.
func (s shell) counted(t require.TestingT) (games []string) {
	for _, row := range strings.Split(strings.TrimSpace(s.does(t, "", "export").Out), "\n")[1:] {
		cells := strings.Split(row, ",")
		games = append(games, cells[1]+" "+cells[3])
	}
	return games
}

func (s shell) tuesdayFile(t require.TestingT) string {
	id, err := season.Folder{Data: s.Data}.Find("Tue")
	require.NoError(t, err)
	return s.Data.SaveDir(store.League).Path(id)
}

func copyBeside(t require.TestingT, path, name string) string {
	data, err := os.ReadFile(path)
	require.NoError(t, err)
	extension := filepath.Ext(path)
	to := filepath.Join(filepath.Dir(path), fmt.Sprintf(name, strings.TrimSuffix(filepath.Base(path), extension))+extension)
	require.NoError(t, os.WriteFile(to, data, 0o600))
	return to
}

func TestANightInASheetAndInALeagueIsThreeGamesInAnyOrder(t *testing.T) {
	const toSheet, toLeague = "import -", "league import Tue - --replace"
	for _, now := range []string{"251,160,170", "251,260,270"} {
		was := "151,160,170"
		for _, steps := range [][]string{
			{toSheet, was, toLeague, was, toLeague, now},
			{toLeague, was, toSheet, was, toLeague, now},
			{toLeague, was, toLeague, now, toSheet, was},
			{toSheet, was, toLeague, was, toLeague, now, toSheet, now, toSheet, was},
			{toSheet, was, toLeague, was, toLeague, now, toSheet + " --replace", now},
		} {
			sh := withTuesday(t)
			for i := 0; i < len(steps); i += 2 {
				sh.does(t, annsNight(steps[i+1]), steps[i])
			}
			assert.Equal(t, strings.Split("Ann "+strings.ReplaceAll(now, ",", ",Ann "), ","), sh.counted(t), steps)
		}
	}
}

func TestASheetCannotCorrectALeagueButMayAddOtherGamesOfItsDay(t *testing.T) {
	sh := withTuesday(t)
	sh.does(t, annsNight("151,160,170"), "league import Tue -")
	assert.Contains(t, sh.Pipe(annsNight("251,160,170"), "bowling", "import", "-", "--replace").Err, "Correct it in the league")
	assert.Contains(t, sh.does(t, annsNight("100,110,120"), "import -").Out, "Added 3")
	assert.Len(t, sh.counted(t), 6)
}

func TestCommandsAtOnceMakeOneLeagueAndOneNight(t *testing.T) {
	for range 10 {
		sh := newShell(t)
		atOnce := func(input string, lines ...string) {
			var all sync.WaitGroup
			for _, line := range lines {
				all.Go(func() { sh.Pipe(input, strings.Fields("bowling "+line)...) })
			}
			all.Wait()
		}
		atOnce(tuesdayRoster, "league new Tue --roster - --rules lineup=1", "league new Tue --roster - --rules lineup=1")
		files, _ := sh.Data.SaveDir(store.League).List()
		require.Len(t, files, 1)
		atOnce(annsNight("151,160,170"), "import -", "league import Tue -")
		require.Len(t, sh.counted(t), 3)
	}
}

func TestALeagueImportNeedsNoHistory(t *testing.T) {
	sh := withTuesday(t)
	sh.does(t, "date,name,score\n2026-01-01,Cy,99", "import -")
	path := sh.Data.Path("bowling/history.tsv")
	whole := clitest.ReadFile(t, path)
	require.NoError(t, os.WriteFile(path, []byte("damaged\n"), 0o600))
	sh.does(t, annsNight("151,160,170"), "league import Tue -")
	require.NoError(t, os.WriteFile(path, []byte(whole), 0o600))
	assert.Len(t, sh.counted(t), 4)

	require.NoError(t, os.WriteFile(sh.tuesdayFile(t), []byte("damaged\n"), 0o600))
	assert.Contains(t, sh.does(t, "", "stats").Err, ".league: line 1")
}

func TestRowsThatWereCopiedFromALeagueCountOnceAndOutliveItsFile(t *testing.T) {
	sh := withTuesday(t)
	sh.does(t, annsNight("251,160,170"), "league import Tue -")
	folder, path := season.Folder{Data: sh.Data}, sh.tuesdayFile(t)
	id, data := strings.TrimSuffix(filepath.Base(path), ".league"), clitest.ReadFile(t, path)
	for _, file := range []string{id, id + " (1)"} {
		night := "league/" + file + "/1/1"
		require.NoError(t, folder.History().Put(history.Entry{ID: night + "/20260106/1/Ann", Day: 20260106, Bowler: "Ann", Match: night, Number: 1, Score: 151}))
	}
	assert.Equal(t, []string{"Ann 251", "Ann 160", "Ann 170"}, sh.counted(t))
	require.NoError(t, os.Remove(path))
	assert.Equal(t, []string{"Ann 151"}, sh.counted(t))

	require.NoError(t, os.WriteFile(path, []byte(data), 0o600))
	kept, err := folder.Delete(store.ID(id))
	require.NoError(t, err)
	assert.Empty(t, sh.counted(t))
	assert.Equal(t, data, clitest.ReadFile(t, kept))
}

func TestACopyOfALeagueIsOneLeague(t *testing.T) {
	const secondWeek = "week,team,bowler,game 1,game 2,game 3\n2,Owls,Ann,101,102,103\n"
	for _, name := range copyNames {
		sh := withTuesday(t)
		sh.does(t, annsNight("151,160,170"), "league import Tue -")
		original := sh.tuesdayFile(t)
		stale := clitest.ReadFile(t, original)
		sh.does(t, secondWeek, "league import Tue -")
		copied := copyBeside(t, original, name)
		require.NoError(t, os.WriteFile(original, []byte(stale), 0o600))
		assert.Equal(t, outcome{Out: "Tue\n"}, sh.does(t, "", "league list"), name)
		assert.Len(t, sh.counted(t), 6, "the copy continues the original")

		sh.does(t, annsNight("251,160,170"), "league import Tue - --replace")
		require.NoError(t, os.WriteFile(copied, []byte(stale), 0o600))
		assert.Equal(t, "Ann 251", sh.counted(t)[0], name)
		assert.Empty(t, sh.does(t, "", "stats").Err, "the original continues the copy")

		require.NoError(t, os.WriteFile(copied, []byte(strings.Replace(stale, `"pins":160`, `"pins":161`, 1)), 0o600))
		assert.Len(t, sh.counted(t), 6)
		for _, line := range []string{"stats", "league list", "league standings Tue"} {
			assert.Contains(t, sh.does(t, "", line).Err, copied+" are different versions", line)
		}
	}
}

func TestACopyOfTheHistoryWithOtherGamesIsNamed(t *testing.T) {
	sh := newShell(t)
	sh.does(t, annsNight("151,160,170"), "import -")
	copied := copyBeside(t, sh.Data.Path("bowling/history.tsv"), "%s (conflicted copy)")
	assert.Empty(t, sh.does(t, "", "stats").Err)
	require.NoError(t, os.WriteFile(copied, []byte(strings.ReplaceAll(clitest.ReadFile(t, copied), "Ann", "Cy")), 0o600))
	assert.Contains(t, sh.does(t, "", "stats").Err, copied)
}

func TestNobodyBowlsOneGameTwice(t *testing.T) {
	both := annsNight("151,160,170") + "1,2026-01-06,Hawks,Bob,100,110,120\n"
	sh := withTuesday(t)
	sh.does(t, both, "league import Tue -")
	assert.Contains(t, sh.Run("bowling", "merge", "Bob", "Ann").Err, "bowled in the same game")

	sh = withTuesday(t)
	sh.does(t, "date,name,score\n2026-01-01,Ann,99\n2026-01-02,Bob,98", "import -")
	sh.does(t, "", "merge Ann Bob")
	assert.Contains(t, sh.Pipe(both, "bowling", "import", "-").Err, "Ann and Bob have been merged")
	sh.does(t, both, "league import Tue -")
	assert.Contains(t, sh.does(t, "", "stats").Err, "Ann and Bob have been merged")
	assert.Equal(t, []string{"Bob 99", "Bob 98", "Ann 151", "Ann 160", "Ann 170", "Bob 100", "Bob 110", "Bob 120"}, sh.counted(t))
}

func TestAReplacedGameIsNamedAndCanBeBroughtBack(t *testing.T) {
	sh := newShell(t)
	sh.does(t, annsNight("151,160,170"), "import -")
	assert.Regexp(t, `(?s)Ann +#1 +151 → 251.*games-1.tsv`, sh.does(t, annsNight("251,160,170"), "import - --replace").Out)
	sh.does(t, clitest.ReadFile(t, sh.Data.Path("kept/games-1.tsv")), "import - --replace")
	assert.Equal(t, []string{"Ann 151", "Ann 160", "Ann 170"}, sh.counted(t))
	assert.Contains(t, clitest.ReadFile(t, sh.Data.Path("kept/games-2.tsv")), "251")
}

// A second name for the old file shows whether it was written in place, which a full disk would cut short.
func TestAnExportNeverWritesIntoTheOldFile(t *testing.T) {
	sh, path := newShell(t), filepath.Join(t.TempDir(), "backup.csv")
	require.NoError(t, os.WriteFile(path, []byte("old"), 0o600))
	require.NoError(t, os.Link(path, path+".link"))
	require.Zero(t, sh.Run("bowling", "export", path).Status)
	assert.Equal(t, "old", clitest.ReadFile(t, path+".link"))
	assert.Contains(t, clitest.ReadFile(t, path), "date,bowler")
}

func TestANightIsNotEnteredInASecondWeekUnasked(t *testing.T) {
	night := annsNight("151,152,153")
	for _, week := range []string{"2,2026-01-06", "2,", "2,2026-01-13"} {
		sh, again := withTuesday(t), strings.Replace(night, "1,2026-01-06", week, 1)
		sh.does(t, night, "league import Tue -")
		assert.Regexp(t, "as in week 1.*--replace", sh.Pipe(again, "bowling", "league", "import", "Tue", "-").Err)
		assert.Len(t, sh.counted(t), 3)
		sh.does(t, again, "league import Tue - --replace")
		sh.does(t, again, "league import Tue -")
		assert.Len(t, sh.counted(t), 6)
	}
	twice := night + "2,2026-01-06,Owls,Ann,151,152,153"
	assert.Contains(t, withTuesday(t).Pipe(twice, "bowling", "league", "import", "Tue", "-").Err, "as in week 1")
}

func TestAScoreThatALeagueDisplacesIsNamedAndCanBeBroughtBack(t *testing.T) {
	const named = "the league has 153, which counts in place of 98"
	sh := withTuesday(t)
	sh.does(t, annsNight("151,152,98"), "import -")
	assert.Regexp(t, "(?s)"+named+".*games-1.tsv", sh.does(t, annsNight("151,152,153"), "league import Tue -").Out)
	assert.NotContains(t, sh.does(t, annsNight("151,152,153"), "league import Tue -").Out, named)
	assert.Regexp(t, "(?s)2 were in the history.*"+named, sh.does(t, annsNight("151,152,98"), "import -").Out)
	for range 2 {
		sh.does(t, clitest.ReadFile(t, sh.Data.Path("kept/games-1.tsv")), "import - --keep-both")
		assert.ElementsMatch(t, []string{"Ann 151", "Ann 152", "Ann 153", "Ann 98"}, sh.counted(t))
	}
}
