package scoresheet

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestAGameColumnIsKnownByItsHeading(t *testing.T) {
	for _, heading := range []string{
		"Game 2", "G2", "gm #2", "2게임", "게임 2", "제2게임", "2G", "2nd game", "Game Two", "Second game", "Score 2",
		"Game 2 (scratch)", "2차", "2nd",
	} {
		number, _ := gameInHeading(heading)
		assert.Equal(t, 2, number, heading)
	}
	for _, heading := range []string{"Game", "2", "Game 2 hdcp", "G2 total", "Games 2", "Game 0", "Week 2", "Game 1-3"} {
		_, isGame := gameInHeading(heading)
		assert.False(t, isGame, heading)
	}
}

func leagueRows(t *testing.T, kind Kind, sheet string) (rows []LeagueRow, err error) {
	t.Helper()
	err = kind.Read([]byte(sheet), Source{}, func(row LeagueRow) error {
		rows = append(rows, row)
		return nil
	})
	return rows, err
}

func TestTheHistoryAndALeagueTakeTheSameHeadings(t *testing.T) {
	type words struct{ date, names, team, absent string }
	usual := words{"date", "bowler", "team", "absent"}
	cases := []words{{"날짜", "회원명", "소속", "결석"}, {"Date", "First,Last", "Team name", "Blind"}}
	for f, set := range map[field]func(*words, string){
		dateField:      func(w *words, heading string) { w.date = heading },
		bowlerField:    func(w *words, heading string) { w.names = heading },
		firstNameField: func(w *words, heading string) { w.names = heading + ",surname" },
		lastNameField:  func(w *words, heading string) { w.names = "forename," + heading },
		teamField:      func(w *words, heading string) { w.team = heading },
		absentField:    func(w *words, heading string) { w.absent = heading },
	} {
		for _, heading := range headings[f] {
			if w := usual; heading != "night" && !slices.Contains(headings[initialsField], heading) {
				set(&w, heading)
				cases = append(cases, w)
			}
		}
	}
	for _, w := range cases {
		gap := " "
		if strings.Contains(w.names, ",") {
			gap = ","
		}
		sheet := fmt.Sprintf("week,%s,%s,%s,%s,G1\n1,2026-01-05,Ann%sLee,Owls,,150\n1,2026-01-05,Bo%[5]sKim,Owls,y,140\n",
			w.date, w.names, w.team, w.absent, gap)
		reading, err := Read([]byte(sheet), Options{})
		require.NoError(t, err, sheet)
		assert.Equal(t, []string{"Ann Lee"}, reading.Games.Bowlers(), sheet)

		rows, err := leagueRows(t, Nights, sheet)
		require.NoError(t, err, sheet)
		want := LeagueRow{Number: 3, Week: "1", Date: "2026-01-05", Team: "Owls", Bowler: "Bo Kim", Absent: "y", Games: []string{"140"}}
		assert.Equal(t, want, rows[1], sheet)
	}
}

func TestALeagueTakesTheLikeliestOfTwoColumns(t *testing.T) {
	rows, err := leagueRows(t, Nights, "Night,Day,Date,Team,Team name,닉네임,Name,Initials,G2\n3,Tue,2026-01-06,1,Owls,Ace,Ann,AL,150")
	require.NoError(t, err)
	want := LeagueRow{Number: 2, Week: "3", Date: "2026-01-06", Team: "Owls", Bowler: "Ann", Initials: "AL", Games: []string{"", "150"}}
	assert.Equal(t, []LeagueRow{want}, rows)

	_, err = leagueRows(t, Roster, "team,name,Avg 2024,Average\nOwls,Ann,150,160")
	assert.ErrorContains(t, err, "Average")
}

func TestALoneFirstOrLastIsNoName(t *testing.T) {
	for _, heading := range []string{"First", "Last"} {
		reading, err := Read([]byte("date,score,"+heading+"\n2026-01-05,150,140"), Options{Bowler: "Ann"})
		require.NoError(t, err)
		assert.Equal(t, []string{"Ann"}, reading.Games.Bowlers())
	}
}

func TestALeagueTakesNoWeekdayForADateAndNoNumberForAName(t *testing.T) {
	rows, err := leagueRows(t, Nights, "Week,Day,Team,Member #,First name,Last name,G1\n3,Tue,Owls,1042,Ann,Lee,150")
	require.NoError(t, err)
	assert.Equal(t, []LeagueRow{{Number: 2, Week: "3", Team: "Owls", Bowler: "Ann Lee", Games: []string{"150"}}}, rows)
}
