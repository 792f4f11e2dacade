package host

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tichu-bowl/internal/tichu/flow"
	"tichu-bowl/tichu"
)

func (e *evening) phone(code, name, secret string) *Connection {
	return e.join(Identity{Code: code, Name: name, Phone: secret})
}

// asker comes under a player's name with another key, and asks for the seat.
func (e *evening) asker(name string) *Connection {
	c := e.join(SSHIdentity("bako-timu+"+name, "new key"))
	require.NoError(e.t, c.AskForSeat())
	return c
}

func seesNoHand(t *testing.T, c *Connection) {
	t.Helper()
	assert.Equal(t, flow.Nobody, c.View().Seat)
	for s := range tichu.Seats {
		assert.Zero(t, handOf(c, s))
	}
}

func TestAKnownKeyUnderAnotherNameIsAskedWhoHasCome(t *testing.T) {
	e, players := playing(t, newGame(four))
	hand := handOf(players[0], 0)
	kai := e.join(SSHIdentity("bako-timu+Kai", "key of Mina"))
	assert.Equal(t, []string{"Mina", "Kai"}, kai.View().Who)
	seesNoHand(t, kai)
	refused(t, kai.Rename("Mina"), "host.not-allowed")

	require.NoError(t, kai.Identify("Kai"))
	assert.Equal(t, "Kai", kai.View().Name)
	seesNoHand(t, kai)
	refused(t, kai.Identify("Mina"), "host.not-allowed")
	assert.Empty(t, e.ended, "Mina is still in")

	either := e.join(SSHIdentity("bako-timu", "key of Mina"))
	assert.Equal(t, []string{"Mina", "Kai", ""}, either.View().Who)
	seesNoHand(t, either)
	require.NoError(t, either.Identify("Mina"))
	assert.Equal(t, hand, handOf(either, 0))
	assert.Equal(t, []error{ErrReplaced}, e.ended)
}

func TestAKeyDoesNotLetItsHolderBeSomebodyElse(t *testing.T) {
	e, players := playing(t, newGame(four))
	players[2].Leave()
	c := e.join(SSHIdentity("bako-timu+Joon", "key of Mina"))
	require.NoError(t, c.Identify("Joon"))
	seesNoHand(t, c)
	assert.Equal(t, "Joon", c.View().Claim)
}

func TestTwoPeopleShareAKeyAndKeepTheirOwnSeats(t *testing.T) {
	e := open(t, Plan{Game: newGame(four)}, Surroundings{})
	e.guest("Mina")
	require.NoError(t, e.join(SSHIdentity("bako-timu+Joon", "key of Mina")).Identify("Joon"))
	for name, s := range map[string]tichu.Seat{"mina": 0, "JOON": 2} {
		assert.Equal(t, s, e.join(SSHIdentity("bako-timu+"+name, "key of Mina")).View().Seat)
	}
}

func TestTheHostLetsAPlayerBackInAsThemselves(t *testing.T) {
	e, players := playing(t, newGame(four))
	host, hand, oldCode := e.host(), handOf(players[1], 1), players[1].View().Code
	players[1].Leave()
	refused(t, e.guest("Kai").AskForSeat(), "host.not-allowed")
	alex := e.asker("Alex")
	assert.Equal(t, []Request{{"Alex2", "Alex"}}, host.View().Requests)
	for _, other := range []*Connection{players[0], alex} {
		assert.Empty(t, other.View().Requests)
		refused(t, other.Answer("Alex2", true), "host.not-allowed")
	}
	seesNoHand(t, alex)

	require.NoError(t, host.Answer("Alex2", false))
	refused(t, alex.View().Notice, "host.request-refused")
	refused(t, host.Answer("Alex2", true), "host.not-allowed")
	seesNoHand(t, alex)

	require.NoError(t, alex.AskForSeat())
	require.NoError(t, host.StandIn(1))
	require.NoError(t, host.Answer("Alex2", true))
	assert.Equal(t, hand, handOf(alex, 1))
	assert.Equal(t, SeatView{Name: "Alex", Held: true, Present: true}, host.View().Seats[1])
	assert.False(t, e.Admits(oldCode))
	assert.False(t, e.Holds(SSHIdentity("bako-timu", "key of Alex")))
	assert.True(t, e.Holds(SSHIdentity("bako-timu", "new key")))
}

func TestAtAHeadlessTableAnySeatedPlayerAnswers(t *testing.T) {
	e := open(t, Plan{Game: newGame(four)}, Surroundings{Headless: true})
	mina, watcher := e.guest("Mina"), e.guest("Kai")
	e.guest("Alex").Leave()
	alex := e.asker("Alex")
	refused(t, watcher.Answer("Alex2", true), "host.not-allowed")
	require.NoError(t, mina.Answer("Alex2", true))
	assert.Equal(t, tichu.Seat(1), alex.View().Seat)
}

func TestAPlayerWhoIsHereDecidesAboutTheirOwnSeat(t *testing.T) {
	e, players := playing(t, newGame(four))
	host, asker := e.host(), e.asker("Alex")
	refused(t, host.Answer("Alex2", true), "host.not-allowed")
	require.NoError(t, players[1].Answer("Alex2", true))
	assert.NotZero(t, handOf(asker, 1))
	assert.Equal(t, []error{ErrReplaced}, e.ended)
}

func TestOnlyTheHostReturnsASeatThatWasGivenAway(t *testing.T) {
	e, players := playing(t, newGame(four))
	host, kai := e.host(), e.guest("Kai")
	players[1].Leave()
	require.NoError(t, host.GiveSeat(1, "Kai"))
	alex := e.asker("Alex")
	refused(t, kai.Answer("Alex2", true), "host.not-allowed")
	require.NoError(t, host.Answer("Alex2", true))
	assert.NotZero(t, handOf(alex, 1))
	seesNoHand(t, kai)
}

func TestARequestGoesWhenItsGuestDoes(t *testing.T) {
	e, players := playing(t, newGame(four))
	host := e.host()
	players[1].Leave()
	e.asker("Alex").Leave()
	assert.Empty(t, host.View().Requests)
	refused(t, host.Answer("Alex2", true), "host.not-allowed")
}

func TestASeatMovesToAPhoneAndBack(t *testing.T) {
	e, players := playing(t, newGame(four))
	hand := handOf(players[1], 1)
	phone := e.phone(players[1].View().Code, "", "secret")
	assert.Equal(t, hand, handOf(phone, 1))
	assert.Equal(t, SeatView{Name: "Alex", Held: true, Present: true}, phone.View().Seats[1])

	assert.Equal(t, hand, handOf(e.guest("Alex"), 1))
	assert.Equal(t, []error{ErrReplaced, ErrReplaced}, e.ended)
	_, err := e.Join(Identity{Code: "bako-timu", Phone: "secret", Resuming: true}, nil)
	assert.ErrorIs(t, err, ErrReplaced, "the page does not fight back")
}

func TestTheHostsSeatMovesToAPhoneAndBackAcrossARestart(t *testing.T) {
	e := lobby(t)
	host := e.host()
	require.NoError(t, host.Sit(0))
	require.NoError(t, e.phone("bako-timu", "Alex", "Alex's secret").Sit(1))
	require.NoError(t, host.Start())
	hand := handOf(host, 0)
	refused(t, host.TakeSeatBack(), "host.not-allowed")
	phone := e.phone(host.View().Code, "", "secret")
	assert.Equal(t, hand, handOf(phone, 0))
	assert.False(t, phone.View().Host)
	assert.True(t, host.View().Host)
	assert.Empty(t, e.ended)
	seesNoHand(t, host)

	again := open(t, e.closed(), Surroundings{Folder: e.around.Folder})
	host = again.join(Identity{Local: true})
	seesNoHand(t, host)
	assert.Equal(t, "Host", host.View().MovedHost)
	assert.Equal(t, hand, handOf(again.phone("bako-timu", "", "secret"), 0))
	alex := again.phone("bako-timu", "", "Alex's secret")
	assert.Equal(t, tichu.Seat(1), alex.View().Seat)
	stranger := again.phone("bako-timu", "Alex", "another secret")
	seesNoHand(t, stranger)
	refused(t, stranger.TakeSeatBack(), "host.not-allowed")

	require.NoError(t, host.TakeSeatBack())
	assert.Equal(t, hand, handOf(host, 0))
	assert.Equal(t, []error{ErrReplaced}, again.ended)
}

func TestAHostWhoPlaysOnAPhoneAnswersRequestsThere(t *testing.T) {
	e := lobby(t)
	host, alex := e.host(), e.guest("Alex")
	require.NoError(t, host.Sit(0))
	require.NoError(t, alex.Sit(1))
	require.NoError(t, host.Start())
	phone := e.phone(host.View().Code, "", "secret")
	alex.Leave()
	asker := e.asker("Alex")
	require.NoError(t, phone.Answer(asker.View().Name, true))
	assert.Equal(t, tichu.Seat(1), asker.View().Seat)
}
