package bowlingcli_test

import (
	"encoding/json"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tichu-bowl/internal/cli/clitest"
)

const leagueNights = `week,team,bowler,Game 1,Game 2
1,Owls,Ann Lee,160,140
1,=1+1,<b>민수</b>,100,a
2,Owls,Ann Lee,150,150
2,=1+1,<b>민수</b>,110,121
`

func withLeague(t *testing.T) shell {
	s := newShell(t)
	roster := "team,bowler,average\nOwls,Ann Lee,150\n=1+1,<b>민수</b>,120\n"
	made := s.Pipe(roster, "bowling", "league", "new", "Tue & Thu", "--roster", "-", "--rules", "lineup=1,games=2,minimum=0", "--start", "2027-01-05")
	require.Equal(t, outcome{Out: "Tue & Thu has 2 teams: Owls (1), =1+1 (1). Substitutes: 0. Without an entering average: 0.\n"}, made)
	require.Equal(t, outcome{Out: "Week 1: entered 2 teams.\nWeek 2: entered 2 teams.\n"}, s.league(leagueNights, "import", "-"))
	return s
}

func (s shell) league(input, command string, args ...string) outcome {
	return s.Pipe(input, append([]string{"bowling", "league", command, "tue & thu"}, args...)...)
}

func TestALeaguesStandings(t *testing.T) {
	s := withLeague(t)
	// The handicaps are 63 and 90 on both nights. The Owls have 223 and 203 to 190 and 200, then 213 twice to 200 and 211.
	assert.Regexp(t, `^{"team":"Owls","won":6,"lost":0,"pins":852,.*\n{"team":"=1\+1","won":0,"lost":6,"pins":801,.*\n$`, s.league("", "standings", "--json").Out)
	assert.Contains(t, s.league("", "standings", "--json", "--week", "1").Out, `"won":3,"lost":0,"pins":426`)

	// With 123 he ties the second game.
	assert.Contains(t, s.league(strings.Replace(leagueNights, "121", "123", 1), "import", "-").Out, "Week 2: replaced")
	assert.Equal(t, `Tue & Thu · Week 2 · 2027-01-12

#  Team  Won  Lost  Pins  Scratch  Hi game  Hi ser.
1  Owls  5.5   0.5   852      600      160      300
2  =1+1  0.5   5.5   803      443      123      233
`, s.league("", "standings").Out)
	assert.Contains(t, s.Run("bowling", "stats", "Ann Lee", "--json").Out, `"games":4,"average":150`)
	assert.Regexp(t, `<b>민수</b> +120 +90 +100 +a110 +210\n`, s.league("", "recap", "1").Out)
}

func TestAnExportHasNoGameThatALeagueHasNot(t *testing.T) {
	s := withLeague(t)
	require.Zero(t, s.league(strings.Replace(leagueNights, "1,Owls,Ann Lee", "1,Owls,Eve", 1), "import", "-").Status)
	exported := s.Run("bowling", "export").Out
	require.Zero(t, s.Pipe(exported, "bowling", "import", "-").Status)
	assert.Equal(t, exported, s.Run("bowling", "export").Out)
}

func TestScoresThatAnImportDropsCanBeBroughtBack(t *testing.T) {
	s := withLeague(t)
	before, owls := s.league("", "report", "--json").Out, "week,team,bowler,g1,g2\n1,Owls,Ann Lee,160,140"
	paths := regexp.MustCompile(`copy (.+) over (.+), and`).FindStringSubmatch(s.league(owls, "import", "-").Out)
	require.NotEqual(t, before, s.league("", "report", "--json").Out)
	require.NoError(t, os.Rename(paths[1], paths[2]))
	require.Zero(t, s.league(owls, "import", "-", "--keep-others").Status)
	assert.Equal(t, before, s.league("", "report", "--json").Out)
}

func TestEveryReportInEveryFormatKeepsNamesAsText(t *testing.T) {
	s, dir := withLeague(t), t.TempDir()
	for _, args := range [][]string{{"standings"}, {"recap", "2"}, {"averages"}, {"highs"}, {"schedule"}, {"report"}} {
		run := func(flags ...string) string {
			result := s.league("", args[0], append(args[1:], flags...)...)
			require.Zero(t, result.Status, result.Err)
			return result.Out
		}
		assert.Contains(t, run("--lang", "ko"), "=1+1")
		assert.Contains(t, run("--csv"), "1+1")
		assert.NotRegexp(t, `(?m)(^|,)"?=`, run("--csv"), args)
		assert.Regexp(t, `(?s)@page.*<h1>Tue &amp; Thu</h1>`, run("--html"))
		assert.NotContains(t, run("--html"), "<b>")
		assert.Equal(t, run("--json"), run("--json", "--lang", "ko"))
		for line := range strings.Lines(run("--json")) {
			assert.True(t, json.Valid([]byte(line)), line)
		}
		run("--output", filepath.Join(dir, "out.CSV"))
		assert.Equal(t, "\uFEFF"+run("--csv"), clitest.ReadFile(t, filepath.Join(dir, "out.CSV")))
		run("--output", filepath.Join(dir, "out.xlsx"))
		assert.True(t, strings.HasPrefix(clitest.ReadFile(t, filepath.Join(dir, "out.xlsx")), "PK"))
	}
}

func TestALeagueCommandThatFailsChangesNothing(t *testing.T) {
	s := withLeague(t)
	before := s.league("", "report", "--json").Out
	for cause, failed := range map[string]outcome{
		"row 6: The league has no team": s.league(strings.Replace(leagueNights, "160", "1", 1)+"3,Larks,Zed,1,1", "import", "-"),
		"already a league":              s.Pipe("team,bowler\nA,a\nB,b", "bowling", "league", "new", "TUE & THU", "--roster", "-"),
		"The leagues are: Tue & Thu":    s.Run("bowling", "league", "standings", "Friday"),
		"Week 3 has no scores":          s.league("", "recap", "3"),
		"must end in":                   s.league("", "report", "--output", filepath.Join(t.TempDir(), "a.pdf")),
	} {
		assert.Equal(t, 1, failed.Status, cause)
		assert.Contains(t, failed.Err, cause)
	}
	for cause, misused := range map[string]outcome{
		"needs --roster":   s.Run("bowling", "league", "new", "Friday"),
		"lineup takes":     s.Run("bowling", "league", "new", "Friday", "--roster", os.DevNull, "--rules", "lineup=13"),
		"Choose one of --": s.league("", "highs", "--csv", "--json"),
	} {
		assert.Equal(t, 2, misused.Status, cause)
		assert.Contains(t, misused.Err, cause)
	}
	assert.Equal(t, before, s.league("", "report", "--json").Out)
	assert.Equal(t, "Tue & Thu\n", s.Run("bowling", "league", "list").Out)
}

func TestNextWeeksSheetUnderTheOldNumberNeedsReplace(t *testing.T) {
	s, next := withLeague(t), "week,date,team,bowler,g1,g2\n1,2027-01-19,Owls,Ann Lee,170,171"
	before := s.league("", "report", "--json").Out
	assert.Contains(t, s.league(next, "import", "-").Err, "add --replace")
	assert.Equal(t, before, s.league("", "report", "--json").Out)
	assert.Regexp(t, `(?s)Ann Lee: 160 140 is now 170 171.*100 absent is dropped.*copy .+ over`, s.league(next, "import", "-", "--replace").Out)
}

func TestANewLeagueNamesTheRowsThatItPassesOver(t *testing.T) {
	made := newShell(t).Pipe("team,bowler\nA,Max Best\nA,Total\nB,Tot", "bowling", "league", "new", "L", "--roster", "-")
	assert.Regexp(t, `(?s)A \(1\), B \(1\).*Total \(3\)`, made.Out)
}

func TestAReportIsNotWrittenIntoTheOldFile(t *testing.T) {
	path := filepath.Join(t.TempDir(), "report.txt")
	require.NoError(t, os.WriteFile(path, []byte("old"), 0o600))
	// A second name shows whether the old content was cut before the new was whole.
	require.NoError(t, os.Link(path, path+".old"))
	require.Zero(t, withLeague(t).league("", "report", "--output", path).Status)
	assert.Contains(t, clitest.ReadFile(t, path), "Owls")
	assert.Equal(t, "old", clitest.ReadFile(t, path+".old"))
}
