package host

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tichu-bowl/internal/tichu/flow"
	"tichu-bowl/internal/tichu/record"
	"tichu-bowl/tichu"
)

// nearARoundsEnd has a computer player opposite whoever ends the round, and a function for that move.
func nearARoundsEnd(t *testing.T, round int) (e *evening, computer tichu.Seat, finish func() *Connection) {
	whole := finishedGame(t)
	actions := whole.Rounds()[round].Actions
	last, game := actions[len(actions)-1], whole.At(round, len(actions)-1)
	computer = last.Seat.Partner()
	game.Computers[computer] = record.Easy
	e = open(t, Plan{Game: game}, Surroundings{})
	var players [tichu.Seats]*Connection
	for s := range (flow.Everyone &^ flow.Only(computer)).All() {
		players[s] = e.guest(game.Players[s])
	}
	return e, computer, func() *Connection {
		client := players[last.Seat].View().Game
		seen := client.Snapshot(last.Seat)
		require.NoError(t, client.Do(flow.Act{Action: last, Aim: seen.Aim()}))
		return players[last.Seat]
	}
}

func TestALatecomerTakesAComputersSeatOnceTheRoundIsOver(t *testing.T) {
	e, s, finish := nearARoundsEnd(t, 1)
	kai, bob := e.guest("Kai"), e.guest("Bob")
	refused(t, kai.Sit(s.Next()), "host.seat-taken")
	require.NoError(t, kai.Sit(s))
	refused(t, bob.Sit(s), "host.seat-taken")
	refused(t, kai.Rename("Other"), "host.not-allowed")
	assert.True(t, kai.View().Booked())
	seesNoHand(t, kai)

	finish()
	require.Eventually(t, func() bool { return kai.View().Seat == s }, time.Minute, time.Millisecond)
	assert.True(t, kai.View().Game.Snapshot(s).Unready.Has(s), "the next round waits for Kai")

	plan := e.closed()
	assert.Equal(t, "Kai", plan.Game.Players[s])
	assert.Zero(t, plan.Game.Computers)
	for _, round := range plan.Game.Rounds() {
		assert.True(t, round.StandIns[s], "the computer's rounds are not Kai's")
	}
	assert.Equal(t, s, open(t, plan, Surroundings{Folder: e.around.Folder}).guest("Kai").View().Seat)
}

func TestBetweenRoundsALatecomerSitsAtOnce(t *testing.T) {
	e, s, finish := nearARoundsEnd(t, 0)
	finish()
	kai := e.guest("Kai")
	require.NoError(t, kai.Sit(s))
	assert.Equal(t, s, kai.View().Seat)
}

func TestAfterTheLastRoundALatecomerWaitsForTheRematch(t *testing.T) {
	e, s, finish := nearARoundsEnd(t, 2)
	finish()
	kai := e.guest("Kai")
	require.NoError(t, kai.Sit(s))
	header, _, _ := e.Standing()
	assert.Equal(t, four, header.Players, "the result stays the computer player's")
	for other := range (flow.Everyone &^ flow.Only(s)).All() {
		require.NoError(t, e.guest(four[other]).Rematch())
	}
	assert.Equal(t, 8, handOf(kai, s).Len())
}

func TestABookingEndsWhenItIsGivenUpOrItsGuestLeaves(t *testing.T) {
	e, s, _ := nearARoundsEnd(t, 0)
	kai, bob := e.guest("Kai"), e.guest("Bob")
	require.NoError(t, kai.Sit(s))
	assert.False(t, bob.View().MaySitLate(s))
	require.NoError(t, kai.Sit(flow.Nobody))
	assert.True(t, bob.View().MaySitLate(s))
	require.NoError(t, kai.Sit(s))
	kai.Leave()
	assert.True(t, bob.View().MaySitLate(s))
}

func TestALatecomerCannotBringInAComputerPlayersName(t *testing.T) {
	e := lobby(t)
	host, ruby := e.host(), e.guest("Ruby")
	e.guest("Jade")
	require.NoError(t, host.Sit(0))
	require.NoError(t, host.Start())
	require.Equal(t, "Opal", ruby.View().Seats[1].Name, "names that nobody has go first")
	require.Equal(t, "Ruby", ruby.View().Seats[3].Name)
	refused(t, ruby.Sit(2), "host.name-taken")
	assert.NoError(t, ruby.Sit(3))
}
