package bowlingcli_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"tichu-bowl/internal/cli/clitest"
)

func TestScoreFinishesEveryGameThatABowlerTyped(t *testing.T) {
	got := newShell(t).Pipe(clitest.ReadFile(t, clitest.Corpus(t, "bowling/typed.txt")), "bowling", "score", "--json")
	assert.Zero(t, got.Status)
	assert.Equal(t, 353, strings.Count(got.Out, `"finished":true`))
}

func TestScoreTakesAGameFromItsArguments(t *testing.T) {
	sh := newShell(t)
	for name, c := range map[string]struct {
		args []string
		want string
	}{
		"a perfect game":          {[]string{"XXXXXXXXXXXX"}, "Final score: 300"},
		"a frame to an argument":  {[]string{"X", "7/", "9-"}, "48 so far, 258 at best"},
		"a gutter ball first":     {[]string{"-8", "-/", "-3"}, "21 so far"},
		"two gutter balls first":  {[]string{"--", "9-", "--json"}, `"frames":[0,9]`},
		"-- before a quoted game": {[]string{"--json", "--", "-8 9-"}, `"frames":[8,17]`},
		"a flag after two gutter": {[]string{"--", "9-", "--lang", "ko"}, "현재 9점"},
		"a spreadsheet's quotes":  {[]string{`"X","7/","9-"`}, "48 so far"},
		"no total yet":            {[]string{"--json", "X"}, `"frames":[],`},
	} {
		got := sh.Run(append([]string{"bowling", "score"}, c.args...)...)
		assert.Zero(t, got.Status, name)
		assert.Contains(t, got.Out, c.want, name)
	}
}

func TestScoreAnswersEachLineAndGoesOnAfterABadOne(t *testing.T) {
	sh, input := newShell(t), "\uFEFF78\r\n\r\nｘ\t７／ 9-"
	assert.Equal(t, outcome{Status: 1, Out: `{"ok":false,"error":"Frame 1: Only 3 pins are standing. Enter 0 to 3."}
{"ok":true,"frames":[20,39,48],"total":48,"max":258,"finished":false,"marks":"X 7/ 9-"}
`}, sh.Pipe(input, "bowling", "score", "--json", "--lang", "ko"))
	plain := sh.Pipe(input, "bowling", "score")
	assert.Contains(t, plain.Err, "line 1: Frame 1")
	assert.Contains(t, plain.Out, "48 so far")
}

func TestScoreRefusesAnEndlessLineByItsLimit(t *testing.T) {
	got := newShell(t).Pipe(strings.Repeat("X", 10*4096), "bowling", "score")
	assert.Equal(t, 1, got.Status)
	assert.Contains(t, got.Err, "4096 bytes")
}
