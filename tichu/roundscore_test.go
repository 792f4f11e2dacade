package tichu

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestATallyIsScoredOrRefused(t *testing.T) {
	type calls = [Seats]Call
	for _, c := range []struct {
		name    string
		tally   Tally
		score   Score
		refusal Reason
	}{
		{name: "the other team has the rest", tally: Tally{Points: 35, First: NoSeat}, score: Score{35, 65}},
		{name: "the Phoenix alone", tally: Tally{Points: -25, First: NoSeat}, score: Score{-25, 125}},
		{name: "all but the Phoenix", tally: Tally{Points: 125, First: NoSeat}, score: Score{125, -25}},
		{name: "a call is made by being first", tally: Tally{Points: 50, First: 1, Calls: calls{1: Large}}, score: Score{50, 250}},
		{name: "the partner's being first loses it", tally: Tally{Points: 50, First: 2, Calls: calls{Small}}, score: Score{-50, 50}},
		{name: "two lost calls on one team", tally: Tally{First: NoSeat, Calls: calls{Small, 2: Large}}, score: Score{-300, 100}},
		{name: "a double win counts no cards", tally: Tally{DoubleWin: true, Winners: TeamB, First: NoSeat}, score: Score{0, 200}},
		{name: "a lost call beside a double win", tally: Tally{DoubleWin: true, First: NoSeat, Calls: calls{Small}}, score: Score{100, 0}},
		{name: "too few points", tally: Tally{Points: -30}, refusal: PointsOutOfRange},
		{name: "too many points", tally: Tally{Points: 130}, refusal: PointsOutOfRange},
		{name: "points between the fives", tally: Tally{Points: 33}, refusal: PointsNotFives},
		{name: "first but beaten by a double win", tally: Tally{DoubleWin: true, First: 1}, refusal: FirstNotAWinner},
		{name: "both winners called", tally: Tally{DoubleWin: true, First: NoSeat, Calls: calls{Small, 2: Small}}, refusal: ACallerWasFirst},
		{name: "all four called", tally: Tally{First: NoSeat, Calls: calls{Small, Small, Small, Large}}, refusal: ACallerWasFirst},
		{name: "no such seat", tally: Tally{First: 9}, refusal: BadAction},
	} {
		t.Run(c.name, func(t *testing.T) {
			if c.refusal != "" {
				assert.EqualError(t, c.tally.Check(), "tichu: "+string(c.refusal))
				return
			}
			assert.NoError(t, c.tally.Check())
			assert.Equal(t, c.score, c.tally.Score())
		})
	}
}
