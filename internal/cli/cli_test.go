package cli

import (
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tichu-bowl/internal/store"
)

type outcome struct {
	status   int
	out, err string
}

// shell runs command lines in an English locale, on a data folder of its own.
type shell struct{ data store.Folder }

func newShell(t testing.TB) shell {
	data := t.TempDir()
	t.Setenv("TICHU_BOWL_DATA", data)
	t.Setenv("LC_ALL", "C")
	return shell{store.Folder(data)}
}

func (s shell) run(args ...string) outcome { return s.pipe("", args...) }

func (shell) pipe(input string, args ...string) outcome {
	var out, errOut strings.Builder
	status := Run(args, strings.NewReader(input), &out, &errOut)
	return outcome{status, out.String(), errOut.String()}
}

func readFile(t testing.TB, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	require.NoError(t, err)
	return string(data)
}

// corpus returns the path of data that is kept outside the repository, or skips the test.
func corpus(t testing.TB, name string) string {
	t.Helper()
	path := filepath.Join("../../../shared/data", name)
	if _, err := os.Stat(path); err != nil {
		t.Skipf("%s is data kept outside the repository, and is absent", name)
	}
	return path
}

func TestAMistakeGetsItsStatusAndAMessageInEitherLanguage(t *testing.T) {
	sh := newShell(t)
	for _, c := range []struct {
		line   string
		status int
		want   string
	}{
		{"chess", 2, "no command “chess”"},
		{"tichu chek", 2, "no command “chek”"},
		{"--loud", 2, "no flag “loud”"},
		{"tichu check", 2, "check FILE..."},
		{"tichu open a b", 2, "“b” is one argument too many"},
		{"tichu --seed", 2, "--seed needs a value"},
		{"tichu --seed x", 2, "not a whole number"},
		{"tichu --rules house,target=99", 2, "100 to 10,000"},
		{"tichu --rules mine", 2, "house or official"},
		{"", 1, "needs a terminal"},
		{"tichu --seed -1 --players A,B,C,D", 1, "needs a terminal"},
		{"bowling --players A,B", 1, "needs a terminal"},
		{"tichu open " + sample, 1, "needs a terminal"},
		{"tichu --players A,B,C,a", 1, "named twice"},
		{"tichu --players A,B,C,D,E", 1, "not 5"},
		{"bowling --players A,B,C,D,E,F,G,H,I,J,K,L,M,N,O,P,Q,R,S,T,U,V,W,X,Y", 1, "24 bowlers at most"},
		{"tichu check absent.tichu", 1, "absent.tichu: There is no such file"},
		{"tichu check .", 1, "It is a folder"},
		{"tichu open -", 1, "not a Tichu record"},
		{"bowling score X 78", 1, "Frame 2: Only 3 pins"},
	} {
		t.Run(c.line, func(t *testing.T) {
			got := sh.run(strings.Fields(c.line)...)
			assert.Equal(t, c.status, got.status)
			assert.Empty(t, got.out)
			assert.Contains(t, got.err, c.want)
			assert.Regexp(t, `^.*\p{Hangul}`, sh.run(strings.Fields("--lang ko "+c.line)...).err)
		})
	}
}

func TestEveryCommandHasHelpAndAVersion(t *testing.T) {
	sh := newShell(t)
	for _, command := range []string{"", "tichu", "tichu check", "tichu open", "bowling", "bowling score"} {
		for flags, want := range map[string]string{
			"--help": "Usage:", "-h --lang=ko": "사용법:", "--version": "tichu-bowl dev\n",
		} {
			got := sh.run(strings.Fields(command + " " + flags)...)
			assert.Zero(t, got.status, command)
			assert.Contains(t, got.out, want, command)
		}
	}
}

func TestTheLanguageIsTheFlagThenTheSavedChoiceThenTheLocale(t *testing.T) {
	sh := newShell(t)
	assert.Contains(t, sh.run("--help").out, "Usage:")
	t.Setenv("LC_ALL", "ko_KR.UTF-8")
	assert.Contains(t, sh.run("--help").out, "사용법:")
	require.NoError(t, sh.data.ChangeSettings(func(s *store.Settings) { s.Lang = "en" }))
	assert.Contains(t, sh.run("--help").out, "Usage:")
	assert.Contains(t, sh.run("--help", "--lang", "ko").out, "사용법:")
	assert.Contains(t, sh.run("--help", "--data-dir", t.TempDir()).out, "사용법:")
	assert.Equal(t, exitUsage, sh.run("--lang", "fr").status)
}

func TestCompletionIsOfferedAndDescribedInKorean(t *testing.T) {
	sh := newShell(t)
	assert.Contains(t, sh.run("completion", "bash").out, "complete ")
	assert.Contains(t, sh.run("__complete", "tichu", "--rules", "off").out, "official")
	assert.Regexp(t, `completion +\p{Hangul}`, sh.run("--help", "--lang", "ko").out)
}

type fullDisk struct{}

func (fullDisk) Write([]byte) (int, error) { return 0, syscall.ENOSPC }

func TestResultsThatCannotBeWrittenAreAFailure(t *testing.T) {
	newShell(t)
	var errOut strings.Builder
	assert.Equal(t, exitFailure, Run([]string{"bowling", "score", "X"}, nil, fullDisk{}, &errOut))
	assert.Contains(t, errOut.String(), "The disk is full")
}
