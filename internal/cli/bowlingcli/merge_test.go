package bowlingcli_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

const twoSpellings = `date,bowler,game,score
2026-01-05,PJS,1,100
2026-01-05,PJS,2,110
2026-01-12,Park Jisung,1,180
2026-01-12,Park Jisung,2,190
2026-01-12,Park Jisung,3,200
`

func TestMergedNamesAreOneBowlerInTheStatisticsAndTheExport(t *testing.T) {
	sh := newShell(t).imports(t, twoSpellings)
	assert.Equal(t, "PJS's games now count as Park Jisung's.\n", sh.Run("bowling", "merge", "pjs", "park jisung").Out)
	assert.Regexp(t, `^{"name":"Park Jisung","games":5,"average":156,.*"other_names":\["PJS"\]}\n$`,
		sh.Run("bowling", "stats", "pjs", "--json").Out)
	assert.Zero(t, sh.Run("bowling", "rename", "PJS", "박지성").Status)
	assert.Contains(t, sh.Run("bowling", "export").Out, "2026-01-05,박지성,1,100")
	assert.Zero(t, sh.Run("bowling", "merge", "--undo", "PJS").Status)
	assert.Contains(t, sh.Run("bowling", "export").Out, "2026-01-05,PJS,1,100")
	assert.Contains(t, sh.Run("bowling", "merge", "PJS").Err, "Give two names")
}

func TestTheHighSeriesIsOfThreeGamesUnlessAskedOtherwise(t *testing.T) {
	sh := newShell(t).imports(t, twoSpellings)
	assert.Regexp(t, `"high_series":570,"series_games":3,.*\n.*"high_series":0,`, sh.Run("bowling", "stats", "--json").Out)
	assert.Regexp(t, `"high_series":390,"series_games":2,.*\n.*"high_series":210,`,
		sh.Run("bowling", "stats", "--json", "--series", "2").Out)
	refused := sh.Run("bowling", "stats", "--series", "13")
	assert.Equal(t, 2, refused.Status)
	assert.Contains(t, refused.Err, "1 to 12 games")
}
