package cli_test

import (
	"strings"
	"syscall"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tichu-bowl/internal/cli"
	"tichu-bowl/internal/cli/clitest"
	"tichu-bowl/internal/store"
)

func TestAMistakeGetsItsStatusAndAMessageInEitherLanguage(t *testing.T) {
	sh := clitest.NewShell(t)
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
			got := sh.Run(strings.Fields(c.line)...)
			assert.Equal(t, c.status, got.Status)
			assert.Empty(t, got.Out)
			assert.Contains(t, got.Err, c.want)
			assert.Regexp(t, `^.*\p{Hangul}`, sh.Run(strings.Fields("--lang ko "+c.line)...).Err)
		})
	}
}

func TestEveryCommandHasHelpAndAVersion(t *testing.T) {
	sh := clitest.NewShell(t)
	for _, command := range []string{"", "tichu", "tichu check", "tichu open", "bowling", "bowling score"} {
		for flags, want := range map[string]string{
			"--help": "Usage:", "-h --lang=ko": "사용법:", "--version": "tichu-bowl dev\n",
		} {
			got := sh.Run(strings.Fields(command + " " + flags)...)
			assert.Zero(t, got.Status, command)
			assert.Contains(t, got.Out, want, command)
		}
	}
}

func TestTheLanguageIsTheFlagThenTheSavedChoiceThenTheLocale(t *testing.T) {
	sh := clitest.NewShell(t)
	assert.Contains(t, sh.Run("--help").Out, "Usage:")
	t.Setenv("LC_ALL", "ko_KR.UTF-8")
	assert.Contains(t, sh.Run("--help").Out, "사용법:")
	require.NoError(t, sh.Data.ChangeSettings(func(s *store.Settings) { s.Lang = "en" }))
	assert.Contains(t, sh.Run("--help").Out, "Usage:")
	assert.Contains(t, sh.Run("--help", "--lang", "ko").Out, "사용법:")
	assert.Contains(t, sh.Run("--help", "--data-dir", t.TempDir()).Out, "사용법:")
	assert.Equal(t, 2, sh.Run("--lang", "fr").Status)
}

func TestCompletionIsOfferedAndDescribedInKorean(t *testing.T) {
	sh := clitest.NewShell(t)
	assert.Contains(t, sh.Run("completion", "bash").Out, "complete ")
	assert.Contains(t, sh.Run("__complete", "tichu", "--rules", "off").Out, "official")
	assert.Regexp(t, `completion +\p{Hangul}`, sh.Run("--help", "--lang", "ko").Out)
}

type fullDisk struct{}

func (fullDisk) Write([]byte) (int, error) { return 0, syscall.ENOSPC }

func TestResultsThatCannotBeWrittenAreAFailure(t *testing.T) {
	clitest.NewShell(t)
	var errOut strings.Builder
	assert.Equal(t, 1, cli.Run([]string{"bowling", "score", "X"}, nil, fullDisk{}, &errOut))
	assert.Contains(t, errOut.String(), "The disk is full")
}

func TestCompletionOffersCommandsFlagsAndTheirValues(t *testing.T) {
	sh := clitest.NewShell(t)
	for line, want := range map[string]string{
		"tichu ":                  "arena",
		"tichu --r":               "--rules",
		"tichu --rules ":          "official",
		"tichu --bots ":           "strong",
		"tichu arena easy ":       "normal",
		"--lang ":                 "ko",
		"bowling import --dates ": "dmy",
		"tichu check ":            "tichu",
		"bowling score --no":      "--no-tap",
		"bowling score -":         "--json",
	} {
		assert.Contains(t, sh.Run(strings.Split("__complete "+line, " ")...).Out, want, line)
	}
	for _, shell := range []string{"bash", "zsh", "fish", "powershell"} {
		assert.Contains(t, sh.Run("completion", shell).Out, "__complete")
		assert.Contains(t, sh.Run("completion", shell, "--help", "--lang", "ko").Out, "셸 설정 파일")
	}
}

const sample = "../tichu/record/testdata/game.tichu"
