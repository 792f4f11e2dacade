package cli_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tichu-bowl/internal/cli/clitest"
)

const (
	ivanIn1251 = "\xc8\xe2\xe0\xed"
	kimIn949   = "\xb1\xe8"
)

func padOf(first string) string {
	return "tichu-pad 1\nplayers " + first + " Alex Joon Sora\nrules house\nround 35\n"
}

func TestAGameInAnotherEncodingIsRefusedUntilItIsNamed(t *testing.T) {
	sh, pad := clitest.NewShell(t), padOf(ivanIn1251)
	for _, command := range []string{"check", "import", "open", "hint", "review"} {
		got := sh.Pipe(pad, "tichu", command, "-")
		assert.Equal(t, 1, got.Status, command)
		assert.Contains(t, got.Out+got.Err, "line 2: It is not UTF-8 text. Name its encoding, as in --encoding", command)
		got = sh.Pipe(pad, "tichu", command, "-", "--encoding", "windows-1251")
		assert.NotEqual(t, 2, got.Status, command)
		assert.NotContains(t, got.Out+got.Err, "--encoding", command)
	}
	assert.Contains(t, sh.Pipe(pad, "tichu", "check", "-", "--encoding", "windows-1251").Out, "Иван")
	assert.Contains(t, sh.Pipe(pad, "tichu", "check", "-", "--encoding", "klingon").Err, "not a known encoding")
}

func TestScoreRefusesALineThatDoesNotDecodeAndGoesOn(t *testing.T) {
	const fullWidthStrike = "\xa3\xd8\n9-\n"
	sh := clitest.NewShell(t)
	got := sh.Pipe(fullWidthStrike, "bowling", "score")
	assert.Contains(t, got.Err, "line 1: It is not UTF-8 text")
	assert.Contains(t, got.Out, "9 so far")
	assert.Equal(t, sh.Pipe("X\n9-\n", "bowling", "score"), sh.Pipe(fullWidthStrike, "bowling", "score", "--encoding", "cp949"))
}

func TestAHistorySavedAsCP949IsNamedAndLeftAsItIs(t *testing.T) {
	sh, folder := clitest.NewShell(t), t.TempDir()
	require.Zero(t, sh.Pipe("date,name,score\n2026-01-05,김,150\n", "bowling", "import", "-", "--data-dir", folder).Status)
	path := filepath.Join(folder, "bowling", "history.tsv")
	resaved := strings.ReplaceAll(clitest.ReadFile(t, path), "김", kimIn949)
	require.NoError(t, os.WriteFile(path, []byte(resaved), 0o600))
	for _, line := range []string{"import -", "stats", "export", "rename 김 Kim"} {
		args := append([]string{"--data-dir", folder, "bowling"}, strings.Fields(line)...)
		got := sh.Pipe("date,name,score\n2026-01-12,Al,90\n", args...)
		assert.Equal(t, 1, got.Status, line)
		assert.Contains(t, got.Err, "history.tsv: line 2: It is not UTF-8 text", line)
		assert.Equal(t, resaved, clitest.ReadFile(t, path), line)
	}
}

func TestWildcardsAreExpandedWhereTheShellLeftThem(t *testing.T) {
	sh, folder := clitest.NewShell(t), filepath.Join(t.TempDir(), "club [2026]")
	require.NoError(t, os.Mkdir(folder, 0o700))
	for name, content := range map[string]string{"a.pad": padOf("Ann"), "b.pad": padOf("Bo"), "._a.pad": "x", "c.txt": "x"} {
		require.NoError(t, os.WriteFile(filepath.Join(folder, name), []byte(content), 0o600))
	}
	in := func(name string) string { return filepath.Join(folder, name) }
	for _, pattern := range []string{"*.pad", "?.pad"} {
		assert.Equal(t, sh.Run("tichu", "check", in("a.pad"), in("b.pad")), sh.Run("tichu", "check", in(pattern)))
	}
	assert.Contains(t, sh.Run("tichu", "import", in("*.pad")).Out, "2 games")
	assert.Contains(t, sh.Run("tichu", "check", in("*.tichu")).Err, "*.tichu: There is no such file")
}
