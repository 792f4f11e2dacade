package bowlingcli_test

import (
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tichu-bowl/internal/bowling/history"
	"tichu-bowl/internal/cli/clitest"
	"tichu-bowl/internal/store"
)

const (
	firstSheet  = "date,bowler,game,score\n2026-01-05,Ann,1,100\n2026-01-05,Ann,2,110\n"
	secondSheet = "date,bowler,game,score\n2026-01-05,Ann,1,105\n2026-01-05,Bob,1,150\n2026-01-05,Bob,2,160\n"
)

// dataFolder runs the command `bowling` on a history that a test can also reach.
type dataFolder struct {
	history.History
	sh shell
}

func (d dataFolder) run(input string, args ...string) outcome {
	return d.sh.Pipe(input, append([]string{"--data-dir", string(d.Folder), "bowling"}, args...)...)
}

// importedTwice also returns the export from between the two.
func importedTwice(t *testing.T) (d dataFolder, between string) {
	d = dataFolder{history.History{Folder: store.Folder(t.TempDir())}, newShell(t)}
	require.Zero(t, d.run(firstSheet, "import", "-").Status)
	between = d.run("", "export").Out
	require.Zero(t, d.run(secondSheet, "import", "-", "--replace").Status)
	return d, between
}

func TestTheLastImportIsTakenBackOnceAndCanBeMadeAgain(t *testing.T) {
	d, before := importedTwice(t)
	after := d.run("", "export").Out
	d.run(secondSheet, "import", "-") // One that adds nothing is not the last.
	assert.Contains(t, d.run("", "import", "--undo", "--dry-run").Out, "would remove 2 games and put back 1")
	assert.Equal(t, after, d.run("", "export").Out)

	said := d.run("", "import", "--undo").Out
	assert.Contains(t, said, "removed 2 games and put back 1")
	assert.Equal(t, before, d.run("", "export").Out)
	assert.Contains(t, d.run("", "import", "--undo").Out, "no import to take back")
	assert.Equal(t, before, d.run("", "export").Out)

	_, kept, _ := strings.Cut(strings.TrimSuffix(said, ".\n"), "kept in ")
	for _, sheet := range []string{secondSheet, clitest.ReadFile(t, kept)} {
		assert.Equal(t, 1, d.run(sheet, "import", "-").Status, "the first score counts again")
		assert.Zero(t, d.run(sheet, "import", "-", "--replace").Status)
		assert.Equal(t, after, d.run("", "export").Out)
		assert.Zero(t, d.run("", "import", "--undo").Status)
	}
}

func TestTakingAnImportBackLeavesWhatWasDoneSince(t *testing.T) {
	d, _ := importedTwice(t)
	games, err := d.Load()
	require.NoError(t, err)
	games[2].Score = 155
	require.NoError(t, d.Put(games[2], history.Entry{ID: "m/1", Day: 20260106, Bowler: "Cat", Number: 1, Score: 90}))
	require.NoError(t, d.Delete(games[0]))
	assert.Regexp(t, `removed 1 game and put back 0.*\nAnn's game 1 .* since.*\nBob's game 1 .* since`, d.run("", "import", "--undo").Out)
	assert.Regexp(t, `^date.*\n.*Ann,2,110.*\n.*Bob,1,155.*\n.*Cat,1,90.*\n$`, d.run("", "export").Out)

	require.Zero(t, d.run(secondSheet, "import", "-", "--restore").Status)
	assert.Contains(t, d.run("", "export").Out, "Ann,1,105")
	d.run("", "import", "--undo")
	assert.NotContains(t, d.run("", "export").Out, "Ann,1,", "a game that was brought back is deleted again")
}

func TestAnImportIsTakenBackOnlyFromAHistoryThatStillHasItsLines(t *testing.T) {
	for _, c := range []struct {
		old, edited string
		status      int
	}{{"\t150\t", "\t151\t", 1}, {"history\t1\n", "history\t1\nx\tdeleted\n", 1}, {"\n", "\r\n\r\n", 0}} {
		d, want := importedTwice(t)
		path := d.Folder.Path("bowling/history.tsv")
		require.NoError(t, os.WriteFile(path, []byte(strings.ReplaceAll(clitest.ReadFile(t, path), c.old, c.edited)), 0o600))
		if c.status != 0 {
			want = d.run("", "export").Out
		}
		assert.Equal(t, c.status, d.run("", "import", "--undo").Status, c.edited)
		assert.Equal(t, want, d.run("", "export").Out, c.edited)
	}
}

func TestUndoTakesNoFile(t *testing.T) {
	sh := newShell(t)
	for _, args := range [][]string{{}, {"--undo", "a.csv"}, {"--undo", "--replace"}} {
		assert.Equal(t, 2, sh.Run(append([]string{"bowling", "import"}, args...)...).Status, args)
	}
	assert.Contains(t, sh.Run("bowling", "import", "--undo", "--lang", "ko").Out, "취소할 가져오기가 없습니다")
}
