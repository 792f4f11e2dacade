package bowling_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tichu-bowl/bowling"
)

// lane steps a match along, and fails on any refusal.
type lane struct {
	*testing.T
	bowling.Match
}

func (l *lane) then(m bowling.Match, err error) *lane {
	require.NoError(l, err)
	l.Match = m
	return l
}

// bowl rolls balls of one count, and returns who rolled them.
func (l *lane) bowl(pins, balls int) (order string) {
	for range balls {
		up, _ := l.Up()
		order += l.Bowlers()[up].Initials
		l.then(l.Roll(bowling.Ball{Pins: pins}))
	}
	return order
}

func series(t *testing.T, format bowling.Format, entrants ...bowling.Entrant) *lane {
	return (&lane{T: t}).then(bowling.NewSeries(format, entrants...))
}

var threeBowlers = []bowling.Entrant{
	{Initials: "A", Team: 1, Average: 146}, {Initials: "B", Team: 2, Average: 210},
	{Initials: "C", Team: 2, Average: 200},
}

func TestAnAverageAndAHandicapDropTheirFractions(t *testing.T) {
	assert.Equal(t, 149, bowling.Average(1347, 9))
	format := bowling.Format{Basis: 200, Percent: 90}
	assert.Equal(t, 48, format.Handicap(146))
	assert.Zero(t, format.Handicap(210))
}

func TestASkippedOrLateBowlerCatchesUp(t *testing.T) {
	l := series(t, bowling.Format{Games: 1}, threeBowlers...)
	assert.Equal(t, "ACAC", l.then(l.SetAway(1, true)).bowl(10, 4))
	assert.Equal(t, "BBABC", l.then(l.SetAway(1, false)).bowl(10, 5))
	assert.Equal(t, "DDDABCD", l.then(l.Join(bowling.Entrant{Initials: "d"})).bowl(10, 7))
}

func TestTheGameWaitsForABowlerWhoIsAwayButNotForOneWhoHasWithdrawn(t *testing.T) {
	l := series(t, bowling.Format{Games: 1}, threeBowlers[:2]...)
	l.then(l.SetAway(0, true)).bowl(1, 20)
	assert.Equal(t, "AAAA", l.bowl(10, 4))
	assert.Equal(t, []int{1}, l.then(l.SetWithdrawn(0, true)).Winners(), "60 pins of a withdrawn bowler do not beat 20")
}

func TestASeriesAddsUpGamesHandicapsAndTeams(t *testing.T) {
	l := series(t, bowling.Format{Games: 2, Basis: 200, Percent: 90}, threeBowlers[:2]...)
	_, err := l.NextGame()
	assert.Equal(t, bowling.Refusal{Reason: bowling.GameNotOver}, err)
	l.bowl(4, 40)
	assert.False(t, l.Finished())
	l.then(l.NextGame()).then(l.Join(threeBowlers[2]))
	assert.Equal(t, []bowling.Standing{
		{Side: 0, Scratch: 80, Total: 176, Best: 476},
		{Side: 1, Scratch: 80, Total: 80, Best: 380, Needs: 97},
		{Side: 2, Best: 300, Needs: 177},
	}, l.Standings())
	l.bowl(4, 60)
	assert.False(t, l.Standings()[1].CanWin())
	assert.Equal(t, []bowling.Standing{{Side: 1, Scratch: 160, Total: 256, Best: 256},
		{Side: 2, Scratch: 240, Total: 240, Best: 240, Needs: 17}}, l.TeamStandings())
	l.then(l.Correct(bowling.Place{Bowler: 1}, bowling.Ball{Pins: 10})).
		then(l.Correct(bowling.Place{Bowler: 1, Frame: 1}, bowling.Ball{Pins: 10}))
	assert.Equal(t, []int{2}, l.WinningTeams(), "a correction in the first game turns the match")
}

func TestAFormatOutOfRangeIsRefused(t *testing.T) {
	for _, format := range []bowling.Format{
		{}, {Games: 13}, {Games: 1, Percent: 101}, {Games: 1, Basis: -1}, {Games: 1, Scoring: 9},
	} {
		_, err := bowling.NewSeries(format, threeBowlers...)
		assert.Equal(t, bowling.Refusal{Reason: bowling.BadFormat}, err)
	}
}
