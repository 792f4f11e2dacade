package bowlingcli_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tichu-bowl/internal/bowling/scoresheet"
)

func TestALeaguesSheetsTakeColumns(t *testing.T) {
	sh := newShell(t)
	const roster = "Verein,Kegler,Average\nOwls,Uwe,150\nHawks,Ida,160\n"
	assert.Contains(t, sh.Pipe(roster, "bowling", "league", "new", "L", "--roster", "-").Err, "--columns")
	got := sh.Pipe(roster, "bowling", "league", "new", "L", "--roster", "-", "--columns", "team=Verein,bowler=Kegler")
	assert.Contains(t, got.Out, "Without an entering average: 0", got.Err)
	got = sh.Pipe("Uwe,Owls\nIda,Hawks\nBo,Hawks\n", "bowling", "league", "roster", "L", "-", "--columns", "bowler=A,team=B", "--no-headings")
	assert.Contains(t, got.Out, "Owls (1), Hawks (2)", got.Err)
	got = sh.Pipe("1,Owls,Uwe,151,152,153\n1,Owls,Bahn,7,7,7\n", "bowling", "league", "import", "L", "-", "--replace",
		"--columns", "week=A,team=B,bowler=C,game=D,game=E,game=F", "--no-headings", "--not-bowler", "Bahn")
	require.Zero(t, got.Status, got.Err)
	export := sh.Run("bowling", "export").Out
	assert.Contains(t, export, "Uwe,3,153")
	assert.NotContains(t, export, "Bahn")
}

func TestFlagsThatDoNotGoTogetherAreRefused(t *testing.T) {
	sh := newShell(t)
	for _, flags := range [][]string{{"--no-headings"}, {"--columns", "game=C", "--score", "x"}, {"--columns", "team=A"}} {
		assert.Equal(t, 2, sh.Pipe("date,name,score\n2026-01-05,A,100", append([]string{"bowling", "import", "-"}, flags...)...).Status, flags)
	}
}

func TestARememberedLayoutIsUsedAndNamed(t *testing.T) {
	const sheet = "Tag,Wer,Holz\n2026-01-05,Ann,150\n"
	sh := newShell(t)
	assert.Equal(t, 1, sh.Pipe(sheet, "bowling", "import", "-").Status)
	survey := scoresheet.Games.Survey([]byte(sheet), scoresheet.Source{})
	survey.Roles = []scoresheet.Role{"date", "bowler", "game"}
	require.NoError(t, scoresheet.Games.Remember(sh.Data, survey.Layout()))
	assert.Regexp(t, "chosen before.*\nAdded 1 game", sh.Pipe(sheet, "bowling", "import", "-").Out)
}
