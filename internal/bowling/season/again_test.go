package season

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tichu-bowl/bowling"
	"tichu-bowl/bowling/league"
	"tichu-bowl/internal/bowling/scoresheet"
	"tichu-bowl/internal/locale"
	"tichu-bowl/internal/store"
)

const (
	dated      = "week,date,team,bowler,g1,g2\n"
	firstNight = "1,2027-01-05,Owls,Ann Lee,101,102\n,,,Bob Müller,103,104\n"
)

func TestAnotherNightDoesNotTakeAWeeksPlaceUnasked(t *testing.T) {
	for rows, refused := range map[string]bool{
		"1,2027-01-12,Owls,Ann Lee,150,151\n,,,Bob Müller,152,153": true,
		"1,2027-01-12,Hawks,Dee Ray,150,151":                       false,
		"1,2027-01-12,Owls,forfeit":                                true,
		"1,2027-01-12,Owls,Bob Müller,103,104\n,,,Ann Lee,101,102": false,
		"1,2027-01-05,Owls,Ann Lee,150,151":                        false,
		"1,,Owls,Ann Lee,150,151":                                  false,
	} {
		for _, options := range []Options{{}, {KeepOthers: true}, {Replace: true}} {
			l := newLeague(t)
			l.imports(t, dated+firstNight)
			_, err := l.ImportNights([]byte(dated+rows), options)
			if refused && !options.Replace {
				require.Error(t, err, rows)
				assert.Regexp(t, "row 2: Week 1 is entered for 2027-01-05.*2027-01-12.*--replace", locale.English.Error(err))
			} else {
				require.NoError(t, err, rows)
			}
		}
	}
}

func TestATeamHasOneDateInAWeek(t *testing.T) {
	for _, rows := range []string{"1,2027-01-12,Owls,Cy Park,1,1", "1,2027-01-12,Hawks,Dee Ray,1,1\n,,Owls,Cy Park,1,1"} {
		_, err := newLeague(t).ImportNights([]byte(dated+"1,2027-01-05,Owls,Ann Lee,101,102\n"+rows), Options{Replace: true})
		require.Error(t, err)
		assert.Contains(t, locale.English.Error(err), "Owls has another date in row 2")
	}
	assert.Contains(t, newLeague(t).imports(t, dated+firstNight+"1,2027-01-07,Hawks,Dee Ray,1,1"), "Hawks 2027-01-07 (1)")
}

func TestACorrectionChangesItsBowlersAlone(t *testing.T) {
	for rows, want := range map[string]string{
		"Bob Müller,103,204":                "AL:101 AL:102 | BM:103 BM:204",
		"BM,,204":                           "AL:101 AL:102 | BM:103 BM:204",
		"Ann Lee,a,102\n,,Cy Park,,":        "AL:absent AL:102 | BM:103 BM:104",
		"Bob Müller,103,v":                  "AL:101 AL:102 | BM:103 vacant",
		"Bob Müller,,204\n,,Ann Lee,,202":   "AL:101 AL:202 | BM:103 BM:204",
		"Ann Lee,101,102\n,,Cy Park,90,91":  "AL:101 AL:102 | CP:90 CP:91",
		"Ann Lee,101,102\n,,Ann Lee,90,102": "",
	} {
		l := newLeague(t)
		l.imports(t, dated+firstNight)
		_, err := l.ImportNights([]byte(nights+"1,Owls,"+rows), Options{KeepOthers: true})
		require.Equal(t, want == "", err != nil, rows)
		if err == nil {
			assert.Equal(t, want, l.places(1, "Owls"), rows)
		}
	}
}

func TestAScoreThatStaysKeepsItsBalls(t *testing.T) {
	l := newLeague(t)
	l.imports(t, dated+firstNight)
	night := l.Sheet(1, 1)
	balls, _ := bowling.ParseGame("X X X X X X X X X XXX", bowling.Standard)
	night.Places[0][0].Balls, night.Places[0][0].Pins = balls, 300
	require.NoError(t, l.Enter(1, 1, night))
	l.imports(t, nights+"1,Owls,Ann Lee,300,150")
	assert.Equal(t, balls, l.Sheet(1, 1).Places[0][0].Balls)
}

func TestWhatIsReplacedIsNamedAndKept(t *testing.T) {
	for rows, want := range map[string]string{
		dated + firstNight + ",,Crows,forfeit\n2,2027-01-12,Owls,Ann Lee,1,1": "",
		nights + "1,Owls,Ann Lee,101,a": "Week 1, Ann Lee: 101 102 is now 101 absent. Week 1, Bob Müller: 103 104 is dropped. " +
			"Week 1, Crows: the forfeit is dropped.",
		"team,bowler,average\nOwls,Ann Lee,155": "Ann Lee: the entering average 150 is now 155.",
	} {
		before, folder := newLeague(t), Folder{store.Folder(t.TempDir())}
		before.imports(t, dated+firstNight+",,Crows,forfeit")
		after, apply := *before, (*League).ImportNights
		if rows[0] == 't' {
			apply = (*League).ImportRoster
		}
		_, err := apply(&after, []byte(rows), Options{})
		require.NoError(t, err)
		notes, kept, err := folder.KeepReplaced("2027-01-05-190000-aaaaaaaa", before, &after)
		require.NoError(t, err)
		assert.Equal(t, want, locale.English.T("season.name", notes))
		require.Equal(t, want == "", kept == "")
		if kept != "" {
			data, err := store.ReadFile(kept, 1<<20)
			require.NoError(t, err)
			assert.Equal(t, before.Bytes(), data)
		}
	}
}

func TestNamesLikeLabelsAreBowlersAndLabelsAreNamed(t *testing.T) {
	l := newLeague(t)
	notes, err := l.ImportRoster([]byte("team,bowler,avg\nOwls,Max Best,200\nOwls,Tot,\nOwls,Team total,200\nHawks,김평균,150\nHawks,Sum,950\nAverage,,175"), Options{})
	require.NoError(t, err)
	assert.Contains(t, locale.English.T("season.name", notes), "Owls (2), Hawks (1)")
	assert.Contains(t, locale.English.T("season.name", notes), "Team total (4), Sum (6), Average (7).")

	said := l.imports(t, nights+"1,Owls,Max Best,200,200\n,,Tot,90,91\n,,Sum,290,291\n,Hawks,김평균,150,151\n,,이승점,120,121\n,,Handicap,50,50")
	assert.Equal(t, "MB:200 MB:200 | TOT:90 TOT:91", l.places(1, "Owls"))
	assert.Regexp(t, `substitutes: 이승점.*Sum \(4\), Handicap \(7\)`, said)
}

func TestAMisspeltNameDoesNotVacateATeamUnasked(t *testing.T) {
	for _, replace := range []bool{false, true} {
		l := newLeague(t)
		l.imports(t, dated+firstNight)
		_, err := l.ImportNights([]byte(nights+"1,Owls,Anne Lee,101,202"), Options{KeepOthers: true, Replace: replace})
		require.Equal(t, replace, err == nil)
		if !replace {
			assert.Regexp(t, "Anne Lee.*vacancies.*--replace", locale.English.Error(err))
		}
	}
}

func TestDatesStandInForWeeks(t *testing.T) {
	const header = "date,team,bowler,g1\n"
	l := newLeague(t)
	for range 2 {
		assert.Contains(t, l.imports(t, header+"1/12/2027,Owls,Ann Lee,102\n1/5/2027,Owls,Ann Lee,101\n,,Bob Müller,90"), "2027-01-05 (1), 2027-01-12 (2)")
	}
	assert.Contains(t, l.imports(t, header+"2027-02-01,Owls,Ann Lee,103"), "2027-02-01 (3)")
	assert.Equal(t, "AL:101 AL:? | BM:90 BM:?", l.places(1, "Owls"))

	scheduled := newLeague(t)
	scheduled.SetStart(20270105)
	assert.Contains(t, scheduled.imports(t, header+"2027-01-19,Owls,Ann Lee,103"), "2027-01-19 (3)")
	for refusing, date := range map[*League]string{l: "2027-01-08", scheduled: "2027-01-22"} {
		_, err := refusing.ImportNights([]byte(header+date+",Hawks,Dee Ray,100"), Options{})
		assert.Contains(t, locale.English.Error(err), "row 2: No week of the league is on "+date)
	}
}

func TestBookAverages(t *testing.T) {
	for typed, want := range map[string]int{"bk150": 150, "BK 150": 150, "b150.7": 150, "150 (book)": 150, "bk": 0} {
		average, err := ParseAverage(typed)
		require.NoError(t, err, typed)
		assert.Equal(t, want, average, typed)
	}
}

func TestAClubsSheetsPassOverRulesAndTotals(t *testing.T) {
	rules, _ := league.ParseRules("format=singles,games=1")
	l, err := FromRoster("Club", rules, []byte("name,hdcp\nAnn,5\n-----"), scoresheet.Source{})
	require.NoError(t, err)
	assert.Len(t, l.Bowlers(), 1)
	assert.Contains(t, l.imports(t, "date,name,g1\n2027-01-05,Ann,200\n,Bob,200\nTotal,,400"), "Total (4)")
}
