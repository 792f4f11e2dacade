package league_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tichu-bowl/bowling/league"
)

func TestSinglesRankANightByPinsAndTheSeasonByTheirMean(t *testing.T) {
	s := newSeason(t, "format=singles,games=2")
	const ann, bob, cat league.BowlerID = 1, 2, 3
	for i, name := range []string{"Ann", "Bob", "Cat", "Dan"} {
		_, err := s.PutBowler(league.Nobody, league.Bowler{Name: name, Initials: name, Team: league.Club, Handicap: league.Given(10 * i)})
		require.NoError(t, err)
	}
	// A score of 0 is an absence.
	place := func(id league.BowlerID, scores ...int) (games []league.Entry) {
		for _, pins := range scores {
			games = append(games, league.Entry{Bowler: id, State: map[bool]league.State{true: league.Bowled, false: league.Absent}[pins > 0], Pins: pins})
		}
		return games
	}
	require.NoError(t, s.Enter(1, league.Club, league.Sheet{Places: [][]league.Entry{place(ann, 170, 180), place(bob, 165, 170), place(cat, 200, 0)}}))
	require.NoError(t, s.Enter(2, league.Club, league.Sheet{Places: [][]league.Entry{place(ann, 190, 190)}}))
	bobs := league.Rank{Bowler: bob, Nights: 1, Games: 2, Scratch: 335, Pins: 355}
	cats := league.Rank{Bowler: cat, Nights: 1, Games: 1, Scratch: 200, Pins: 220}
	assert.Equal(t, []league.Rank{bobs, {Bowler: ann, Nights: 1, Games: 2, Scratch: 350, Pins: 350}, cats}, s.Results(1).Night)
	// The means are 220, 182.5 and 177.5. Dan has not come.
	assert.Equal(t, []league.Rank{cats, {Bowler: ann, Nights: 2, Games: 4, Scratch: 730, Pins: 730}, bobs}, s.Results(2).Ranking)
	assert.Equal(t, []league.Rank{{Bowler: ann, Nights: 1, Games: 2, Scratch: 380, Pins: 380}}, s.ResultsFrom(2, 2).Ranking)
	assert.Empty(t, s.Results(2).Open)
}
