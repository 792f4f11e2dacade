package scoresheet

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/xuri/excelize/v2"

	"tichu-bowl/internal/bowling/history"
	"tichu-bowl/internal/store"
)

// stating reads "bowler=A,game=B", which may have "bare " (no headings) or "turned " before it.
func stating(t *testing.T, k Kind, said string) (source Source) {
	t.Helper()
	said, source.NoHeadings = strings.CutPrefix(said, "bare ")
	said, source.Sideways = strings.CutPrefix(said, "turned ")
	if said != "" {
		var err error
		source.Columns, err = k.ParseColumns(said)
		require.NoError(t, err)
	}
	return source
}

func TestALayoutIsGuessedWherePlainAndOtherwiseStated(t *testing.T) {
	for _, c := range [][3]string{
		{"", "Club\nDate,Lane,Ann,Bo,Total\n2026-01-05,7,150,120,270\n,7,160,130,290\nAverage,,155,125\n2026-01-12,8,170\n,8,180", twoNights},
		{"", "Date,Game,Ann,Bo\n2026-01-05,1,150,120\n2026-01-05,2,160,130\n2026-01-05,Total,310,250", oneNight},
		{"", "2026-01-05,Ann,Bo\nG1,150,120\nG2,160,130\nLane,7,7\n2026-01-12,Ann,Bo\nG1,170\nG2,180", twoNights},
		{"", "Name,Ann,Bo,Ann\nDate,2026-01-05,2026-01-05,2026-01-12\nGame 1,150,120,170\nGame 2,160,130,180", twoNights},
		{"", "Date,Name,G1,G2,Total,Name,G1,G2,Total\n2026-01-05,Ann,150,160,310,Bo,120,130,250\n2026-01-12,Vacant,99,99,198,Ann,170,180,350", twoNights},
		{"", "날짜,선수1,점수1,선수2,점수2\n2026-01-05,Ann,150,Bo,120\n,Max,130,Ann,160", "5 Ann 150 160; 5 Bo 120; 5 Max 130"},
		{"", "Date,Player A,Score A,Player B,Score B\n2026-01-05,Ann,150,Bo,120", "5 Ann 150; 5 Bo 120"},
		{"", "Date,Home player,Home score,Away player,Away score\n2026-01-05,Ann,150,Bo,120", "5 Ann 150; 5 Bo 120"},
		{"", "match_day,Player 1,Player 1 Score,Player 2,Player 2 Score\n2026-01-05,Ann,150,Bo,120", "5 Ann 150; 5 Bo 120"},
		{"", "Date,Name 1,Pins 1,Total 1,Name 2,Pins 2,Total 2\n2026-01-05,Ann,150,190,Bo,120,180", "5 Ann 150; 5 Bo 120"},
		{"", "Date,Name,Pins,Handicap,Total\n2026-01-05,Ann,150,40,190", "5 Ann 150"},
		{"", "Session date,Player nickname,Score\n5 janv. 2026,Ann,150\n12 de enero de 2026,Ann,170", "5 Ann 150; 12 Ann 170"},
		{"", "2026년 1월 5일 화요 모임\n이름,1G\nAnn,150\n하이게임,150\n상대팀,200\n레인,11", "5 Ann 150"},
		{"", "Scores 2026\nName,Jan 5,,Jan 12,\n,G1,G2,G1,G2\nAnn,150,160,170,180\nBo,120,130", twoNights},
		{"", "2026년\n날짜,이름,점수\n1/5(월),Ann,150\n1월 12일,Ann,170", "5 Ann 150; 12 Ann 170"},
		{"", "Date,Name,Score\n2026-01-05,Lane,150\n2026-01-05,Lois Lane,120", "5 Lane 150; 5 Lois Lane 120"},
		{"date=Tag,bowler=wer,game=Eins,game=D", "Liga\nTag,Wer,Eins,Zwei\n2026-01-05,Ann,150,160\nTag,Wer,Eins,Zwei\n2026-01-05,Bo,120,130\n,Total,270,290", oneNight},
		{"date=A,bowler=B,game=C,game=D", "Liga\nTag,Wer,1,2\n2026-01-05,Ann,150,160\n2026-01-05,Bo,120,130", oneNight},
		{"date=Tag,bowler=Wer,game=A,game=B", "Tag,Wer,A,B\n2026-01-05,Ann,150,160\n2026-01-05,Bo,120,130", oneNight},
		{"date=Tag,bowler=Wer,game=Holz,bowler=Wer,game=Holz", "Tag,Wer,Holz,Wer,Holz\n2026-01-05,Ann,150,Bo,120\n2026-01-05,Bo,130,Ann,160", oneNight},
		{"date=A,bowler=Name, Vorname,number=Nr,game=Holz", "Tag,\"Name, Vorname\",Nr,Holz\n2026-01-05,Ann,2,160\n2026-01-05,Ann,1,150", "5 Ann 150 160"},
		{"date=Date,bowler=Name,game=Total", "Date,Name,Score,Total,Absent\n2026-01-05,Ann,1,150\n2026-01-05,Bo,2,120,x", "5 Ann 150"},
		{"date=Tag,bowler=Wer,game=Eins,game=Zwei", "Zwei,Eins,Wer,Tag\n160,150,Ann,2026-01-05", "5 Ann 150 160"},
		{"bowler=A,game=B,game=C,game=D,game=E", "Name,2026-01-05,,2026-01-12\nAnn,150,160,170,180\nBo,120,130", twoNights},
		{"date=A,bowler=B,game=D,bowler=C,game=E", "Date,Player 1,Player 2,Score 1,Score 2\n2026-01-05,Ann,Bo,150,120", "5 Ann 150; 5 Bo 120"},
		{"", "Date,Name,Score\n2026-01-05,Ann,150\n2026-01-05,vs Bears,233\n2026-01-05,Other team,222", "5 Ann 150"},
		{"", "Date,Ann,Bo,Cy\n2026-01-05,150,170,160", "5 Ann 150; 5 Bo 170; 5 Cy 160"},
		{"", "Name,2026-01-05,Week 1 average,Jan 12\nAnn,150,150,", "5 Ann 150"},
		{"date=Tag,person=Ann", "Tag,Ann\n2026-01-05,150", "5 Ann 150"},
		{"bowler=A,game=B,game=C", "Wer,2026-01-05,2026-01-12\nAnn,150,170", "5 Ann 150; 12 Ann 170"},
		{"bare game=A,bowler=B,date=C", "150,Ann,2026-01-05\n120,Bo,2026-01-05", "5 Ann 150; 5 Bo 120"},
		{"bare date=A,bowler=B,frames=C", "2026-01-05,Ann," + checkGame, "5 Ann 180"},
		{"turned bowler=Wer,date=Tag,game=Holz", "Liga\nWer,Ann,Bo\nTag,2026-01-05,2026-01-05\nHolz,150,120", "5 Ann 150; 5 Bo 120"},
	} {
		entries, err := gamesOf(t, c[1], Options{Source: stating(t, Games, c[0])})
		assert.NoError(t, err, c[1])
		slices.SortStableFunc(entries, func(a, b history.Entry) int { return cmp.Or(int(a.Day-b.Day), a.Number-b.Number) })
		assert.Equal(t, c[2], short(entries), c[1])
	}
}

func TestARefusalAdvisesNoFlagThatWouldStoreWrongGames(t *testing.T) {
	const day = "\n2026-01-05,"
	for _, c := range [][3]string{
		{"", "Date,Kegler,Score" + day + "Ann,150" + day + "Bo,120", "“Kegler” may have names"},
		{"", "Datum,Name,Score" + day + "Ann,150", "“Datum” has dates"},
		{"", "Date,Player 1,Player 2,Score 1,Score 2" + day + "Ann,Bo,150,120", "not clear whose each score is"},
		{"", "Date,Name 1,Scratch 1,Score 1,Name 2,Scratch 2,Score 2" + day + "Ann,150,190,Bo,120,180", "not clear whose each score is"},
		{"", "Name,Make-up,2026-01-05,2026-01-12\n,G1,G1,G1\nAnn,150,160,170", "Column B has no clear date"},
		{"", "Date,Name,Hdcp,Total" + day + "Ann,40,190", "may be a series"},
		{"", "Date,Spiel A,Spiel B" + day + "150,160", "--columns"},
		{"", "Date,Strikes,Splits,Opens" + day + "4,2,3", "--columns"},
		{"", "Date,Name,Score" + day + "Ann,0", "no game that was bowled"},
		{"", "Name,2026-01-05,,2026-01-12\nAnn,150,160,170,180", "Column C has a number and no heading"},
		{"", "Date,Ann,Bo" + day + "15O,120" + day + "160,130", "row 2: “15O” is not a number"},
		{"", "Date,Name,Score", "no game that was bowled"},
		{"", "2026년\n날짜,이름,점수\n12월 30일,Ann,150\n1월 6일,Ann,160", "row 4: “1월 6일” has no year"},
		{"", "Season 2025-26\nDate,Name,Score\nJan 5,Ann,150", "not a clear date"},
		{"", "Date,Name,Score" + day + "Ann,=100+60", "row 2: “=100+60” is a formula that was saved with no value"},
		{"", "Name,2026-01-05,46034\nAnn,150,160", "“46034” stands among the dates"},
		{"", "Name,2026-01-05,Jan 12,2026-01-19\nAnn,150,160,170", "“Jan 12” stands among the dates"},
		{"", "Date,Ann,Bo,Summe" + day + "150,120,270", "“Summe” has the sums or averages"},
		{"", "Date,Ann,Bo,Schnitt" + day + "150,120,135" + day + "160,131,145", "“Schnitt” has the sums or averages"},
		{"", "Date,Name,Game 1,Spiel 2,Game 3" + day + "Ann,150,160,170", "“Spiel 2” stands where the next game would"},
		{"", "Date,Name,Game 1,Game 2,Gmae 3" + day + "Ann,150,160,170", "“Gmae 3” stands where the next game would"},
		{"", "Date,Morgen,Abend" + day + "150,160", "--columns"},
		{"", "Founded 1998\nDate,Name,Score\nJan 5,Ann,150", "not a clear date"},
		{"date=A,game=C", "Date,Player,Score" + day + "Ann,150" + day + "Bo,120", "“Player” may have names"},
		{"date=A,bowler=B,bowler=C,game=D,game=E", "Date,Player 1,Player 2,Score 1,Score 2" + day + "Ann,Bo,150,120", "“Player 1” have no game"},
		{"date=A,game=Ann,game=Bo", "Date,Ann,Bo" + day + "150,120", "“Ann” may be names"},
		{"date=A,bowler=B,game=C", "2026-01-05,Ann,150" + day + "Bo,120", "--no-headings"},
		{"date=A,bowler=Wer,game=Hols", "Tag,Wer,Holz" + day + "Ann,150", "no column “Hols”"},
		{"date=A,bowler=B,game=Holz", "Tag,Wer,Holz,Holz" + day + "Ann,150,160", "by its letter"},
		{"date=A,bowler=B,game=B", "Tag,Wer,Holz" + day + "Ann,150", "two roles"},
		{"date=A,bowler=B", "Tag,Wer,Holz" + day + "Ann,150", "No column is a game"},
		{"date=A,game=B,bowler=C,bowler=D", "Tag,Holz,Wer,Wer" + day + "150,Ann,Bo", "column B have no bowler"},
	} {
		_, err := Read([]byte(c[1]), Options{Source: stating(t, Games, c[0])})
		if assert.ErrorContains(t, err, c[2], c[1]) {
			assert.NotRegexp(t, "--bowler|--date|--score", err.Error(), c[1])
		}
	}
	_, err := Read([]byte("Date,Früh,Spät"+day+"150,160"), Options{Bowler: "Ann"})
	assert.ErrorContains(t, err, "“Früh” may be names")
	_, err = Games.ParseColumns("week=A")
	assert.ErrorContains(t, err, "bowler, date, game")
}

func TestWhetherARowIsABowlerCanBeStated(t *testing.T) {
	var options Options
	options.Bowlers, options.NotBowlers = []string{"average joe"}, []string{"Bahn"}
	entries, err := gamesOf(t, "Date,Name,Score\n2026-01-05,Average Joe,150\n2026-01-05,Bahn,11", options)
	require.NoError(t, err)
	assert.Equal(t, "5 Average Joe 150", short(entries))
}

func TestALeaguesColumnsCanBeStated(t *testing.T) {
	for said, sheet := range map[string]string{
		"week=Woche,team=Verein,bowler=Wer,game=Eins,game=Zwei":            "Woche,Verein,Wer,Eins,Zwei\n1,Owls,Ann,150,160\n1,Owls,Bahn,7,7\n1,Owls,Bo,120,130",
		"bare week=A,team=B,bowler=C,game=D,game=E,bowler=F,game=G,game=H": "1,Owls,Ann,150,160,Bo,120,130",
		"week=A,team=B,bowler=C,number=D,game=E":                           "Woche,Verein,Wer,Nr,Holz\n1,Owls,Ann,1,150\n1,Owls,Bo,1,120\n,,,2,130\n1,Owls,Ann,2,160",
	} {
		source, got := stating(t, Nights, said), ""
		source.NotBowlers = []string{"Bahn"}
		require.NoError(t, Nights.Read([]byte(sheet), source, func(row LeagueRow) error {
			got += fmt.Sprintln(row.Week, row.Team, row.Bowler, row.Games)
			return nil
		}), said)
		assert.Equal(t, "1 Owls Ann [150 160]\n1 Owls Bo [120 130]\n", got, said)
	}
	err := Nights.Read([]byte("Wer,Holz\nAnn,150"), stating(t, Nights, "bowler=A,game=B"), nil)
	assert.ErrorContains(t, err, "No column is “week”")
}

func TestALayoutIsRememberedForItsHeadingsAndKindAlone(t *testing.T) {
	const sheet = "Tag,Wer,Holz\n2026-01-05,Ann,150"
	folder, survey := store.Folder(t.TempDir()), Games.Survey([]byte(sheet), Source{})
	survey.Roles = []Role{"date", bowlerRole, gameRole}
	require.NoError(t, Games.Remember(folder, survey.Layout()))
	recall := func(k Kind, sheet string, source Source) (Source, bool) {
		said, err := k.Recall(folder, []byte(sheet), &source)
		require.NoError(t, err)
		return source, len(said) > 0
	}
	const later = "Liga\nTAG;wer;Holz\n2026-01-12;Bo;120"
	source, _ := recall(Games, later, Source{})
	entries, err := gamesOf(t, later, Options{Source: source})
	require.NoError(t, err)
	assert.Equal(t, "12 Bo 120", short(entries))

	_, reordered := recall(Games, "Tag,Holz,Wer\n2026-01-05,150,Ann", Source{})
	_, otherKind := recall(Nights, sheet, Source{})
	_, stated := recall(Games, sheet, stating(t, Games, "game=C"))
	assert.Equal(t, []bool{false, false, false}, []bool{reordered, otherKind, stated})
}

func TestASurveyLeftAsItIsReadsAsTheGuessDoes(t *testing.T) {
	for _, c := range layouts {
		if c.options.Score != "" {
			continue
		}
		c.options.Layout = Games.Survey([]byte(c.sheet), Source{}).Layout()
		entries, err := gamesOf(t, c.sheet, c.options)
		assert.NoError(t, err, c.name)
		assert.Equal(t, c.want, short(entries), c.name)
	}
}

func TestALeagueAsksWhichOfSeveralSheetsToRead(t *testing.T) {
	book := excelize.NewFile()
	_, err := book.NewSheet("S2")
	require.NoError(t, errors.Join(err, book.SetCellValue("Sheet1", "A1", 1), book.SetCellValue("S2", "A1", 2)))
	data, err := book.WriteToBuffer()
	require.NoError(t, err)
	assert.ErrorContains(t, Roster.Read(data.Bytes(), Source{}, nil), "“Sheet1”, “S2”. Choose one with --sheet")
}

// FuzzSurvey does whatever the keys of a grid can, to any sheet.
func FuzzSurvey(f *testing.F) {
	for _, c := range layouts {
		f.Add(c.sheet, []byte{0, 1, 2, 3, 4, 200, 230, 2, 0})
	}
	f.Add("Date,Ann,Bo\n2026-01-05,150,120", []byte{1, 3, 3, 230})
	f.Fuzz(func(t *testing.T, sheet string, keys []byte) {
		for _, k := range []Kind{Games, Nights, Roster} {
			s := k.Survey([]byte(sheet), Source{})
			for i := 0; s != nil && i < min(len(keys), 12); i++ {
				switch key := int(keys[i]); {
				case key >= 230:
					_ = s.Turn() // A large sheet stays as it is.
				case key >= 200:
					s.Headings = key%(len(s.Rows)+1) - 1
				default:
					s.Roles[i%len(s.Roles)] = k.Roles[key%len(k.Roles)]
				}
				s.Name(len(s.Rows) - 1)
				source := Source{Layout: s.Layout()}
				if k.fields != nil {
					_ = k.Read([]byte(sheet), source, func(LeagueRow) error { return nil }) // Most layouts are refused.
				} else if reading, err := Read([]byte(sheet), Options{Source: source}); err == nil {
					require.Positive(t, reading.Games.Len())
					require.NotContains(t, reading.Games.Bowlers(), everyone)
				}
			}
		}
	})
}
