package tui

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/charmbracelet/x/exp/golden"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tichu-bowl/internal/bowling/history"
	"tichu-bowl/internal/locale"
)

const nightSheet = `Date,Name,Game 1,Game 2,Series
2026-01-05,Ann Lee,150,160,310
,김유진,120,a110,230
,Team total,270,270,540
`

// ivanSheet is in windows-1251, and decodes as CP949 too.
const ivanSheet = "Date,Name,Score\n2026-01-05,\xc8\xe2\xe0\xed,150\n"

func sheetFile(t testing.TB, content string) string {
	path := filepath.Join(t.TempDir(), "my night.csv")
	require.NoError(t, os.WriteFile(path, []byte(content), 0o600))
	return path
}

func atImport(t testing.TB, lang locale.Lang) *driver {
	return launch(t, Options{Lang: lang}).press("i")
}

func (d *driver) preview(path string) *driver { return d.paste(path).press("enter") }

func (d *driver) storedScores() (scores []int) {
	entries, err := history.History{Folder: d.env.Data}.Load()
	require.NoError(d.t, err)
	for _, e := range entries {
		scores = append(scores, e.Score)
	}
	return scores
}

func TestImportScreens(t *testing.T) {
	for name, show := range map[string]func(*testing.T) *driver{
		"refusal-en": func(t *testing.T) *driver {
			return atImport(t, "en").preview("../internal/bowling/scoresheet/testdata/sheets/western.csv").press("esc")
		},
		"encodings-en": func(t *testing.T) *driver { return atImport(t, "en").preview(sheetFile(t, ivanSheet)) },
		"preview-ko":   func(t *testing.T) *driver { return atImport(t, "ko").preview(sheetFile(t, nightSheet)) },
	} {
		t.Run(name, func(t *testing.T) { golden.RequireEqual(t, show(t).frame+"\n") })
	}
}

func TestASheetIsImportedOnlyAfterItsPreview(t *testing.T) {
	d := atImport(t, "en").preview(sheetFile(t, nightSheet)).sees("Would add 3 games", "Ann Lee", "absentee's, in 1 row: 3")
	assert.Empty(t, d.press("esc").storedScores())
	d.press("enter", "enter").sees("Added 3 games").press("enter").sees("Bowling statistics")
	assert.Equal(t, []int{150, 160, 120}, d.storedScores())

	d.press("i").preview(sheetFile(t, strings.Replace(nightSheet, "160", "165", 1))).sees("imported as 160", "▸ Changed scores")
	d.press("right", "enter").sees("Would correct 1 game", "160 → 165").press("enter")
	assert.Equal(t, []int{150, 165, 120}, d.storedScores())
}

func TestARefusalLeadsToTheFieldThatSettlesIt(t *testing.T) {
	d := atImport(t, "en").preview(sheetFile(t, "Date,G1\n1/2/2026,150\n")).sees("▸ Bowler")
	d.enter("Pat").sees("▸ Order of dates").press("right", "right", "enter").sees("2026-02-01  Pat")
}

func TestAFileIsDroppedOnTheWindowOrChosenFromItsFolder(t *testing.T) {
	path := sheetFile(t, nightSheet)
	atImport(t, "en").preview("'" + path + "' ").sees("Would add 3 games")
	atImport(t, "en").preview(filepath.Dir(path)).sees("▸ my night.csv", "../").press("enter").sees("Would add 3 games")
	atImport(t, "en").preview(path + "x").sees("no such file")
}

func TestAReadingThatWasGivenUpOpensNoPreview(t *testing.T) {
	atImport(t, "en").hold().preview(sheetFile(t, nightSheet)).sees("Reading").press("esc").release().lacks("Would add", "Reading")
}

func TestAnEncodingIsChosenByHowTheNamesRead(t *testing.T) {
	d := atImport(t, "en").preview(sheetFile(t, ivanSheet)).sees("▸ 흄陝", "Èâàí", "Иван")
	d.press("enter").sees("Would add 1 game", "흄陝").press("esc", "enter").sees("Which shows the names right?")
	d.press("down", "down", "down").sees("▸ Иван").press("enter").sees("Encoding: windows-1251").press("enter")
	entries, err := history.History{Folder: d.env.Data}.Load()
	require.NoError(t, err)
	require.Len(t, entries, 1)
	assert.Equal(t, "Иван", entries[0].Bowler)

	atImport(t, "en").preview(sheetFile(t, "Date,Name,Score\n2026-01-05,Jos\xe9,150\n")).sees("▸ José").lacks("Korean")
}

func TestAChosenEncodingHoldsForItsFileAlone(t *testing.T) {
	path := sheetFile(t, "Name,Score\n\xb1\xe8,150\n")
	d := atImport(t, "en").preview(path).sees("▸ 김").press("enter").sees("▸ Date")
	require.NoError(t, os.WriteFile(path, []byte("Name,Score\nJosé,150\n"), 0o600))
	d.enter("2026-01-05").sees("Would add 1 game", "José")
}

func TestALeaguesFilesAreOfferedEncodingsToo(t *testing.T) {
	const kim = "\xb1\xe8\xb9\xce\xbc\xf6"
	roster := sheetFile(t, "team,bowler,average\nOwls,"+kim+",150\nHawks,Al,160\n")
	d := launch(t, Options{Lang: locale.English}).press("e", "enter").write("Tuesday").press("down", "down")
	d.preview(roster).sees("▸ 김민수").press("esc").sees("line 2").press("enter", "enter", "7").sees("김민수", "Owls")
	d.press("1", "i").preview(sheetFile(t, "week,team,bowler,g1,g2,g3\n1,Owls,"+kim+",110,109,108\n"))
	d.sees("▸ 김민수").press("enter").sees("Week 1: entered 1 team")
}
