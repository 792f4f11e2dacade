package season

import (
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"tichu-bowl/bowling/league"
)

func TestWhatIsNewIsStoredAsVersion2(t *testing.T) {
	plain := bowled(t).Bytes()
	require.Contains(t, string(plain), `"version":1`)
	for name, change := range map[string]func(*League) error{
		"match date":     func(l *League) error { return l.SetMatchDay(2, 2, 20270304) },
		"holiday":        func(l *League) error { return l.SetHolidays(5, 2) },
		"position round": func(l *League) error { return l.SetPositionRound(1, true) },
		"figures":        func(l *League) error { return l.SetFigures(4, 1, league.Figures{Handicap: league.Given(0)}) },
		"option":         func(l *League) error { return l.ChangeRules("minimum=0") },
		"handicap": func(l *League) error {
			_, err := l.Put(league.Nobody, league.Bowler{Name: "Zed", Handicap: league.Given(0)})
			return err
		},
		"forfeited game": func(l *League) error {
			night := l.Sheet(1, 1)
			night.Forfeits = night.Forfeits.With(1, true)
			return l.Enter(1, 1, night)
		},
	} {
		l := bowled(t)
		require.NoError(t, change(l), name)
		assert.Contains(t, string(l.Bytes()), `"version":2`, name)
		read, err := Parse(l.Bytes())
		require.NoError(t, err, name)
		assert.Equal(t, l.Bytes(), read.Bytes(), name)
		assert.Equal(t, l.Results(5), read.Results(5), name)
		assert.Equal(t, name != "option", continues(l.Bytes(), plain), name)
		assert.False(t, continues(plain, l.Bytes()), name)
	}
}

func TestALeagueOfAnEarlierReleaseKeepsItsPairingsAndLanes(t *testing.T) {
	data, err := os.ReadFile("testdata/15db714.league")
	require.NoError(t, err)
	l, past, err := parse(data)
	require.NoError(t, err)
	assert.Equal(t, string(data), string(l.bytes(past)))
	assert.Equal(t, 4, l.LastWeek())
}

func TestAWeekWithoutADateKeepsItsTurn(t *testing.T) {
	l := newLeague(t)
	l.imports(t, nights+"3,Owls,Ann Lee,100,100")
	l.dateEntered(today)
	l.imports(t, nights+"2,Owls,Ann Lee,200,200")
	before := l.Results(3)
	l.dateEntered(today + 1)
	assert.Equal(t, before, l.Results(3))
}

func TestTheOrderOfDatedSheetsChangesNothing(t *testing.T) {
	rapid.Check(t, func(rt *rapid.T) {
		var sheets []string
		for _, week := range []string{"1", "2", "3"} {
			for _, teams := range [][2]string{{"Owls,Hawks,Ann Lee", "Hawks,Owls,Dee Ray"}, {"Crows,Larks,Eve", "Larks,Crows,Lu"}} {
				date := rapid.SampledFrom([]string{"2027-01-05", "2027-01-12", "2027-01-15", "2027-01-19"}).Draw(rt, "date")
				rows := "week,date,team,vs,bowler,g1\n"
				for _, team := range teams {
					rows += strings.Join([]string{week, date, team, rapid.StringMatching(`[12]\d`).Draw(rt, "pins") + week}, ",") + "\n"
				}
				sheets = append(sheets, rows)
			}
		}
		enter := func(sheets []string) league.Results {
			l := newLeague(t)
			require.NoError(rt, l.ChangeRules("establish=1"))
			_, err := l.ImportRoster([]byte(roster+"Larks,Lu,150"), Options{})
			require.NoError(rt, err)
			for _, rows := range sheets {
				_, err = l.ImportNights([]byte(rows), Options{KeepOthers: true})
				require.NoError(rt, err)
			}
			return l.Results(3)
		}
		require.Equal(rt, enter(sheets).Standings, enter(rapid.Permutation(sheets).Draw(rt, "order")).Standings)
	})
}
