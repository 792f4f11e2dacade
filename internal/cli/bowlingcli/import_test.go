package bowlingcli_test

import (
	"encoding/binary"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"
	"unicode/utf16"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/korean"

	"tichu-bowl/internal/bowling/history"
	"tichu-bowl/internal/cli/clitest"
)

func (s shell) imports(t *testing.T, sheet string) shell {
	t.Helper()
	got := s.Pipe(sheet, "bowling", "import", "-")
	require.Zero(t, got.Status, got.Err)
	return s
}

func TestALeaguesSheetImportsOnceAndComesBackFromAnExport(t *testing.T) {
	path, sh := clitest.Corpus(t, "bowling/league.csv"), newShell(t)
	assert.Contains(t, sh.Run("bowling", "import", path).Out, "Added 245 games; 0 were in the history already.\n")
	assert.Contains(t, sh.Run("bowling", "import", path).Out, "Added 0 games; 245 were in the history already.\n")
	assert.Equal(t, 16, strings.Count(sh.Run("bowling", "stats", "--json").Out, "\n"))
	export := sh.Run("bowling", "export").Out
	assert.Equal(t, strings.Count(clitest.ReadFile(t, path), ",FALSE,"), strings.Count(export, ",,standard"),
		"every other game has its balls")
	assert.Equal(t, export, newShell(t).imports(t, export).Run("bowling", "export").Out)
}

func TestASheetGivesTheSameStatisticsHoweverItWasSaved(t *testing.T) {
	sheet := clitest.ReadFile(t, clitest.Corpus(t, "bowling/league.csv"))
	want := newShell(t).imports(t, sheet).Run("bowling", "stats", "--json")
	heads, rows, _ := strings.Cut(sheet, "\n")
	inKorean := strings.NewReplacer("bowler", "이름", "date", "날짜", "score", "점수", "game_num", "게임")
	cp949, err := korean.EUCKR.NewEncoder().String(inKorean.Replace(heads) + "\n" + rows)
	require.NoError(t, err)
	wide, err := binary.Append(nil, binary.LittleEndian,
		utf16.Encode([]rune("\uFEFF"+strings.ReplaceAll(sheet, ",", "\t"))))
	require.NoError(t, err)
	dated := func(layout string) string {
		return regexp.MustCompile(`\d+-\d+-\d{4}`).ReplaceAllStringFunc(sheet, func(written string) string {
			day, _ := time.Parse("1-2-2006", written)
			return day.Format(layout)
		})
	}
	anyLine := regexp.MustCompile(`[^\r\n]+`)
	reversed := anyLine.ReplaceAllStringFunc(strings.ToUpper(heads)+"\n"+rows, func(line string) string {
		cells := strings.Split(line, ",")
		slices.Reverse(cells)
		return strings.Join(cells, ",")
	})
	for name, form := range map[string]string{
		"semicolons":                  strings.ReplaceAll(sheet, ",", ";"),
		"tabs":                        strings.ReplaceAll(sheet, ",", "\t"),
		"a BOM":                       "\uFEFF" + sheet,
		"UTF-16":                      string(wide),
		"a title":                     "Spring league, 2024\n\n" + sheet,
		"blank rows":                  strings.ReplaceAll(sheet, "\n", "\n\n,,,\n"),
		"ISO dates":                   dated("2006-01-02"),
		"the day first":               dated("02.01.2006"),
		"short years":                 dated("01/02/06"),
		"months by name":              dated("2 Jan 2006"),
		"Korean dates":                dated("2006년 1월 2일"),
		"capitals in the other order": reversed,
	} {
		assert.Equal(t, want, newShell(t).imports(t, form).Run("bowling", "stats", "--json"), name)
	}
	sh := newShell(t)
	assert.Contains(t, sh.Pipe(cp949, "bowling", "import", "-").Err, "line 1: It is not UTF-8 text")
	require.Zero(t, sh.Pipe(cp949, "bowling", "import", "-", "--encoding", "cp949").Status)
	assert.Equal(t, want, sh.Run("bowling", "stats", "--json"))
}

func TestABadRowIsNamedAndNothingIsImported(t *testing.T) {
	sh := newShell(t)
	for name, c := range map[string]struct{ row, want string }{
		"no date":     {",A,100", "The date is empty"},
		"no such day": {"2023-02-29,A,100", "“2023-02-29” is not a clear date"},
		"no name":     {"2024-02-06,,100", "The bowler's name is empty"},
		"a long name": {"2024-02-06," + strings.Repeat("a", 41) + ",100",
			"A name is longer than the limit of 40"},
		"too high a score":       {"2024-02-06,A,301", "“301” is not a number from 0 to 300"},
		"a score that disagrees": {"2024-02-06,A,299,XXXXXXXXXXXX", "The score says 299, but the balls make 300"},
		"an unfinished game":     {"2024-02-06,A,,X 7/", "A ball is missing in frame 3"},
		"an impossible ball":     {"2024-02-06,A,,X 78", "Frame 2: Only 3 pins"},
		"a game numbered 0":      {"2024-02-06,A,100,,0", "“0” is not a game's number"},
		"a leave of no ball":     {"2024-02-06,A,100,,1,3:7", "“3:7” is not a ball's number"},
		"a quote left open":      {`2024-02-06,A,100,,1,,"lucky`, "A quotation mark opens a cell"},
	} {
		sheet := "Cup\ndate,name,score,frames,game,leaves,note\n2024-02-06,B,90\n\n" + c.row + "\n2024-02-06,C,90\n"
		got := sh.Pipe(sheet, "bowling", "import", "-")
		assert.Equal(t, 1, got.Status, name)
		assert.Contains(t, got.Err, "row 5: "+c.want, name)
		assert.Contains(t, sh.Pipe(sheet, "bowling", "import", "-", "--lang", "ko").Err, "5행: ", name)
	}
	assert.Contains(t, sh.Pipe("date,score\n2024-02-06,90", "bowling", "import", "-").Err, "--bowler NAME. Nothing was imported.")
	assert.Contains(t, sh.Pipe("date,name,score,Score\n2024-02-06,A,90,91", "bowling", "import", "-").Err, "Two columns are headed")
	assert.Contains(t, sh.Run("bowling", "stats").Err, "No games here yet")
}

func TestStatsSumsUpEveryoneOrOneBowlerWithinDates(t *testing.T) {
	sh := newShell(t)
	require.Zero(t, sh.Pipe("date,name,score\n1/2/2024,=1+1,100\n1/3/2024,=1+1,151\n1/3/2024,Bo,200", "bowling",
		"import", "-", "--dates", "dmy").Status)
	for line, want := range map[string]string{
		"export":             `2024-02-01,'=1\+1,1,100,`,
		"stats":              `Bo +1 +200 +200 +- +- +-\n=1\+1 +2 +125 +151`,
		"stats bo --lang ko": `에버리지 +200`,
		"stats =1+1 --json": `^{"name":"=1\+1","games":2,"average":125,` +
			`"high":151,.*"strike_rate":null`,
		"stats --to 2024-02-01":               `\n=1\+1 +1 +100 .*\n$`,
		"stats --from 2025-01-01":             `No games fall within those dates`,
		"stats Cy":                            `no games of “Cy”`,
		"stats --from 20240202 --to 20240201": `The last day comes before the first`,
	} {
		got := sh.Run(strings.Fields("bowling " + line)...)
		assert.Regexp(t, want, got.Out+got.Err, line)
	}
}

func TestScoreTakesOneOtherWayToScore(t *testing.T) {
	sh := newShell(t)
	assert.Contains(t, sh.Run("bowling", "score", "--no-tap", "9 9 9 9 9 9 9 9 9 9 9 9").Out, "Final score: 300")
	assert.Contains(t, sh.Run("bowling", "score", "--current-frame", "--json", "X 7/ 9-").Out,
		`"frames":[30,47,56],"total":56,"max":266`)
	assert.Contains(t, sh.Run("bowling", "score", "--json", "--no-tap", "--", "-8 72").Out, `"frames":[8,17]`,
		"-- ends the flags")
	assert.Equal(t, 2, sh.Run("bowling", "score", "--no-tap", "--current-frame", "X").Status)
}

func TestAnImportSaysHowToGetDeletedGamesBack(t *testing.T) {
	const sheet = "date,name,score\n2024-02-06,A,100\n"
	sh := newShell(t).imports(t, sheet)
	stored := history.History{Folder: sh.Data}
	games, err := stored.Load()
	require.NoError(t, err)
	require.NoError(t, stored.Delete(games...))
	assert.Contains(t, sh.Pipe(sheet, "bowling", "import", "-").Out,
		"Left out 1 game that you deleted; --restore brings it back.")
	assert.Contains(t, sh.Pipe(sheet, "bowling", "import", "-", "--restore").Out, "Added 1 game;")
}
