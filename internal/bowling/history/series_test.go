package history

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"tichu-bowl/internal/calendar"
)

func TestAHighSeriesIsOfSoManyGamesInARow(t *testing.T) {
	game := func(day calendar.Day, match string, number, score int) Entry {
		return Entry{Bowler: "Ann", Day: 20260100 + day, Match: match, Number: number, Score: score}
	}
	for name, c := range map[string]struct {
		games []Entry
		want  int
	}{
		"a longer night does not beat three better games": {[]Entry{
			game(1, "", 1, 100), game(1, "", 2, 100), game(1, "", 3, 100), game(1, "", 4, 100), game(1, "", 5, 100),
			game(2, "", 1, 150), game(2, "", 2, 150), game(2, "", 3, 150),
		}, 450},
		"the best three in a row, in any order of entry": {[]Entry{
			game(1, "", 4, 200), game(1, "", 1, 190), game(1, "", 3, 120), game(1, "", 2, 110),
		}, 430},
		"two games are no series":    {[]Entry{game(1, "", 1, 300), game(1, "", 2, 300), game(2, "", 3, 300)}, 0},
		"a missed game breaks it":    {[]Entry{game(1, "", 1, 100), game(1, "", 2, 100), game(1, "", 4, 100)}, 0},
		"matches are not added up":   {[]Entry{game(1, "a", 1, 100), game(1, "a", 2, 100), game(1, "b", 3, 100)}, 0},
		"games that have one number": {[]Entry{game(1, "", 1, 100), game(1, "", 1, 110), game(1, "", 1, 120)}, 330},
		"two series on one day": {[]Entry{
			game(1, "", 1, 200), game(1, "", 2, 100), game(1, "", 3, 100),
			game(1, "", 1, 140), game(1, "", 2, 150), game(1, "", 3, 160),
		}, 450},
	} {
		pins, bowled := Standings(c.games, calendar.Range{})[0].HighSeries(UsualSeries)
		assert.Equal(t, c.want, pins, name)
		assert.Equal(t, c.want > 0, bowled, name)
	}
}
