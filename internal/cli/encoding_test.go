package cli

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const (
	ivanIn1251 = "\xc8\xe2\xe0\xed"
	kimIn949   = "\xb1\xe8"
)

func padOf(first string) string {
	return "tichu-pad 1\nplayers " + first + " Alex Joon Sora\nrules house\nround 35\n"
}

func TestAGameInAnotherEncodingIsRefusedUntilItIsNamed(t *testing.T) {
	sh, pad := newShell(t), padOf(ivanIn1251)
	for _, command := range []string{"check", "import", "open", "hint", "review"} {
		got := sh.pipe(pad, "tichu", command, "-")
		assert.Equal(t, exitFailure, got.status, command)
		assert.Contains(t, got.out+got.err, "line 2: It is not UTF-8 text. Name its encoding, as in --encoding", command)
		got = sh.pipe(pad, "tichu", command, "-", "--encoding", "windows-1251")
		assert.NotEqual(t, exitUsage, got.status, command)
		assert.NotContains(t, got.out+got.err, "--encoding", command)
	}
	assert.Contains(t, sh.pipe(pad, "tichu", "check", "-", "--encoding", "windows-1251").out, "Иван")
	assert.Contains(t, sh.pipe(pad, "tichu", "check", "-", "--encoding", "klingon").err, "not a known encoding")
}

func TestScoreRefusesALineThatDoesNotDecodeAndGoesOn(t *testing.T) {
	const fullWidthStrike = "\xa3\xd8\n9-\n"
	sh := newShell(t)
	got := sh.pipe(fullWidthStrike, "bowling", "score")
	assert.Contains(t, got.err, "line 1: It is not UTF-8 text")
	assert.Contains(t, got.out, "9 so far")
	assert.Equal(t, sh.pipe("X\n9-\n", "bowling", "score"), sh.pipe(fullWidthStrike, "bowling", "score", "--encoding", "cp949"))
}

func TestAHistorySavedAsCP949IsNamedAndLeftAsItIs(t *testing.T) {
	sh, folder := newShell(t), t.TempDir()
	require.Zero(t, sh.pipe("date,name,score\n2026-01-05,김,150\n", "bowling", "import", "-", "--data-dir", folder).status)
	path := filepath.Join(folder, "bowling", "history.tsv")
	resaved := strings.ReplaceAll(readFile(t, path), "김", kimIn949)
	require.NoError(t, os.WriteFile(path, []byte(resaved), 0o600))
	for _, line := range []string{"import -", "stats", "export", "rename 김 Kim"} {
		args := append([]string{"--data-dir", folder, "bowling"}, strings.Fields(line)...)
		got := sh.pipe("date,name,score\n2026-01-12,Al,90\n", args...)
		assert.Equal(t, exitFailure, got.status, line)
		assert.Contains(t, got.err, "history.tsv: line 2: It is not UTF-8 text", line)
		assert.Equal(t, resaved, readFile(t, path), line)
	}
}

func TestWildcardsAreExpandedWhereTheShellLeftThem(t *testing.T) {
	sh, folder := newShell(t), filepath.Join(t.TempDir(), "club [2026]")
	require.NoError(t, os.Mkdir(folder, 0o700))
	for name, content := range map[string]string{"a.pad": padOf("Ann"), "b.pad": padOf("Bo"), "._a.pad": "x", "c.txt": "x"} {
		require.NoError(t, os.WriteFile(filepath.Join(folder, name), []byte(content), 0o600))
	}
	in := func(name string) string { return filepath.Join(folder, name) }
	for _, pattern := range []string{"*.pad", "?.pad"} {
		assert.Equal(t, sh.run("tichu", "check", in("a.pad"), in("b.pad")), sh.run("tichu", "check", in(pattern)))
	}
	assert.Contains(t, sh.run("tichu", "import", in("*.pad")).out, "2 games")
	assert.Contains(t, sh.run("tichu", "check", in("*.tichu")).err, "*.tichu: There is no such file")
}
