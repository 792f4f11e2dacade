package scoresheet

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tichu-bowl/internal/bowling/history"
	"tichu-bowl/internal/calendar"
	"tichu-bowl/internal/locale"
	"tichu-bowl/internal/spreadsheet"
	"tichu-bowl/internal/store"
)

// checkGame runs 30 57 76 85 95 104 124 143 152 180.
const checkGame = "X X X 72 S8/ F9 X 7/ 9- XX8"

const mixedSheet = `date,bowler,game,score,frames,scoring,leaves,match
2024-02-06,Ann,1,180,` + checkGame + `,standard,'6:7-10 13:10,
2024-02-06,'=1+1,1,150,,standard,,
2024-02-06,'=1+1,1,150,,standard,,
2024-02-07,김유진,2,8,'-8 -- -- -- -- -- -- -- -- --,standard,,'007
2024-02-07,"Kim, ""Y""",1,300,X X X X X X X X X XXX,no-tap,,cup
2024-02-08,''t Hart,1,300,X X X X X X X X X X,current-frame,,
2024-02-09,AVG,1,99,,standard,,
2024-02-09,` + "Bo 👩\u200d🚀" + `,1,99,,standard,,
`

func newHistory(t testing.TB) history.History {
	return history.History{Folder: store.Folder(t.TempDir())}
}

func importInto(h history.History, source string, options Options, policy history.Policy) (history.Tally, error) {
	reading, err := Read([]byte(source), options)
	if err != nil {
		return history.Tally{}, err
	}
	outcome, err := h.Import(reading.Games, policy)
	return outcome.Tally, err
}

func load(t testing.TB, h history.History) []history.Entry {
	t.Helper()
	entries, err := h.Load()
	require.NoError(t, err)
	return entries
}

// gamesOf returns what a sheet leaves in an empty history.
func gamesOf(t testing.TB, source string, options Options) ([]history.Entry, error) {
	h := newHistory(t)
	_, err := importInto(h, source, options, history.Policy{})
	return load(t, h), err
}

func sheetOf(t testing.TB, source string) []history.Entry {
	t.Helper()
	entries, err := gamesOf(t, source, Options{})
	require.NoError(t, err)
	return entries
}

func exported(t testing.TB, entries []history.Entry) string {
	t.Helper()
	var out strings.Builder
	require.NoError(t, spreadsheet.WriteCSV(&out, Export(entries)))
	return out.String()
}

func TestOurOwnLayoutComesBackWholeThroughAHistory(t *testing.T) {
	entries := sheetOf(t, mixedSheet)
	assert.Equal(t, "=1+1", entries[1].Bowler)
	assert.Equal(t, mixedSheet, exported(t, entries))
	var workbook strings.Builder
	require.NoError(t, spreadsheet.WriteXLSX(&workbook, "Games", Export(entries)))
	assert.Equal(t, entries, sheetOf(t, workbook.String()))
}

func TestACellThatASpreadsheetWouldRunOrRetypeIsGuarded(t *testing.T) {
	for _, name := range []string{"=1+1", "+A1", "-A1", "@SUM(A1)", "007", "MAR1", "true", "'x"} {
		assert.Contains(t, exported(t, []history.Entry{{Day: 20240206, Bowler: name, Number: 1}}), ",'"+name+",")
	}
}

func TestTheOrderOfADateComesFromTheWholeColumn(t *testing.T) {
	for name, c := range map[string]struct {
		heading, dates string
		order          calendar.DateOrder
		want           string
	}{
		"a later row has the month first": {"date", "2/6/2024 2/16/2024", "", "2024-02-06"},
		"a later row has the day first":   {"date", "2/6/2024 16/2/2024", "", "2024-06-02"},
		"the flag tells":                  {"date", "2/6/2024", calendar.DayFirst, "2024-06-02"},
		"nothing tells": {"date", "2/2/2024 2/6/2024", "",
			"row 3: In “2/6/2024” the month could come first"},
		"rows disagree": {"date", "2/16/2024 16/2/2024", "",
			"row 3: “16/2/2024” has its day and month the other way"},
		"the flag disagrees":          {"date", "2/16/2024", calendar.DayFirst, "row 2: “2/16/2024” has its day"},
		"a short year last":           {"date", "24.02.24 02.03.24", "", "2024-02-24"},
		"a short year first in Korea": {"날짜", "24.02.06 24.2.7", "", "2024-02-06"},
		"a short year first elsewhere": {"date", "24.02.06 24.02.13", "",
			"row 2: In “24.02.06” the year could come first"},
	} {
		entries, err := gamesOf(t, c.heading+",name,score\n"+strings.ReplaceAll(c.dates+" ", " ", ",A,100\n"), Options{Order: c.order})
		if strings.HasPrefix(c.want, "row") {
			assert.ErrorContains(t, err, c.want, name)
		} else if assert.NoError(t, err, name) {
			assert.Contains(t, exported(t, entries), c.want, name)
		}
	}
}

func TestBallColumnsTakeMarksAndFillersButNoGapOrExtraBall(t *testing.T) {
	heads := "date,name"
	for frame := 1; frame <= 10; frame++ {
		heads += fmt.Sprintf(",F%d B1,F%[1]d B2", frame)
	}
	read := func(first string) ([]history.Entry, error) {
		return gamesOf(t, heads+",F10 B3\n2024-02-06,A,"+first+strings.Repeat(",4,4", 9)+",0", Options{})
	}
	for first, want := range map[string]int{"10,": 90, "X,0": 90, "7,/": 86, "F,10": 86, "7.0,-": 79} {
		entries, err := read(first)
		require.NoError(t, err, first)
		assert.Equal(t, want, entries[0].Score, first)
	}
	for first, want := range map[string]string{
		"10,3": "Frame 1 has a ball too many", "7,": "missing in frame 1", ",7": "missing in frame 1",
		"7,4": "Frame 1: Only 3",
	} {
		_, err := read(first)
		require.Error(t, err, first)
		assert.Contains(t, locale.English.Error(err), want, first)
	}
}

func TestQuotesThatLoseNoRowAreForgiven(t *testing.T) {
	entries := sheetOf(t, "date,name,score\n2024-02-06,Al \"Big\" Li,100\n")
	assert.Equal(t, `Al "Big" Li`, entries[0].Bowler)
	assert.Len(t, sheetOf(t, "date,name,score,note\n\n2024-02-06,Al,100,9\" off\n2024-02-06,Al,100,\"two\nlines\"\n"),
		2)
}

func TestALongSheetReportsItsProgress(t *testing.T) {
	var reports []float64
	_, err := Read([]byte("date,name,score\n"+strings.Repeat("2024-02-06,A,100\n", 20_000)),
		Options{Progress: func(done float64) { reports = append(reports, done) }})
	require.NoError(t, err)
	assert.InDeltaSlice(t, []float64{0.5, 1}, reports, 0.02)
	assert.Len(t, reports, 2)
}

func FuzzRead(f *testing.F) {
	f.Add(mixedSheet)
	f.Add("Cup\n날짜;이름;점수;f1_t1\n24.2.6;김;100,0;\n")
	for _, c := range layouts {
		f.Add(c.sheet)
	}
	f.Fuzz(func(t *testing.T, source string) {
		h := newHistory(t)
		first, err := importInto(h, source, Options{}, history.Policy{})
		if err != nil {
			require.NotRegexp(t, `\p{Cc}`, err.Error())
			return
		}
		export := exported(t, load(t, h))
		require.Equal(t, export, exported(t, sheetOf(t, export)))
		for _, again := range []string{source, export} {
			tally, err := importInto(h, again, Options{}, history.Policy{})
			require.NoError(t, err)
			require.Equal(t, history.Tally{Known: first.Added}, tally)
		}
	})
}
