package history

import (
	"testing"

	"tichu-bowl/internal/calendar"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const annsGames = `
2024-02-06,Ann,1,180,` + checkGame + `,,6:7-10 13:10,
2024-02-06,ANN,2,111,9/ 9- 9- 9- 9- 9- 9- 9- S81 X7/,,1:10,
2024-02-06,Ann,3,300,XXXXXXXXXXXX,no-tap,,
2024-02-06,Ann,4,300,XXXXXXXXXX,current-frame,,
2024-02-06,Ann,5,111,,,,cup
2024-03-01,Ann,1,201,,,,
2024-03-01,Bo,1,160,,,,
`

func TestStatisticsAgreeWithFiguresWorkedOutOnPaper(t *testing.T) {
	ann := Find(Standings(entriesOf(t, annsGames), calendar.Range{}), "ann")
	require.NotNil(t, ann)
	assert.Len(t, ann.Entries, 6)
	assert.Equal(t, []int{180, 111, 111, 201}, ann.Scores)
	// The first game has 12 racks: 6 strikes, 2 spares, 3 opens and a last ball.
	// The second has 11: 1 strike, 2 spares and 8 opens.
	assert.Equal(t, []Rate{{7, 23}, {4, 23}, {11, 23}}, []Rate{ann.Strikes, ann.Spares, ann.Opens})
	assert.Equal(t, Rate{(60 + 7 + 8 + 0 + 7 + 9 + 8) + (72 + 8 + 10 + 7), 23}, ann.FirstBall)
	var values []string
	for _, figure := range ann.Figures(2) {
		values = append(values, figure.Value)
	}
	assert.Equal(t, []string{"4", "150", "201", "291", "30%", "17%", "48%", "8.52", "1/9 11%", "1/2 50%"}, values)
	var leaves []string
	for _, l := range ann.CommonestLeaves(5) {
		leaves = append(leaves, l.Leave.String()+": "+l.Made())
	}
	assert.Equal(t, []string{"10: 1/2 50%", "7-10: 1/1 100%"}, leaves)
}

func TestStandingsGoByTheAverageWithinARange(t *testing.T) {
	entries := entriesOf(t, annsGames)
	for name, c := range map[string]struct {
		within calendar.Range
		want   []int
	}{
		"all dates":    {calendar.Range{}, []int{160, 150}},
		"from a day":   {calendar.Range{From: 20240301}, []int{201, 160}},
		"up to a day":  {calendar.Range{To: 20240206}, []int{134}},
		"between days": {calendar.Range{From: 20240207, To: 20240229}, nil},
	} {
		var averages []int
		for _, s := range Standings(entries, c.within) {
			averages = append(averages, s.Average())
		}
		assert.Equal(t, c.want, averages, name)
	}
}

func TestTheMovingAverageStartsWithTheGamesThereAre(t *testing.T) {
	assert.Equal(t, []int{100, 150, 150, 133}, MovingAverage([]int{100, 200, 151, 50}, 3))
}
