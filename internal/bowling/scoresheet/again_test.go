package scoresheet

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"tichu-bowl/bowling"
	"tichu-bowl/internal/bowling/history"
)

var (
	plainly     = history.Policy{}
	replacing   = history.Policy{Differing: history.Replace}
	keepingBoth = history.Policy{Differing: history.KeepBoth}
	restoring   = history.Policy{Restore: true}
)

func imports(t require.TestingT, h history.History, source string, policy history.Policy) history.Tally {
	tally, err := importInto(h, source, Options{}, policy)
	require.NoError(t, err)
	return tally
}

// annsScores is a sheet without game numbers, and annsGames one with them.
func annsScores(scores string) string {
	return "date,name,score" + strings.ReplaceAll(" "+scores, " ", "\n2026-01-05,Ann,")
}

func annsGames(scores string) string {
	return "date,name,G1,G2,G3\n2026-01-05,Ann," + strings.ReplaceAll(scores, " ", ",")
}

func TestACorrectedSheetStopsUntilItIsToldWhatToDo(t *testing.T) {
	for _, sheetWith := range []func(string) string{annsScores, annsGames} {
		h := newHistory(t)
		imports(t, h, sheetWith("100 120"), plainly)
		_, err := importInto(h, sheetWith("110 120 130"), Options{}, plainly)
		assert.ErrorContains(t, err, "row 2: Ann's game 1 on 2026-01-05 was imported as 100, and is now 110")
		assert.Equal(t, "5 Ann 100 120", short(load(t, h)))

		assert.Equal(t, history.Tally{Added: 1, Known: 1, Replaced: 1}, imports(t, h, sheetWith("110 120 130"), replacing))
		assert.Equal(t, "5 Ann 110 120 130", short(load(t, h)))
		assert.Equal(t, history.Tally{Known: 3}, imports(t, h, sheetWith("110 120 130"), plainly))
		assert.Equal(t, history.Tally{Replaced: 1, Known: 2}, imports(t, h, sheetWith("100 120 130"), replacing))

		assert.Equal(t, history.Tally{Added: 1}, imports(t, h, sheetWith("90"), keepingBoth))
		assert.Equal(t, history.Tally{Known: 1}, imports(t, h, sheetWith("90"), plainly))
		assert.Equal(t, "5 Ann 100 120 130 90", short(load(t, h)))
	}
}

func TestGamesFromTheScoreboardAreKnownAndNeverReplaced(t *testing.T) {
	game, err := bowling.ParseGame(checkGame, bowling.Standard)
	require.NoError(t, err)
	for _, sheetWith := range []func(string) string{annsScores, annsGames} {
		h := newHistory(t)
		require.NoError(t, h.Link(bowling.Entrant{Initials: "AL", Name: "Ann"}))
		require.NoError(t, h.Put(
			history.Entry{ID: "20260105-1/AL/1", Day: 20260105, Bowler: "AL", Match: "m", Number: 1, Score: 180, Game: game},
			history.Entry{ID: "league/1/Ann/2", Day: 20260105, Bowler: "Ann", Number: 2, Score: 120}))
		before := load(t, h)
		assert.Equal(t, history.Tally{Known: 2}, imports(t, h, exported(t, before), plainly))
		assert.Equal(t, history.Tally{Known: 2}, imports(t, h, sheetWith("180 120"), plainly))
		assert.Equal(t, history.Tally{Known: 1, Added: 1}, imports(t, h, sheetWith("180 125"), replacing))
		assert.Equal(t, before, load(t, h)[:2])
	}
}

func TestAnotherMatchOfTheSameDayIsNoCorrection(t *testing.T) {
	const heads = "date,name,game,score,match\n"
	h := newHistory(t)
	imports(t, h, heads+"2026-01-05,Ann,1,100,noon", plainly)
	assert.Equal(t, history.Tally{Added: 1}, imports(t, h, heads+"2026-01-05,Ann,1,120,night", plainly))
	assert.Equal(t, history.Tally{Replaced: 1}, imports(t, h, heads+"2026-01-05,Ann,1,125,night", replacing))
	assert.Equal(t, "5 Ann 100 125", short(load(t, h)))
}

func TestASheetThatTheReleaseImportedIsKnown(t *testing.T) {
	h := newHistory(t)
	kept, err := os.ReadFile("testdata/released-history.tsv")
	require.NoError(t, err)
	require.NoError(t, h.Folder.Change("bowling/history.tsv", func([]byte) ([]byte, error) { return kept, nil }))
	source, err := os.ReadFile("testdata/released.csv")
	require.NoError(t, err)
	assert.Equal(t, history.Tally{Known: 5}, imports(t, h, string(source), plainly))
}

func TestASecondImportDoesNotBringBackAGameAsItWasBeforeItsCorrection(t *testing.T) {
	h := newHistory(t)
	imports(t, h, annsScores("100"), plainly)
	game := load(t, h)[0]
	game.Score = 110
	require.NoError(t, h.Put(game))
	assert.Equal(t, history.Tally{Known: 1}, imports(t, h, annsGames("100"), replacing))
	assert.Equal(t, history.Tally{Known: 1}, imports(t, h, annsGames("110"), plainly))
	imports(t, h, annsScores("100 100"), plainly)
	assert.Equal(t, "5 Ann 110 100", short(load(t, h)))
}

func TestADeletedGameComesBackOnlyByARestore(t *testing.T) {
	twice := annsScores("100 100")
	for deleted := range 2 {
		h := newHistory(t)
		imports(t, h, twice, plainly)
		require.NoError(t, h.Delete(load(t, h)[deleted]))
		assert.Equal(t, history.Tally{Known: 1}, imports(t, h, exported(t, load(t, h)), restoring))
		assert.Equal(t, history.Tally{Added: 1, Known: 1, Deleted: 1}, imports(t, h, twice+"\n2026-01-12,Ann,120", plainly))
		assert.Equal(t, "5 Ann 100; 12 Ann 120", short(load(t, h)))
		assert.Equal(t, history.Tally{Added: 1, Known: 1}, imports(t, h, twice, restoring))
		assert.Equal(t, history.Tally{Known: 2}, imports(t, h, twice, restoring))
		assert.Equal(t, "5 Ann 100 100; 12 Ann 120", short(load(t, h)))
	}
}

func TestAnySheetAddsNothingOnceResortedAndEqualsAFreshImportOnceReplaced(t *testing.T) {
	sorted := func(entries []history.Entry) (games []string) {
		for _, e := range entries {
			games = append(games, fmt.Sprint(e.Day, strings.ToUpper(e.Bowler), e.Score))
		}
		return slices.Sorted(slices.Values(games))
	}
	rapid.Check(t, func(r *rapid.T) {
		heads := rapid.SampledFrom([]string{"date,name,game,score\n", "date,name,lane,score\n"}).Draw(r, "heads")
		rows := rapid.SliceOfN(rapid.StringMatching(`2026-01-0[56],(Ann|ann|Bo),[12],10[0-2]`), 1, 12).Draw(r, "rows")
		shuffled := func() string { return heads + strings.Join(rapid.Permutation(rows).Draw(r, "order"), "\n") }
		h := newHistory(t)
		require.Equal(r, history.Tally{Added: len(rows)}, imports(r, h, shuffled(), plainly))
		require.Equal(r, history.Tally{Known: len(rows)}, imports(r, h, shuffled(), plainly))
		for i, row := range rows {
			rows[i] = row[:len(row)-1] + rapid.SampledFrom([]string{row[len(row)-1:], "1", "9"}).Draw(r, "digit")
		}
		require.Zero(r, imports(r, h, shuffled(), replacing).Added)
		require.Equal(r, sorted(sheetOf(t, shuffled())), sorted(load(t, h)))
	})
}
