package sheetimport_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/charmbracelet/x/exp/golden"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tichu-bowl/internal/bowling/history"
	"tichu-bowl/tui/internal/driver"
)

// ivanSheet is in windows-1251, and decodes as CP949 too.
const ivanSheet = "Date,Name,Score\n2026-01-05,\xc8\xe2\xe0\xed,150\n"

func storedScores(d *driver.Driver) (scores []int) {
	entries, err := history.History{Folder: d.Env.Data}.Load()
	require.NoError(d.T, err)
	for _, e := range entries {
		scores = append(scores, e.Score)
	}
	return scores
}

func TestImportScreens(t *testing.T) {
	for name, show := range map[string]func(*testing.T) *driver.Driver{
		"refusal-en": func(t *testing.T) *driver.Driver {
			here, err := os.Getwd()
			require.NoError(t, err)
			defer t.Chdir(here)
			t.Chdir("../../..") // The path is on the screen, so it is kept short.
			return driver.AtImport(t, "en").Preview("../internal/bowling/scoresheet/testdata/sheets/western.csv").Press("esc")
		},
		"encodings-en": func(t *testing.T) *driver.Driver {
			return driver.AtImport(t, "en").Preview(driver.SheetFile(t, ivanSheet))
		},
		"preview-ko": func(t *testing.T) *driver.Driver {
			return driver.AtImport(t, "ko").Preview(driver.SheetFile(t, driver.NightSheet))
		},
	} {
		t.Run(name, func(t *testing.T) { golden.RequireEqual(t, show(t).Frame+"\n") })
	}
}

func TestASheetIsImportedOnlyAfterItsPreview(t *testing.T) {
	t.Parallel()
	d := driver.AtImport(t, "en").Preview(driver.SheetFile(t, driver.NightSheet)).Sees("Would add 3 games", "Ann Lee", "absentee's, in 1 row: 3")
	assert.Empty(t, storedScores(d.Press("esc")))
	d.Press("enter", "enter").Sees("Added 3 games").Press("enter").Sees("Bowling statistics")
	assert.Equal(t, []int{150, 160, 120}, storedScores(d))

	d.Press("i").Preview(driver.SheetFile(t, strings.Replace(driver.NightSheet, "160", "165", 1))).Sees("imported as 160", "▸ Changed scores")
	d.Press("right", "enter").Sees("Would correct 1 game", "160 → 165").Press("enter")
	assert.Equal(t, []int{150, 165, 120}, storedScores(d))
}

func TestARefusalLeadsToTheFieldThatSettlesIt(t *testing.T) {
	t.Parallel()
	d := driver.AtImport(t, "en").Preview(driver.SheetFile(t, "Date,G1\n1/2/2026,150\n")).Sees("▸ Bowler")
	d.Enter("Pat").Sees("▸ Order of dates").Press("right", "right", "enter").Sees("2026-02-01  Pat")
}

func TestAFileIsDroppedOnTheWindowOrChosenFromItsFolder(t *testing.T) {
	t.Parallel()
	path := driver.SheetFile(t, driver.NightSheet)
	driver.AtImport(t, "en").Preview("'" + path + "' ").Sees("Would add 3 games")
	driver.AtImport(t, "en").Preview(filepath.Dir(path)).Sees("▸ my night.csv", "../").Press("enter").Sees("Would add 3 games")
	driver.AtImport(t, "en").Preview(path + "x").Sees("no such file")
}

func TestAReadingThatWasGivenUpOpensNoPreview(t *testing.T) {
	t.Parallel()
	driver.AtImport(t, "en").Hold().Preview(driver.SheetFile(t, driver.NightSheet)).Sees("Reading").Press("esc").Release().Lacks("Would add", "Reading")
}

func TestAnEncodingIsChosenByHowTheNamesRead(t *testing.T) {
	t.Parallel()
	d := driver.AtImport(t, "en").Preview(driver.SheetFile(t, ivanSheet)).Sees("▸ 흄陝", "Èâàí", "Иван")
	d.Press("enter").Sees("Would add 1 game", "흄陝").Press("esc", "enter").Sees("Which shows the names right?")
	d.Press("down", "down", "down").Sees("▸ Иван").Press("enter").Sees("Encoding: windows-1251").Press("enter")
	entries, err := history.History{Folder: d.Env.Data}.Load()
	require.NoError(t, err)
	require.Len(t, entries, 1)
	assert.Equal(t, "Иван", entries[0].Bowler)

	driver.AtImport(t, "en").Preview(driver.SheetFile(t, "Date,Name,Score\n2026-01-05,Jos\xe9,150\n")).Sees("▸ José").Lacks("Korean")
}

func TestAChosenEncodingHoldsForItsFileAlone(t *testing.T) {
	t.Parallel()
	path := driver.SheetFile(t, "Name,Score\n\xb1\xe8,150\n")
	d := driver.AtImport(t, "en").Preview(path).Sees("▸ 김").Press("enter").Sees("▸ Date")
	require.NoError(t, os.WriteFile(path, []byte("Name,Score\nJosé,150\n"), 0o600))
	d.Enter("2026-01-05").Sees("Would add 1 game", "José")
}
