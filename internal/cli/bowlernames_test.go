package cli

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
	assert.Equal(t, "PJS's games now count as Park Jisung's.\n", sh.run("bowling", "merge", "pjs", "park jisung").out)
	assert.Regexp(t, `^{"name":"Park Jisung","games":5,"average":156,.*"other_names":\["PJS"\]}\n$`,
		sh.run("bowling", "stats", "pjs", "--json").out)
	assert.Zero(t, sh.run("bowling", "rename", "PJS", "박지성").status)
	assert.Contains(t, sh.run("bowling", "export").out, "2026-01-05,박지성,1,100")
	assert.Zero(t, sh.run("bowling", "merge", "--undo", "PJS").status)
	assert.Contains(t, sh.run("bowling", "export").out, "2026-01-05,PJS,1,100")
	assert.Contains(t, sh.run("bowling", "merge", "PJS").err, "Give two names")
}

func TestTheHighSeriesIsOfThreeGamesUnlessAskedOtherwise(t *testing.T) {
	sh := newShell(t).imports(t, twoSpellings)
	assert.Regexp(t, `"high_series":570,"series_games":3,.*\n.*"high_series":0,`, sh.run("bowling", "stats", "--json").out)
	assert.Regexp(t, `"high_series":390,"series_games":2,.*\n.*"high_series":210,`,
		sh.run("bowling", "stats", "--json", "--series", "2").out)
	refused := sh.run("bowling", "stats", "--series", "13")
	assert.Equal(t, 2, refused.status)
	assert.Contains(t, refused.err, "1 to 12 games")
}
