package tui

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/charmbracelet/x/exp/golden"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tichu-bowl/internal/history"
	"tichu-bowl/internal/locale"
)

const nightSheet = `Date,Name,Game 1,Game 2,Series
2026-01-05,Ann Lee,150,160,310
,김유진,120,a110,230
,Team total,270,270,540
`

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
			return atImport(t, "en").preview("../internal/gamesheet/testdata/sheets/western.csv")
		},
		"preview-ko": func(t *testing.T) *driver { return atImport(t, "ko").preview(sheetFile(t, nightSheet)) },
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
