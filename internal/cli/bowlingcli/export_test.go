package bowlingcli_test

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tichu-bowl/internal/bowling/history"
	"tichu-bowl/internal/cli/clitest"
)

const sampleSheets = "../../bowling/scoresheet/testdata/"

func TestEverySampleSheetGivesItsExpectedGames(t *testing.T) {
	importSamples(t, sampleSheets+"sheets/", 9)
	importSamples(t, sampleSheets+"layouts/", 20)
}

func importSamples(t *testing.T, folder string, count int) {
	t.Helper()
	var expected map[string]struct {
		Flags   []string
		Games   map[string][]int
		Refused string
	}
	require.NoError(t, json.Unmarshal([]byte(clitest.ReadFile(t, folder+"expected.json")), &expected))
	require.Len(t, expected, count)
	for file, want := range expected {
		sh, args := newShell(t), []string{"bowling", "import", folder + file}
		if want.Refused != "" {
			assert.Contains(t, sh.Run(args...).Err, "row 2", file)
			continue
		}
		if len(want.Flags) > 0 {
			assert.Contains(t, sh.Run(args...).Err, want.Flags[0], file)
		}
		for range 2 {
			got := sh.Run(append(args, want.Flags...)...)
			assert.Zero(t, got.Status, got.Err)
		}
		entries, err := history.History{Folder: sh.Data}.Load()
		require.NoError(t, err)
		games := map[string][]int{}
		for _, e := range entries {
			games[e.Bowler] = append(games[e.Bowler], e.Score)
		}
		assert.Equal(t, want.Games, games, file)
	}
}

func TestADryRunListsItsGamesAndChangesNothing(t *testing.T) {
	const corrected = "date,name,G1,G2\n2026-01-05,Ann,110,120\n"
	sh := newShell(t).imports(t, "date,name,G1\n2026-01-05,Ann,100\n")
	before := sh.Run("bowling", "export").Out
	assert.Regexp(t, `^2026-01-05 +Ann +#1 +100 → 110\n2026-01-05 +Ann +#2 +120\nWould add 1 game.*\nWould correct 1`,
		sh.Pipe(corrected, "bowling", "import", "-", "--dry-run", "--replace").Out)
	assert.Contains(t, sh.Pipe(corrected, "bowling", "import", "-", "--dry-run").Err, "--keep-both")
	assert.Equal(t, 2, sh.Pipe(corrected, "bowling", "import", "-", "--keep-both", "--replace").Status)
	assert.Equal(t, before, sh.Run("bowling", "export").Out)
	assert.Contains(t, sh.Pipe(corrected, "bowling", "import", "-", "--keep-both").Out, "Added 2 games")
}

func TestAnExportedFileComesBackWhole(t *testing.T) {
	sh, folder := newShell(t).imports(t, "date,name,score\n2026-01-05,김유진,100\n2026-01-05,=1+1,90\n"), t.TempDir()
	want := sh.Run("bowling", "export").Out
	for _, name := range []string{"games.csv", "games.XLSX"} {
		path := filepath.Join(folder, name)
		assert.Contains(t, sh.Run("bowling", "export", path).Out, "Wrote 2 games")
		sh = newShell(t)
		require.Zero(t, sh.Run("bowling", "import", path).Status)
		assert.Equal(t, want, sh.Run("bowling", "export").Out)
	}
	assert.Equal(t, "\uFEFF"+want, clitest.ReadFile(t, filepath.Join(folder, "games.csv")))
	assert.True(t, strings.HasPrefix(want, "date,"))
	assert.Contains(t, sh.Run("bowling", "export", filepath.Join(folder, "games.xls")).Err, "must end in .csv or .xlsx")
	files, err := os.ReadDir(folder)
	require.NoError(t, err)
	assert.Len(t, files, 2)
}
