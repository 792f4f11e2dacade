package host

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tichu-bowl/internal/tichu/flow"
	"tichu-bowl/internal/tichu/record"
	"tichu-bowl/tichu"
)

func TestPickingSeatsInTheLobby(t *testing.T) {
	e := lobby(t)
	mina, alex := e.guest("Mina"), e.guest("Alex")
	require.NoError(t, mina.Sit(0))
	refused(t, alex.Sit(0), "host.seat-taken")
	refused(t, e.join(SSHIdentity("bako-timu", "")).Sit(1), "host.name-first")
	assert.Equal(t, tichu.Seat(1), alex.View().FirstFree())

	require.NoError(t, mina.Sit(2))
	assert.Equal(t, [tichu.Seats]SeatView{2: {Name: "Mina", Held: true, Present: true}}, alex.View().Seats)
	require.NoError(t, mina.Sit(flow.Nobody))
	assert.Zero(t, alex.View().Seats)
	assert.Equal(t, []string{"Mina", "Alex"}, alex.View().Watchers)
}

func TestASeatThatDoesNotExistIsRefused(t *testing.T) {
	inLobby := lobby(t).host()
	require.NoError(t, inLobby.Sit(0))
	e, _ := playing(t, newGame(four))
	e.guest("Kai")
	for _, c := range []*Connection{inLobby, e.host()} {
		before := c.View()
		for _, s := range []tichu.Seat{5, 7, 255} {
			refused(t, c.Sit(s), "host.not-allowed")
		}
		for _, s := range []tichu.Seat{flow.Nobody, 7, 255} {
			refused(t, c.StandIn(s), "host.not-allowed")
			refused(t, c.GiveSeat(s, "Kai"), "host.not-allowed")
		}
		assert.Equal(t, before, c.View())
	}
}

func TestTheHostStartsAndComputersTakeTheFreeSeats(t *testing.T) {
	e := lobby(t)
	host, ruby := e.host(), e.guest("ruby")
	refused(t, host.Start(), "host.nobody-seated")
	require.NoError(t, ruby.Sit(1))
	refused(t, ruby.Start(), "host.not-allowed")
	assert.NoFileExists(t, e.File().Path())

	require.NoError(t, host.Start())
	header, _, _ := e.Standing()
	assert.Equal(t, record.Players{"Jade", "ruby", "Opal", "Onyx"}, header.Players)
	assert.Equal(t, record.Computers{record.Easy, "", record.Easy, record.Easy}, header.Computers)
	assert.FileExists(t, e.File().Path())
	refused(t, host.Start(), "host.not-allowed")
	refused(t, ruby.Sit(flow.Nobody), "host.not-allowed")
	refused(t, host.StandIn(0), "host.not-allowed")
	refused(t, host.GiveSeat(0, "Host"), "host.not-allowed")
}

func TestWithNoHostsScreenThePlayersLeadAndAFullTableStarts(t *testing.T) {
	e := open(t, Plan{Game: newGame(record.Players{})}, Surroundings{Headless: true})
	watcher := e.guest("Kai")
	for s, name := range four {
		assert.Nil(t, watcher.View().Game)
		c := e.guest(name)
		assert.False(t, c.View().Leads)
		require.NoError(t, c.Sit(tichu.Seat(s)))
		assert.True(t, c.View().Leads)
	}
	assert.NotNil(t, watcher.View().Game)
}

func TestASeatThatIsKeptForANameWaitsForIt(t *testing.T) {
	e := open(t, Plan{Game: newGame(four)}, Surroundings{})
	host := e.host()
	refused(t, e.guest("Kai").Sit(1), "host.seat-kept")
	require.NoError(t, host.Sit(0))
	assert.Equal(t, "Mina", host.View().Name)
	require.NoError(t, host.Start())
	assert.Equal(t, SeatView{Name: "Alex", StandIn: true}, host.View().Seats[1])
	assert.NotZero(t, handOf(e.guest("Alex"), 1))
	assert.Equal(t, SeatView{Name: "Alex", Held: true, Present: true}, host.View().Seats[1])
}

func TestAStandInPlaysOnlyWhileItsPlayerIsAway(t *testing.T) {
	e, players := playing(t, newGame(four))
	host := e.host()
	refused(t, host.StandIn(1), "host.not-away")
	players[1].Leave()
	refused(t, players[0].StandIn(1), "host.not-allowed")
	require.NoError(t, host.StandIn(1))
	assert.True(t, host.View().Seats[1].StandIn)
	assert.False(t, e.guest("Alex").View().Seats[1].StandIn)
}

func TestInTheLobbyAnAbsentPlayersSeatIsFreed(t *testing.T) {
	e := lobby(t)
	host, mina := e.host(), e.guest("Mina")
	require.NoError(t, mina.Sit(0))
	mina.Leave()
	refused(t, host.Sit(0), "host.seat-taken")
	require.NoError(t, host.StandIn(0))
	assert.NoError(t, host.Sit(0))
}

func TestTheHostGivesASeatAwayAndBack(t *testing.T) {
	e, players := playing(t, newGame(four))
	host, kai, hand := e.host(), e.guest("Kai"), handOf(players[1], 1)
	refused(t, host.GiveSeat(1, "Kai"), "host.not-away")
	players[1].Leave()
	refused(t, players[0].GiveSeat(1, "Kai"), "host.not-allowed")
	refused(t, kai.GiveSeat(1, "Kai"), "host.not-allowed")
	refused(t, host.GiveSeat(1, "Mina"), "host.not-allowed")
	refused(t, host.GiveSeat(1, "Nobody"), "host.not-allowed")
	assert.Zero(t, handOf(kai, 1))

	require.NoError(t, host.GiveSeat(1, "Kai"))
	alex := e.guest("Alex")
	assert.Equal(t, SeatView{Name: "Alex", Substitute: "Kai", Held: true, Present: true}, alex.View().Seats[1])
	assert.Equal(t, hand, handOf(kai, 1))
	assert.Zero(t, handOf(alex, 1))

	require.NoError(t, host.GiveSeat(1, "Alex"))
	assert.Empty(t, alex.View().Seats[1].Substitute)
	assert.Equal(t, hand, handOf(alex, 1))
	assert.Zero(t, handOf(kai, 1))
}

func TestAPlayerChangesTheirNameUntilTheGameStarts(t *testing.T) {
	e := lobby(t)
	host, mina := e.host(), e.guest("Mnia")
	e.guest("Joon")
	require.NoError(t, mina.Sit(1))
	refused(t, mina.Rename("joon"), "host.name-taken")
	require.NoError(t, mina.Rename("Mina"))
	require.NoError(t, host.Start())
	assert.Equal(t, "Mina", host.View().Seats[1].Name)
	refused(t, mina.Rename("Kai"), "host.not-allowed")
}
