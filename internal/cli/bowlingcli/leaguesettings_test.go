package bowlingcli_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const (
	fourTeams = "team,bowler,average\nA,Ann,150\nB,Bob,bk150\nC,Cy,150\nD,Dee,150\n"
	oneGame   = "week,date,team,vs,bowler,g1\n"
)

func leagueOf(t *testing.T, roster, rules string) shell {
	s := newShell(t)
	made := s.Pipe(roster, "bowling", "league", "new", "Tue & Thu", "--roster", "-", "--rules", rules, "--start", "2027-01-05")
	require.Zero(t, made.Status, made.Err)
	return s
}

func (s shell) says(t *testing.T, input, command string, args ...string) string {
	t.Helper()
	result := s.league(input, command, args...)
	require.Zero(t, result.Status, result.Err)
	return result.Out
}

func TestAMakeUpChangesNoEarlierMatch(t *testing.T) {
	const makeUp = oneGame + "2,2027-01-22,A,B,Ann,250\n2,,B,A,Bob,100\n"
	for _, flags := range [][]string{{"-"}, {"-", "--keep-others"}} {
		s := leagueOf(t, fourTeams, "lineup=1,games=1,establish=1")
		s.says(t, oneGame+"2,2027-01-12,C,D,Cy,140\n2,,D,C,Dee,141\n3,2027-01-19,A,B,Ann,160\n3,,B,A,Bob,150", "import", "-")
		before := s.says(t, "", "recap", "3", "--json")
		for range 2 {
			assert.NotContains(t, s.says(t, makeUp, "import", flags...), "moved")
			assert.Equal(t, before, s.says(t, "", "recap", "3", "--json"))
			assert.Regexp(t, `"date":"2027-01-12".*"team":"D".*"won":2`, s.says(t, "", "recap", "2", "--json"))
		}
		assert.Regexp(t, `B 0 : 2 A · 2027-01-22`, s.says(t, "", "recap", "2"))
		assert.Regexp(t, `2027-01-22.*Ann.*250`, s.Run("bowling", "export").Out)

		// On its week's date it gives Ann no handicap in week 3, and Bob 108.
		assert.Contains(t, s.says(t, "", "date", "2", "none", "--team", "b"), "week 3: A v B was 2 : 0, and is now 0 : 2")
	}
}

func TestAForfeitInACellIsOfThatGame(t *testing.T) {
	s := leagueOf(t, "team,bowler,average\nA,Ann,150\nB,Bob,150", "lineup=1,percent=0")
	s.says(t, "week,team,bowler,g1,g2,g3\n1,A,Ann,forfeit,150,150\n1,B,Bob,140,149,149", "import", "-")
	assert.Regexp(t, `"team":"B","won":2,"lost":2,"pins":438.*\n.*"team":"A","won":2,"lost":2,"pins":300`, s.says(t, "", "standings", "--json"))
	assert.Regexp(t, `(?s)Total +F +150 +150 +300.*Target +140\b.*Forfeited by A: game 1`, s.says(t, "", "recap", "1"))
	assert.Contains(t, s.says(t, "", "standings", "--csv"), "Place,Team,Won")
	assert.Contains(t, s.says(t, "", "standings", "--csv"), "\n1,B,2,2,438,")

	s.says(t, "week,team,bowler,g1\n1,A,Ann,141", "import", "-", "--keep-others")
	assert.Contains(t, s.says(t, "", "standings", "--json"), `"team":"A","won":4,"lost":0,"pins":441`)
	assert.Contains(t, s.says(t, "week,team,bowler,g1,g2,g3\n2,A,Ann,a,a,a", "import", "-"), "these teams forfeit games (with their weeks): A (2)")
}

func TestBowlersMeetInTheOrderOfTheirRows(t *testing.T) {
	s := leagueOf(t, "team,bowler,avg,HDCP\nA,Ann,150,30\nB,Bob,150,0\nB,Bea,150,", "lineup=2,games=1,bowler-points=1,bowler-series-points=0.5")
	s.says(t, "week,team,bowler,g1\n1,A,vacant,\n1,A,Ann,190\n1,B,Bob,139\n1,B,Bea,157", "import", "-")
	// Ann's 190 + 30 ties with Bea's 157 + 63. Bob misses his 140 against the vacancy. The teams have 430 and 359.
	assert.Regexp(t, `(?s)A 2.75 : 0.75 B.*Ann +150 +30 +190 +190 +0.75\n.*Bob +150 +0 +139 +139 +0\n`, s.says(t, "", "recap", "1"))
	assert.Contains(t, s.says(t, "", "recap", "1", "--json"), `"bowler":"Ann","average":150,"handicap":30,"games":[{"score":190,"won":0.5}],"won":0.75`)
	assert.Regexp(t, `"bowler":"Ann".*"handicap":30`, s.says(t, "", "averages", "--json"))

	assert.Contains(t, s.says(t, "", "figures", "1", "ann", "--handicap", "31"), "was 2.75 : 0.75, and is now 3.5 : 0")
	assert.Contains(t, s.says(t, "", "figures", "1", "ann", "--average", "0"), "average 0, handicap 31")
	assert.Contains(t, s.says(t, "", "options", "--rules", "Max_Handicap = 20, bowler-points=0"), "lineup=2,games=1,basis=220")
	assert.Contains(t, s.says(t, "", "options"), "series-points=1,bowler-series-points=0.5,max-handicap=20 --start 2027-01-05")
	assert.Contains(t, s.says(t, "team,bowler,핸디\nA,Ann,없음\nB,Bob,\nB,Bea,", "roster", "-"), "Ann: the fixed handicap 30 is now -")
	assert.Regexp(t, `(?s)"Ann"[^}]*"handicap":20.*"Bob".*"handicap":0`, s.says(t, "", "averages", "--json"))
}

func TestPositionRoundsHolidaysAndHalves(t *testing.T) {
	s := leagueOf(t, fourTeams, "lineup=1,games=1,percent=0")
	s.says(t, "", "position-round", "2")
	assert.Contains(t, s.says(t, "", "holiday", "2"), "2027-01-19")
	assert.Regexp(t, `Week 2 · 2027-01-19 · position round · after 1 week off\n1-2 +No. 1 +No. 2`, s.says(t, "", "schedule"))
	s.says(t, oneGame+"1,,A,,Ann,100\n1,,B,,Bob,200\n1,,C,,Cy,110\n1,,D,,Dee,190", "import", "-")
	assert.Regexp(t, `week off\n1-2 +B +D\n3-4 +C +A`, s.says(t, "", "schedule"))
	s.says(t, oneGame+"2,,A,,Ann,180\n2,,B,,Bob,120\n2,,C,,Cy,130\n2,,D,,Dee,140", "import", "-")
	assert.Regexp(t, `(?s)1 +A +2 +0 +180.*2 +D +2 +0 +140.*Only weeks 2 to 2`, s.says(t, "", "standings", "--from-week", "2"))

	before := s.says(t, "", "report", "--json")
	for cause, args := range map[string][]string{
		"is after week 2": {"standings", "--from-week", "3"}, "no team “E”": {"date", "1", "2027-02-01", "--team", "E"},
		"“soon”": {"date", "1", "soon"}, "no bowler “Zed”": {"figures", "1", "Zed", "--average", "100"},
		"cannot change": {"options", "--rules", "games=2"}, "not an option": {"options", "--rules", "dues=5"},
	} {
		assert.Contains(t, s.league("", args[0], args[1:]...).Err, cause)
	}
	assert.Equal(t, before, s.says(t, "", "report", "--json"))
}

func TestAClubsNightsHaveNoTeams(t *testing.T) {
	s := leagueOf(t, "이름,핸디\n김민수,0\n이영희,+12\n박철수,5", "format=singles,games=2,percent=0")
	said := s.says(t, "회차,이름,1G,2G\n1,김민수,200,180\n1,이영희,180,180\n1,박철수,,\n2,김민수,150,\n2,손님,170,171", "import", "-")
	assert.Equal(t, "Week 1 now has 2 bowlers.\nWeek 2 now has 2 bowlers.\nNew to the club: 손님\n", said)
	assert.Regexp(t, `1 +이영희 +12 +180 +180 +360 +384\n2 +김민수 +0 +200 +180 +380 +380\n$`, s.says(t, "", "recap", "1"))
	assert.Regexp(t, `1 +이영희 .* 192.00\n2 +김민수 .* 176.67\n3 +손님 .* 170.50\n$`, s.says(t, "", "standings"))
	assert.True(t, strings.HasPrefix(s.says(t, "", "standings", "--json"), `{"bowler":"이영희","won":0,"lost":0,"pins":384,"scratch":360,"place":1,`))

	s.says(t, "회차,이름,1G,2G\n2,김민수,,250\n2,박철수,100,100", "import", "-", "--keep-others")
	assert.Regexp(t, `김민수 +0 +150 +250 +400 +400\n2 +손님 .*\n3 +박철수 +5 `, s.says(t, "", "recap", "2"))
	assert.Contains(t, s.says(t, "회차,이름,1G,2G\n2,박철수,100,100", "import", "-"), "손님: 170 171 is dropped")
	for _, part := range []string{"report", "schedule", "highs"} {
		for _, format := range []string{"--json", "--csv", "--html"} {
			assert.NotContains(t, s.says(t, "", part, format), "Team")
		}
	}
}

func TestALongImportSumsUp(t *testing.T) {
	s, rows := leagueOf(t, "team,bowler,average\nA,Ann,150\nB,Bob,150", "lineup=1,games=1,establish=0"), oneGame
	for week := 1; week <= 30; week++ {
		rows += fmt.Sprintf("%d,,A,,Ann,151\n,,B,,Bob,150\n", week)
	}
	assert.Equal(t, "Entered 30 weeks: 1-30.\n", s.says(t, rows, "import", "-"))
	// Ann's 151 + 62 tied with Bob's 150 + 63 from week 2 on. Without handicaps she wins.
	assert.Contains(t, s.says(t, "", "options", "--rules", "percent=0"), "Points moved in 29 matches, in weeks 2-30: A +29, B -29.")
}

func TestANewRosterHandicapLeavesTheNightsThatWereBowled(t *testing.T) {
	s := leagueOf(t, "bowler,handicap\nAnn,10\nBob,", "format=singles,percent=0,games=1")
	s.says(t, "week,bowler,game 1\n1,Ann,100\n1,Bob,150", "import", "-")
	s.says(t, "bowler,handicap\nAnn,60\nBob,5", "roster", "-")
	s.says(t, "week,bowler,game 1\n2,Ann,100", "import", "-")
	standings := s.says(t, "", "standings", "--json")
	assert.Contains(t, standings, `"pins":270`, "Ann has 110 and 160")
	assert.Contains(t, standings, `"pins":155`, "Bob's first handicap holds for the whole season")
}
