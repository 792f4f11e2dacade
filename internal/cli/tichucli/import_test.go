package tichucli_test

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tichu-bowl/internal/cli/clitest"
	"tichu-bowl/internal/store"
	"tichu-bowl/internal/tichu/logtest"
	"tichu-bowl/internal/tichu/record"
)

const (
	sampleLog = "../../tichu/bsw/testdata/round.tch"
	padStart  = "tichu-pad 1\nplayers Mina Alex Joon Sora\n"
	gameEnd   = "\n--END GAME--\n"
)

func added(games, known int) string {
	said := fmt.Sprintf("Added %d games; %d were among the past games already.\n", games, known)
	return strings.NewReplacer(" 1 games", " 1 game", " 1 were", " 1 was").Replace(said)
}

func (s shell) importGames(content string) outcome { return s.Pipe(content, "tichu", "import", "-") }

// saves returns the content of each saved game of a kind, the oldest first.
func (s shell) saves(t *testing.T, kind store.Kind) (contents []string) {
	ids, err := s.Data.SaveDir(kind).List()
	require.NoError(t, err)
	for _, id := range ids {
		contents = append(contents, clitest.ReadFile(t, s.Data.SaveDir(kind).Path(id)))
	}
	return contents
}

func TestRealLogsGiveTheirExpectedScoresAndAreImportedOnce(t *testing.T) {
	sh, dir := newShell(t), clitest.Corpus(t, "tichu/logs")
	var expected map[string][]map[string]any
	require.NoError(t, json.Unmarshal([]byte(clitest.ReadFile(t, filepath.Join(dir, "expected.json"))), &expected))
	require.NotEmpty(t, expected)
	for name, games := range expected {
		path := filepath.Join(dir, name)
		checked := sh.Run("tichu", "check", "--json", path)
		assert.Zero(t, checked.Status)
		assert.Equal(t, 1, strings.Count(checked.Err, "The site scored"), name)
		lines := strings.Split(strings.TrimSpace(checked.Out), "\n")
		require.Len(t, lines, len(games))
		for i, want := range games {
			var got map[string]any
			require.NoError(t, json.Unmarshal([]byte(lines[i]), &got))
			assert.Subset(t, got, want, name)
		}
		assert.Equal(t, added(len(games), 0), sh.Run("tichu", "import", path).Out)
		assert.Equal(t, outcome{Status: 0, Out: added(0, len(games)), Err: ""}, sh.Run("tichu", "import", path))
	}
}

func TestCheckGivesALineForEachGameOfALogAndReadsPads(t *testing.T) {
	sh, round := newShell(t), clitest.ReadFile(t, sampleLog)
	log := strings.Replace(round, ": GK", ": SK", 1) + gameEnd + strings.Replace(round, "130 - -130", "130 - 70", 1)
	got := sh.Pipe(log, "tichu", "check", "-", "--json")
	assert.Equal(t, 1, got.Status)
	assert.Regexp(t, `^\{"file":"-","game":1,"ok":false,"line":24,"error":".*K♠.*"\}\n`, got.Out)
	assert.Contains(t, got.Out, `{"file":"-","game":2,"ok":true,"scores":[[130,-130]],"total":[130,-130],"winner":null,`+
		`"corrections":[{"round":1,"line":150,"stated":[130,70],"score":[130,-130]}]}`)
	assert.Contains(t, got.Err, "-, game 2: line 150: The site scored round 1 as 130 : 70. By the rules it is 130 : -130")
	assert.Contains(t, sh.Pipe(log, "tichu", "check", "-").Out, "A mina7·Jörg")
	assert.Contains(t, sh.Pipe(round, "tichu", "check", "-", "--target", "100", "--json").Out, `"winner":"A"`)

	assert.Equal(t, outcome{Status: 0, Out: `{"file":"-","ok":true,"scores":[[35,65]],"total":[35,65],"winner":null}` + "\n", Err: ""},
		sh.Pipe(padStart+"round 35", "tichu", "check", "-", "--json"))
}

func TestHintReadsTheChosenGameOfALog(t *testing.T) {
	sh, round := newShell(t), clitest.ReadFile(t, sampleLog)
	unfinished, _, _ := strings.Cut(round, "(2)Jörg: SD")
	hint := func(input string, flags ...string) outcome {
		return sh.Pipe(input, append([]string{"tichu", "hint", "-", "--bot", "easy", "--seed", "1"}, flags...)...)
	}
	assert.Regexp(t, `play Joerg Q[sh]\n$`, hint(round+gameEnd+unfinished, "--game", "2", "--seat", "jörg").Out)
	assert.Equal(t, outcome{Status: 0, Out: "", Err: "-: It holds 2 games, and this is game 1. --game chooses another.\n"}, hint(round+gameEnd+unfinished))
	assert.Contains(t, hint(round, "--game", "2").Err, "there is no game 2")
	assert.Contains(t, hint(padStart).Err, "It is a score pad")
}

func TestABadFileIsNamedAndStopsNoOther(t *testing.T) {
	sh := newShell(t)
	got := sh.Pipe("tichu-record 1\n", "tichu", "import", "absent", sampleLog, "import.go", "-", sample)
	assert.Equal(t, 1, got.Status)
	assert.Equal(t, added(2, 0), got.Out)
	assert.Regexp(t, `^absent: There is no such.*\nimport.go: line 1: This is not.*\n-: It holds no round.*\nLeft out 3 `, got.Err)
}

func TestAGameInAnotherSpellingIsNotAddedAgain(t *testing.T) {
	sh, game := newShell(t), logtest.Game(1, 3)
	written := string(game.Bytes())
	require.Equal(t, added(1, 0), sh.importGames(written).Out)
	reordered := regexp.MustCompile(`(give .*\n)(give .*\n)`).ReplaceAllString(written, "$2$1")
	for name, spelling := range map[string]string{
		"its log":          logtest.Log(game),
		"its save":         sh.saves(t, store.Tichu)[0],
		"capitals":         strings.ToUpper(written),
		"another order":    reordered,
		"another header":   strings.Replace(written, "seed 1", "date 2020-01-01", 1),
		"an earlier stage": string(game.At(1, 30).Bytes()),
	} {
		assert.Equal(t, outcome{Status: 0, Out: added(0, 1), Err: ""}, sh.importGames(spelling), name)
	}
	assert.Equal(t, added(1, 0), sh.importGames(strings.ReplaceAll(written, "Sora", "Kate")).Out, "other players")

	parted := string(logtest.Game(1, 1).Bytes()) + lastRound(logtest.Game(2, 1))
	assert.Equal(t, added(1, 0), sh.importGames(parted).Out, "the same first round, and then another")
}

func lastRound(game *record.Game) string {
	written := string(game.Bytes())
	return written[strings.LastIndex(written, "round\n"):]
}

func TestALongerCopyReplacesAnUnfinishedGameUnlessThatIsOpen(t *testing.T) {
	sh, game := newShell(t), logtest.Game(1, 3)
	start := game.At(1, 30)
	start.Date = time.Date(2020, 1, 2, 3, 4, 5, 0, time.UTC)
	sh.importGames(string(start.Bytes()))

	ids, _ := sh.Data.SaveDir(store.Tichu).List()
	open, _, err := sh.Data.SaveDir(store.Tichu).Open(ids[0])
	require.NoError(t, err)
	assert.Contains(t, sh.importGames(string(game.Bytes())).Err, "open in another window")
	open.Close()

	assert.Contains(t, sh.importGames(string(game.Bytes())).Out, "Brought 1 unfinished game up to date")
	game.Date = start.Date
	assert.Equal(t, []string{string(game.Bytes())}, sh.saves(t, store.Tichu))
}

func TestPadsAreOneGameIfTheirRoundsAndDatesAgree(t *testing.T) {
	const one, three = "round 35\n", "round 35\nround 50 first=Mina small=Mina\nround double=B\n"
	const day, evening, night = "date 2026-12-25\n", "date 2026-12-25T19:00:00+09:00\n", "date 2026-12-25T22:00:00+09:00\n"
	for name, c := range map[string]struct {
		first, second string
		games         int
	}{
		"the same":                   {one, one, 1},
		"another spelling":           {three, strings.ToUpper(three) + "# fun\n", 1},
		"dated and not":              {day + one, one, 1},
		"a day and a time on it":     {evening + one, day + one, 1},
		"grown, on one day":          {day + one, day + three, 1},
		"grown from three rounds":    {three, three + one, 1},
		"only a first round in both": {one, three, 2},
		"two days":                   {day + three, "date 2026-12-26\n" + three, 2},
		"two times of one day":       {evening + one, night + one, 2},
		"other points":               {day + one, day + "round 40\n", 2},
		"on from a finished game":    {"rules house target=100\nround 100\n", "round 100\n" + three, 2},
	} {
		sh := newShell(t)
		for _, content := range []string{c.first, c.second, c.first, c.second} {
			require.Zero(t, sh.importGames(padStart+content).Status, name)
		}
		assert.Len(t, sh.saves(t, store.Pad), c.games, name)
	}
}

func TestAnImportedPadIsKnownAfterItIsCorrected(t *testing.T) {
	sh := newShell(t)
	sh.importGames(padStart + "round 35\n")
	ids, _ := sh.Data.SaveDir(store.Pad).List()
	require.NoError(t, os.WriteFile(sh.Data.SaveDir(store.Pad).Path(ids[0]), []byte(padStart+"round 65\n"), 0o600))
	assert.Equal(t, added(0, 1), sh.importGames(padStart+"round 35\n").Out)
}

func TestAnImportLeavesTheGamesToContinueAsTheyWere(t *testing.T) {
	sh := newShell(t)
	own := sh.Data.SaveDir(store.Tichu).New(time.Now())
	require.NoError(t, own.Write(logtest.Game(1, 1).Bytes(), false))
	own.Close()
	assert.Equal(t, added(0, 1), sh.importGames(logtest.Log(logtest.Game(1, 1))).Out, "a game played here is known too")
	for _, content := range []string{logtest.Log(logtest.Game(2, 1)), logtest.Log(logtest.Game(2, 2)), padStart + "round 35"} {
		require.Zero(t, sh.importGames(content).Status)
	}
	assert.Equal(t, []store.ID{own.ID()}, sh.Data.SaveDir(store.Tichu).Unfinished())
	assert.Empty(t, sh.Data.SaveDir(store.Pad).Unfinished())
}

func TestImportsAtTheSameTimeAddEachGameOnce(t *testing.T) {
	sh := newShell(t)
	var imports sync.WaitGroup
	for day := range 4 {
		// Another date and another length give each copy another file name.
		dir, args := t.TempDir(), []string{"tichu", "import"}
		for seed := range uint64(10) {
			game, path := logtest.Game(seed, 1+day%2), filepath.Join(dir, fmt.Sprint(seed))
			game.Date = time.Date(2026, 1, day, 0, 0, 0, 0, time.UTC)
			require.NoError(t, os.WriteFile(path, game.Bytes(), 0o600))
			args = append(args, path)
		}
		imports.Go(func() { assert.Zero(t, sh.Run(args...).Status) })
	}
	imports.Wait()
	assert.Len(t, sh.saves(t, store.Tichu), 10)
}

func TestTheGamesOfALogAreDatedByTheFileAndKeepTheirOrder(t *testing.T) {
	sh, path := newShell(t), filepath.Join(t.TempDir(), "games")
	log := ""
	for rounds := range 3 {
		log += logtest.Log(logtest.Game(uint64(rounds), rounds+1)) + gameEnd
	}
	require.NoError(t, os.WriteFile(path, []byte(log), 0o600))
	require.NoError(t, os.Chtimes(path, time.Time{}, time.Date(2021, 6, 15, 12, 0, 0, 0, time.Local)))
	require.Equal(t, added(3, 0), sh.Run("tichu", "import", path).Out)
	for i, save := range sh.saves(t, store.Tichu) {
		assert.Contains(t, save, "date 2021-06-15T12:00")
		assert.Equal(t, i+1, strings.Count(save, "round\n"))
	}
}

func TestADataFolderThatTakesNothingStopsTheImport(t *testing.T) {
	sh := newShell(t)
	require.NoError(t, os.WriteFile(sh.Data.Path("tichu"), nil, 0o600))
	got := sh.Run("tichu", "import", sample, sampleLog)
	assert.Equal(t, 1, got.Status)
	assert.Equal(t, 1, strings.Count(got.Err, "A file stands where a folder should be"))
}
