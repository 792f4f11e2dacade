package season

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tichu-bowl/bowling"
	"tichu-bowl/bowling/league"
	"tichu-bowl/internal/bowling/history"
	"tichu-bowl/internal/bowling/scoresheet"
	"tichu-bowl/internal/locale"
	"tichu-bowl/internal/store"
)

const (
	roster = "team,bowler,average\nOwls,Ann Lee,150\nOwls,Bob Müller,170\nOwls,Cy Park,\nHawks,김민수,160\nHawks,Dee Ray,140\nCrows,Eve,155\n"
	nights = "week,team,bowler,game 1,game 2\n"
	today  = 20261225
)

func newLeague(t testing.TB) *League {
	rules, _ := league.ParseRules("lineup=2,games=2")
	l, err := FromRoster("Tuesday", rules, []byte(roster), scoresheet.Source{})
	require.NoError(t, err)
	return l
}

func (l *League) imports(t testing.TB, rows string) string {
	notes, err := l.ImportNights([]byte(rows), Options{})
	require.NoError(t, err)
	return locale.English.T("season.name", notes)
}

// places writes a team's night with the bowlers' initials.
func (l *League) places(week int, team string) string {
	var places []string
	for _, games := range l.Sheet(week, l.FindTeam(team)).Places {
		var cells []string
		for _, e := range games {
			states := map[league.State]string{league.Pending: "?", league.Absent: "absent", league.Bowled: fmt.Sprint(e.Pins)}
			cells = append(cells, l.Bowler(e.Bowler).Initials+":"+states[e.State])
		}
		places = append(places, strings.ReplaceAll(strings.Join(cells, " "), " :?", " vacant"))
	}
	return strings.ReplaceAll(strings.Join(places, " | "), " :?", " vacant")
}

func (l *League) members() (listed []string) {
	for _, id := range l.Bowlers() {
		b := l.Bowler(id)
		listed = append(listed, fmt.Sprint(l.TeamName(b.Team), "/", b.Name, "/", b.Initials, "/", b.Entering))
	}
	return listed
}

func TestRostersAsPeopleKeepThem(t *testing.T) {
	want := []string{"Owls/Ann Lee/AL/150", "Owls/Al Lo/ALO/0", "Average Joes/Émile Zola/EZ/149", "/Sue/SUE/0"}
	for name, source := range map[string]string{
		"plain":        "team,bowler,average\nOwls,Ann Lee,150\nOwls,Al Lo,\nAverage Joes,Émile Zola,149\n,Sue,",
		"teams once":   "Roster 2027\n\nTEAM;Name;Avg\nOwls;Ann  Lee;150,0\n;Al Lo;-\n;Team total;150\nAverage Joes;;\n;Émile Zola;149,9\nSubs;Sue;new",
		"Korean":       "\uFEFF이름,에버리지,팀\r\nAnn Lee,150,Owls\r\nAl Lo,0,owls\r\nVacant,,Owls\r\nÉmile Zola,149.6,Average Joes\r\nSue,,대체\r\n",
		"two names":    "Team #,Team Name,First Name,Last Name,2025 Avg\n1,Owls,Ann,Lee,150\n1,Owls,Al,Lo\n2,Average Joes,Émile,Zola,149\n3,BYE\n,,Sue",
		"headed twice": "team,bowler,average\nOwls,Ann Lee,150\nOwls,Al Lo\nteam,bowler,average\nAverage Joes,Émile Zola,149\n-,Sue",
	} {
		l, err := FromRoster("L", league.DefaultRules(), []byte(source), scoresheet.Source{})
		require.NoError(t, err, name)
		assert.Equal(t, want, l.members(), name)
	}
	for source, cause := range map[string]string{
		"bowler,average\nAnn,150":                        "missing: team",
		"team,bowler\nOwls,Ann":                          "2 to 48 teams",
		"team,bowler\nOwls,Ann\nHawks,ANN":               "row 3: ANN is in row 2 too",
		"team,bowler,avg\nOwls,Ann,1500\nHawks,Bob":      "row 2: “1500” is not an average",
		"team,bowler,avg,average\nOwls,Ann":              "second column",
		"team,name,initials\nOwls,Ann,AB\nHawks,Abel,ab": "row 3",
	} {
		_, err := FromRoster("L", league.DefaultRules(), []byte(source), scoresheet.Source{})
		require.Error(t, err, source)
		assert.Contains(t, locale.English.Error(err), cause)
	}
}

func TestARosterReadAgainMovesAndAddsBowlers(t *testing.T) {
	l := newLeague(t)
	_, err := l.ImportRoster([]byte("team,bowler\nHawks,ann lee\nHawks,김민수\nLarks,Ada Low"), Options{})
	require.NoError(t, err)
	assert.Subset(t, l.members(), []string{"Hawks/ann lee/AL/150", "/Bob Müller/BM/170", "Larks/Ada Low/ALW/0"})
}

func TestEveryBowlerGetsInitialsOfTheirOwn(t *testing.T) {
	l := newLeague(t)
	for i := range 900 {
		_, err := l.Put(league.Nobody, league.Bowler{Name: fmt.Sprint([]string{"Ann L", "Иван ", "김민수"}[i%3], i)})
		require.NoError(t, err)
	}
}

func TestRowsBecomeALineUp(t *testing.T) {
	for rows, want := range map[string]string{
		"Ann Lee,101,102;Bob Müller,103,104":              "AL:101 AL:102 | BM:103 BM:104",
		"ann lee,101,102":                                 "AL:101 AL:102 | vacant vacant",
		"Ann Lee,101,102;Vacant,120,120;Team total,221,1": "AL:101 AL:102 | vacant vacant",
		"Ann Lee,101,102;Bob Müller,a160,blind":           "AL:101 AL:102 | BM:absent BM:absent",
		"Ann Lee,101,102;Bob Müller (absent),160,160":     "AL:101 AL:102 | BM:absent BM:absent",
		"Ann Lee,101,102;Bob Müller,,0":                   "AL:101 AL:102 | BM:absent BM:absent",
		"Ann Lee,101,;BM,103,104;Cy Park,,105":            "AL:101 CP:105 | BM:103 BM:104",
		"Ann Lee,a,a;Bob Müller,103,104;New Sub,105,106":  "BM:103 BM:104 | NS:105 NS:106",
		"Ann Lee,101,102;Eve,,103":                        "AL:101 AL:102 | vacant EVE:103",
		`"Lee, Ann",101,102;Cy Park (sub),103,104`:        "AL:101 AL:102 | CP:103 CP:104",
		"Ann Lee,101,;Bob Müller,103,":                    "AL:101 AL:? | BM:103 BM:?",
	} {
		l := newLeague(t)
		l.imports(t, nights+"Week 1,OWLS,"+strings.ReplaceAll(rows, ";", "\n,,"))
		assert.Equal(t, want, l.places(1, "Owls"), rows)
	}
}

func TestANightsSheetIsRefusedWithItsRowAndCause(t *testing.T) {
	for rows, cause := range map[string]string{
		nights + "1,Larks,Ann Lee,100,100":                                          "row 2: The league has no team “Larks”",
		nights + "0,Owls,Ann Lee,100,100":                                           "not a week",
		nights + "2026-12-25,Owls,Ann Lee,100,100":                                  "not a week",
		nights + ",Owls,Ann Lee,100,100":                                            "no week or no team",
		nights + "1,Owls,,100,100":                                                  "no bowler",
		nights + "1,Owls,Ann Lee,100,301":                                           "“301”",
		nights + "1,Owls,Blind,140,140":                                             "who was absent",
		nights + "1,Owls,Ann Lee,100,100\n1,Owls,Ann Lee,90,90":                     "Ann Lee cannot bowl twice",
		nights + "1,Owls,Ann Lee,1,1\n1,Owls,Bob Müller,1,1\n1,Owls,Cy Park,1,1":    "Week 1, Owls: Game 1 has 3 scores",
		nights + "1,Owls,Ann Lee,100,100\n1,Owls,Bob Müller,,\n1,Owls,Cy Park,,":    "more bowlers are missing",
		nights + "1,Owls,Ann Lee,,":                                                 "no scores",
		"week,team,bowler,g1,g2,g3\n1,Owls,Ann Lee,1,1,1":                           "game 3",
		"week,team,bowler,score\n1,Owls,Ann Lee,1":                                  "no column for a game",
		"week,team,vs,bowler,g1\n1,Owls,Crows,Ann Lee,1\n1,Hawks,Crows,Dee Ray,100": "row 3: Crows would have two opponents",
	} {
		_, err := newLeague(t).ImportNights([]byte(rows), Options{})
		require.Error(t, err, rows)
		assert.Contains(t, locale.English.Error(err), cause)
	}
}

func TestOpponentsForfeitsDatesAndAWeekEnteredAgain(t *testing.T) {
	l := newLeague(t)
	said := l.imports(t, "주차,날짜,팀,상대,이름,1게임,2게임,합계\n1주차,2027-01-05,Owls,Crows,Ann Lee,100,110,210\n1,,2,부전,Zed,90,90,180")
	assert.Equal(t, []league.Pairing{{1, 3}, {2, 0}}, l.Pairings(1))
	assert.Equal(t, "2027-01-05", l.Day(1).String())
	assert.Regexp(t, "entered 2 teams. Points wait for the scores of Crows.* substitutes: Zed", said)
	assert.Equal(t, 1, l.Tonight())

	assert.Contains(t, l.imports(t, nights+"1,Owls,Bob Müller,200,200\n1,Crows,forfeit"), "earlier scores are gone: Hawks")
	assert.False(t, l.Entered(1, l.FindTeam("Hawks")))
	assert.Equal(t, league.Standing{Team: 3, Lost: 3}, l.Results(1).Standings[2])
	assert.Equal(t, 2, l.Tonight())
}

func TestASheetCanLeaveTheOtherTeamsAlone(t *testing.T) {
	l := newLeague(t)
	assert.Regexp(t, "an empty cell.*: Bob Müller .1.*has today's", l.imports(t, nights+"1,Owls,Ann Lee,100,100\n,,Bob Müller,100,"))
	before := *l
	_, err := l.ImportNights([]byte("wk,team,name,absent,1,2,avg,average\n1,Hawks,김민수,,90,91\n,,Dee Ray,Y,130,130"), Options{KeepOthers: true})
	require.NoError(t, err)
	assert.Equal(t, "김민수:90 김민수:91 | DR:absent DR:absent", l.places(1, "Hawks"))
	assert.Empty(t, l.losses(1, &before))
	assert.Len(t, before.losses(1, l), 2)
}

func TestTheOrderOfDayAndMonthComesFromTheWeeks(t *testing.T) {
	for dates, want := range map[string]string{
		"9/1/2026 9/8/2026": "2026-09-01", "1.9.2026 8.9.2026": "2026-09-01", "26.09.01 26.09.08": "2026-09-01",
		"1/9/2026 30/12/2026": "2026-09-01", "9/1/2026": "", "13/9/2026 9/20/2026": "",
	} {
		l, rows := newLeague(t), "week,date,team,bowler,g1\n"
		for i, date := range strings.Fields(dates) {
			rows += fmt.Sprint(i+1, ",", date, ",Owls,Ann Lee,100\n")
		}
		_, err := l.ImportNights([]byte(rows), Options{})
		assert.Equal(t, want == "", err != nil, dates)
		assert.Equal(t, want, l.Day(1).Text(), dates)
	}
}

// bowled has a night with every kind of entry.
func bowled(t testing.TB) *League {
	l := newLeague(t)
	l.imports(t, nights+"1,Owls,Ann Lee,101,102\n1,Owls,Bob Müller,a,104\n1,Hawks,김민수,105,\n1,Crows,forfeit")
	night := l.Sheet(1, 1)
	night.Substitute(0, 1, l.FindBowler("Cy Park"), true)
	require.NoError(t, l.Enter(1, 1, night))
	night = l.Sheet(1, 2)
	night.Places[0][1].Balls, _ = bowling.Game{}.Roll(bowling.Ball{Pins: 8, Leave: 0b1001000000})
	require.NoError(t, l.Enter(1, 2, night))
	l.SetDay(3, 20270301)
	return l
}

func TestALeagueComesBackFromItsFileAndFromAScoreboard(t *testing.T) {
	l := bowled(t)
	read, err := Parse(l.Bytes())
	require.NoError(t, err)
	assert.Equal(t, l, read)

	match := l.Results(1).Matches[0]
	board, err := l.Scoreboard(1, match)
	require.NoError(t, err)
	require.NoError(t, read.EnterScoreboard(1, match, board))
	assert.Equal(t, l, read)
}

func TestADamagedFileIsNamedByItsLine(t *testing.T) {
	file := string(bowled(t).Bytes())
	for damaged, cause := range map[string]string{
		strings.Replace(file, `"version":1`, `"version":3`, 1): "newer",
		strings.Replace(file, `"pins":101`, `"pin":101`, 1):    "line 9",
		strings.Replace(file, `"pins":101`, `"pins":301`, 1):   "line 9",
		strings.TrimSuffix(file, "{\"end\":true}\n"):           "stops before its end",
	} {
		_, err := Parse([]byte(damaged))
		require.Error(t, err)
		assert.Contains(t, locale.English.Error(err), cause)
	}
}

func TestLeagueGamesJoinTheHistoryOnce(t *testing.T) {
	folder := Folder{store.Folder(t.TempDir())}
	stored := folder.History()
	games := func() (listed []string) {
		entries, err := stored.Load()
		require.NoError(t, err)
		for _, e := range entries {
			listed = append(listed, fmt.Sprint(e.Bowler, " ", e.Score))
		}
		return listed
	}
	require.NoError(t, stored.Put(history.Entry{ID: "from-a-sheet", Day: today, Bowler: "ann lee", Number: 1, Score: 101}))
	saved, err := folder.Create(bowled(t), time.Now())
	require.NoError(t, err)
	require.NoError(t, saved.Write(today))
	require.NoError(t, saved.Write(today+1))
	assert.ElementsMatch(t, []string{"Ann Lee 101", "Bob Müller 104", "김민수 105"}, games())

	_, err = folder.Open(saved.File.ID())
	require.ErrorIs(t, err, errInUse)
	_, err = folder.Create(newLeague(t), time.Now())
	require.ErrorContains(t, err, "already a league")

	saved.imports(t, nights+"1,Hawks,Dee Ray,200,201")
	require.NoError(t, saved.File.Write(saved.Bytes(), true))
	saved.File.Abandon()
	id, err := folder.Find(" tuesday")
	require.NoError(t, err)
	saved, err = folder.Open(id)
	require.NoError(t, err)
	assert.ElementsMatch(t, []string{"ann lee 101", "Dee Ray 200", "Dee Ray 201"}, games())

	saved.File.Close()
	_, err = folder.Delete(id)
	require.NoError(t, err)
	assert.Equal(t, []string{"ann lee 101"}, games())
}

func FuzzParse(f *testing.F) {
	f.Add(bowled(f).Bytes())
	f.Fuzz(func(t *testing.T, data []byte) {
		if l, err := Parse(data); err == nil {
			again, err := Parse(l.Bytes())
			require.NoError(t, err)
			require.Equal(t, l.Results(l.Tonight()), again.Results(l.Tonight()))
		}
	})
}

func FuzzImport(f *testing.F) {
	f.Add([]byte(roster))
	f.Add([]byte("week,date,team,vs,bowler,g1,g2\n1,2027-01-05,Owls,bye,Ann Lee,100,a\n,,,,New,v,90\n2,,Hawks,Owls,forfeit"))
	f.Fuzz(func(t *testing.T, data []byte) {
		for _, apply := range []Import{(*League).ImportNights, (*League).ImportRoster} {
			l := newLeague(t)
			if _, err := apply(l, data, Options{}); err == nil {
				again, err := Parse(l.Bytes())
				require.NoError(t, err)
				require.Equal(t, l.Results(l.Tonight()), again.Results(l.Tonight()))
			}
		}
	})
}

// BenchmarkSeason has 48 teams of four and 36 weeks. One pairing a week has every ball.
func BenchmarkSeason(b *testing.B) {
	rows := "team,bowler,average\n"
	for i := range 48 * 4 {
		rows += fmt.Sprintf("Team %d,Bowler %d,%d\n", i/4, i, 120+i/2)
	}
	l, err := FromRoster("Large", league.DefaultRules(), []byte(rows), scoresheet.Source{})
	require.NoError(b, err)
	balls, _ := bowling.ParseGame("X X X 72 (8)/ F9 X 7/ 9- XX8", bowling.Standard)
	for i := range 36 * 48 {
		week, team := 1+i/48, league.TeamID(1+i%48)
		night := l.Sheet(week, team)
		for cell := range 12 {
			night.SetPins(cell/3, cell%3, 100+(i+cell*7)%120)
			if e := &night.Places[cell/3][cell%3]; team <= 2 {
				e.Balls, e.Pins = balls, balls.Total()
			}
		}
		require.NoError(b, l.Enter(week, team, night))
	}
	folder := Folder{store.Folder(b.TempDir())}
	saved, err := folder.Create(l, time.Now())
	require.NoError(b, err)
	require.NoError(b, saved.Write(today))

	b.Run("open", func(b *testing.B) {
		for b.Loop() {
			id, _ := folder.Find("Large")
			read, err := folder.Read(id)
			require.NoError(b, err)
			read.Results(read.Tonight())
		}
	})
	correct := func(pins int) {
		night := saved.Sheet(1, 5)
		night.SetPins(0, 0, pins%300)
		require.NoError(b, saved.Enter(1, 5, night))
		saved.Results(36)
	}
	b.Run("correct", func(b *testing.B) {
		for i := 0; b.Loop(); i++ {
			correct(i)
		}
	})
	b.Run("correct and list the moved points", func(b *testing.B) {
		for i := 0; b.Loop(); i++ {
			before := saved.League
			correct(i)
			saved.MovedPoints(&before, 4)
		}
	})
	b.Run("correct and save", func(b *testing.B) {
		for i := 0; b.Loop(); i++ {
			correct(i)
			require.NoError(b, saved.Write(today))
		}
	})
}

func Parse(data []byte) (*League, error) {
	l, _, err := parse(data)
	return l, err
}

// Bytes returns the league as a file that has no past.
func (l *League) Bytes() []byte { return l.bytes(leaguePast{}) }
