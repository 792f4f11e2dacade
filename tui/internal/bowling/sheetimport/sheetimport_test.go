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

const germanSheet = "Tag,Kegler,Durchgang A,Durchgang B\n2026-02-03,Uwe,155,167\n2026-02-03,Bahn,11,12\n"

var germanRoles = []string{"2", "right", "1", "right", "3", "right", "3"}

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
		"unclear-en": func(t *testing.T) *driver.Driver {
			return driver.AtImport(t, "en").Preview(driver.SheetFile(t, germanSheet))
		},
		"stated-ko": func(t *testing.T) *driver.Driver {
			return driver.AtImport(t, "ko").Preview(driver.SheetFile(t, germanSheet)).Press(germanRoles...).Press("up", "b")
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

func TestAnUnknownSheetOpensOnItsGridAndIsRememberedOnceImported(t *testing.T) {
	t.Parallel()
	d := driver.AtImport(t, "en").Preview(driver.SheetFile(t, germanSheet)).Sees("Durchgang A", "Choose a column").Lacks("--columns")
	d.Press("enter").Press(germanRoles...).Sees("A date", "B bowler", "Would add 4 games")
	d.Press("up", "b").Sees("Would add 2 games", "3 (Bahn)").Press("enter", "enter")
	assert.Equal(t, []int{155, 167}, storedScores(d))

	d.Press("i").Preview(driver.SheetFile(t, strings.ReplaceAll(germanSheet, "02-03", "02-10"))).Sees("chosen before", "Would add 2 games")
	d.Press("left", "delete").Sees("Would add 1 game").Press("enter")
	assert.Equal(t, []int{155, 167, 155}, storedScores(d))
}

func TestASheetIsTurnedOnItsSideAndKeepsItsLayoutThroughTheForm(t *testing.T) {
	t.Parallel()
	d := driver.AtImport(t, "en").Preview(driver.SheetFile(t, "Wer,Uwe,Ida\nHolz,155,131\n"))
	d.Press("t", "1", "right", "3").Sees("No column gives the date").Press("enter").Sees("▸ Date")
	d.Enter("2026-02-03").Sees("on its side", "Uwe, Ida").Press("enter")
	assert.ElementsMatch(t, []int{155, 131}, storedScores(d))
}

func TestAFirstRowOfScoresIsNoHeadings(t *testing.T) {
	t.Parallel()
	d := driver.AtImport(t, "en").Preview(driver.SheetFile(t, "2026-02-03,Rae,142\n2026-02-03,Sol,190\n"))
	d.Press("2", "right", "1", "right", "3").Sees("Would add 2 games").Press("h").Sees("Would add 1 game")
}

func TestTheLastImportIsTakenBackAfterAsking(t *testing.T) {
	t.Parallel()
	d := driver.AtImport(t, "en").Press("ctrl+z").Sees("no import to take back")
	d.Preview(driver.SheetFile(t, driver.NightSheet)).Press("enter", "ctrl+z").Sees("would remove 3 games").Press("n")
	assert.Len(t, storedScores(d), 3)
	d.Press("ctrl+z", "y").Sees("removed 3 games")
	assert.Empty(t, storedScores(d))
}
