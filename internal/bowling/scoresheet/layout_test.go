package scoresheet

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tichu-bowl/internal/bowling/history"
)

// short writes games as "5 Ann 150 160; 5 Bo 120", where 5 is the day of January 2026.
func short(entries []history.Entry) string {
	var outings []string
	places := map[string]int{}
	for _, e := range entries {
		outing := fmt.Sprint(int(e.Day)-20260100, " ", e.Bowler)
		if _, known := places[outing]; !known {
			places[outing] = len(outings)
			outings = append(outings, outing)
		}
		outings[places[outing]] += fmt.Sprint(" ", e.Score)
	}
	return strings.Join(outings, "; ")
}

const (
	oneNight  = "5 Ann 150 160; 5 Bo 120 130"
	twoNights = oneNight + "; 12 Ann 170 180"
)

var layouts = []struct {
	name, sheet, want string
	options           Options
}{
	{name: "sums and handicaps beside the games", want: oneNight, sheet: `
Tuesday Mixed League, 2026
Printed 2026-02-01

Date,Team,Name,Avg,Hdcp,Gm 1,G1 +Hdcp,Gm 2,G2 +Hdcp,Scratch,Total,High Game
2026-01-05,Owls,Ann,155.5,40,150,190,160,200,310,390,160
2026-01-05,Owls,Bo,125,60,120,180,130,190,250,370,130`},
	{name: "blocks of weeks under their dates", want: twoNights, sheet: `
Week 1 - Jan 5 2026
Bowler,Game 1,Game 2,Series
Ann,150,160,310
Bo,120,130,250
Vacant,120,120,240
Handicap,88,88,176
Owls total,478,498,976

Week 2,2026-01-12
Bowler,Game 1,Game 2,Series
Ann,170,180,350
Bo,a110,a110,220`},
	{name: "dates between the rows of one table", want: twoNights, sheet: `
Name,G1,G2
2026-01-05
Ann,150,160
Bo,120,130
Date:,2026-01-12
Ann,170,180`},
	{name: "a date in the corner of the headings", want: twoNights, sheet: `
2026-01-05,Name,1,2,Total
,Ann,150,160,310
,Bo,120,130,250
2026-01-12,Name,1,2,Total
,Ann,170,180,350`},
	{name: "a team's name beside its sums", want: oneNight, sheet: `
,,Handicap League,2026-02-01
Date,Name,G1,G2
2026-01-05,Ann,150,160
2026-01-05,Bo,120,130
2026-01-05,Owls,270,290`},
	{name: "a team's name in place of a heading", want: oneNight, sheet: `
2026-01-05
Name,Game 1,Game 2
Ann,150,160
Hawks,Game 1,Game 2
Bo,120,130`},
	{name: "merged dates and totals without a label", want: twoNights, sheet: `
Date,Team,Name,G1,G2
2026-01-05,Owls,Ann,150,160
,,Bo,120,130
,,,270,290
2026-01-12,Owls,Ann,170,180
,,Bo,-,
,Team total,,170,180
Average,,,146.7,156.7`},
	{name: "a date merged for each team", want: oneNight + "; 5 Cy 90 91", sheet: `
Date,Team,Name,G1,G2
2026-01-05,Owls,Ann,150,160
,,Bo,120,130
2026-01-05,Hawks,Cy,90,91`},
	{name: "merged names", want: twoNights, sheet: `
Date,Name,Game,Score
2026-01-05,Ann,Game 1,150
,,Game 2,160
,,Series,310
2026-01-05,Bo,1,120
,,2,130
,Team total,1,270
,,2,290
,Vacant,1,120
,,2,120
2026-01-12,Ann,1,170
,,2,180`},
	{name: "merged names without game numbers", want: oneNight, sheet: `
Date,Name,Score
2026-01-05,Ann,150
,,160
,Bo,120
,,130
,,250`},
	{name: "a name merged over its weeks", want: twoNights, sheet: `
Name,Date,G1,G2
Ann,2026-01-05,150,160
,2026-01-12,170,180
,Average,160,170
Bo,2026-01-05,120,130`},
	{name: "Korean", want: "5 김유진 150 160; 5 이민수 120; 12 김유진 170 180", sheet: `
화요 정기전 기록표
No.,일자,성명,핸디,1G,2게임,총점,에버,비고
1,26.01.05(월),김유진,10,150,160점,330,155,
2,,이민수,0,120,불참,120,120,
3,,박지성,0,140,140,280,140,결석
,,팀합계,,410,300,,,
4,26.01.12(월),김유진,10,170,180,370,175,`},
	{name: "Korean blocks", want: "5 김유진 150 160; 12 김유진 170 180", sheet: `
2026년 1월 5일 정기전
이름,1게임,2게임,합계
김유진,150,160,310
2주차 (2026.1.12)
이름,1게임,2게임,합계
김유진,170,180,350`},
	{name: "weeks across the top", want: twoNights, sheet: `
Name,2026-01-05,,,Week 2: 2026-01-12,,
,G1,G2,Total,G1,G2,Total
Ann,150,160,310,170,180,350
Bo,120,130,250,,,0`},
	{name: "a column for each date", want: "5 Ann 150; 5 Bo 120; 12 Ann 170", sheet: `
Name,2026-01-05,2026-01-12,Total,Average
Ann,150,170,320,160
Bo,120,blind,120,120`},
	{name: "games again under Handicap", want: oneNight, sheet: `
Date,Name,Scratch,,With handicap,
,,1,2,1,2
2026-01-05,Ann,150,160,190,200
2026-01-05,Bo,120,130,180,190`},
	{name: "scratch and handicap under each game", want: oneNight, sheet: `
Date,Name,Game 1,,Game 2,
,,Hdcp,Scratch,Hdcp,Scratch
2026-01-05,Ann,190,150,200,160
2026-01-05,Bo,180,120,190,130`},
	{name: "averages and standings under the games", want: oneNight, sheet: `
Date,Name,G1,G2
2026-01-05,Ann,150,160
2026-01-05,Bo,120,130

,Name,Average,High
,Ann,155,160

,Team,Pins,Points
,Owls,280,4
Thanks to all who came!`},
	{name: "games out of order", want: "5 Ann 150 160", sheet: `
G2,G1,Name,Date
160,150,Ann,2026-01-05`},
	{name: "first and last names", want: "5 Ann Lee 150", sheet: `
Last name,First name,Date (y-m-d),Score
Lee,Ann,2026-01-05,1.50E+02`},
	{name: "a score with handicap beside the scratch", want: "5 Ann 150", sheet: `
Date,Name,Score,Total,Scratch
2026-01-05,Ann,190,190,150`},
	{name: "a total alone", want: oneNight, sheet: `
Date,Name,Lane,Total
46027,Ann,7,150
46027,Ann,7,160
46027,Bo,8,120
46027,Bo,8,130`},
	{name: "a total after its frames", want: "5 Ann 90", sheet: `
Date,Name,1,2,3,4,5,6,7,8,9,10,Total
2026-01-05,Ann,9,18,27,36,45,54,63,72,81,90,90`},
	{name: "a column that marks absentees", want: "5 Ann 150", sheet: `
Date,Name,Score,Blind?
2026-01-05,Ann,150,no
2026-01-05,Bo,110,x`},
	{name: "one bowler's own book", want: "5 Ann 150 160; 12 Ann 170 180", options: Options{Bowler: " Ann "}, sheet: `
League,Date,Game 1,Game 2
Scratch league,2026-01-05,150,160
Scratch league,2026-01-12,170,180
,,160,170
Best,,170,180
High game,,170,180`},
	{name: "scores alone", want: "5 Ann 150 160 155", options: Options{Bowler: "Ann", Date: "5 Jan 2026"}, sheet: `
score
150
160
155`},
	{name: "a named column", want: "5 Ann 150", options: Options{Score: "punkte"}, sheet: `
Date,Name,Punkte,Total
2026-01-05,Ann,150,190`},
}

func TestSheetsAsPeopleKeepThemGiveTheirGames(t *testing.T) {
	for _, c := range layouts {
		entries, err := gamesOf(t, c.sheet, c.options)
		assert.NoError(t, err, c.name)
		assert.Equal(t, c.want, short(entries), c.name)
	}
}

func TestAnUnclearSheetIsRefusedWithItsCause(t *testing.T) {
	const day = "\n2026-01-05,"
	for _, c := range [][2]string{
		{"Date,Name,Hdcp,Total" + day + "Ann,40,190", "“Total” may be a series or include a handicap"},
		{"Date,Name,Games,Pins" + day + "Ann,2,290", "“Pins” may be a series"},
		{"Date,Name,Total,Avg" + day + "Ann,290,145", "“Total” may be a series"},
		{"Date,Name,Spiel 1,Spiel 2,Total" + day + "Ann,140,150,290", "“Total” is the sum of the columns beside it"},
		{"Date,Name,Series" + day + "Ann,290", "--columns"},
		{"Date,Name,Score (with hdcp)" + day + "Ann,190", "--columns"},
		{"Date,G1" + day + "150", "Add --bowler NAME."},
		{"Printed 2026-02-01\nName,G1\nAnn,150", "Add --date DATE"},
		{"Updated:,2026-02-01\nName,G1\nAnn,150", "Add --date DATE"},
		{"G1,G2\n150,160", "--bowler NAME and --date DATE"},
		{"2026-01-05\nName,G1\nAnn,150\nWeek 2 (make-up)\nAnn,160", "row 5: The title above these games has no clear date"},
		{"Date,Name,G1" + day + "Ann,150\nWeek 2\n,Ann,160", "row 4: The date is empty"},
		{"Date,Name,G1,G2,G1,G2" + day + "Ann,1,2,3,4", "Two columns are headed “G1”"},
		{"Date,Name,Score" + day + "Ann,150" + day + "Bo,120\n,Cy,90", "row 4: The date is empty"},
		{"Date,Name,Score" + day + "Ann,150" + day + ",120", "row 3: The bowler's name is empty"},
		{"Date,Name,G1,G2" + day + "Ann,150,160\n,,40,40", "row 3: The bowler's name is empty"},
		{"Date,Name,Score" + day + "Ann,150\n,,160\n,,155", "row 4: The bowler's name is empty"},
		{"Date,Name,Score" + day + "Ann,150" + day + "Bo,120\n2026-01-12,,90\n2026-01-19,Bo,99", "row 4: The bowler's"},
		{"Date,Name,G1,G2" + day + "Ann,150,16O", "row 2: “16O” is not a number"},
		{"Date,Name,Score" + day + "Ann,lots", "row 2: “lots” is not a number"},
		{"Date,Name,Score\nJan 5 7pm,Ann,150", "row 2: “Jan 5 7pm” is not a clear date"},
		{"Date,Name,Score" + day + "M\xfcller,150", "--encoding"},
	} {
		entries, err := gamesOf(t, c[0], Options{})
		assert.ErrorContains(t, err, c[1], c[0])
		assert.Empty(t, entries)
	}
}

func TestAnImportSaysWhatItTookAndPassedOver(t *testing.T) {
	options := Options{Date: "2026-01-01"}
	options.Encoding = "latin1"
	reading, err := Read([]byte(`Date,Name,G1,G2,Total
2026-01-05,Jos`+"\xe9"+`,150,0,150
,Bo,a110,130,240
,Vacant,120,120,240
,Total,380,250,630`), options)
	require.NoError(t, err)
	assert.Equal(t, "[Encoding: windows-1252 Columns: Date, Name, G1, G2 2 bowlers: José, Bo "+
		"Passed over as not bowled (no score, or 0), in 1 row: 2 Passed over as an absentee's, in 1 row: 3 "+
		"Passed over as a vacancy's, in 1 row: 4 Passed over as totals or other labels, 1 row: 5 "+
		"Took the date from above, in 2 rows: 3, 4 --date was not used: the sheet has its own.]",
		fmt.Sprint(reading.Report()))
}
