package host

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tichu-bowl/internal/tichu/flow"
	"tichu-bowl/tichu"
)

func TestOnlyTheCodeAdmits(t *testing.T) {
	e := lobby(t)
	e.guest("Mina")
	for user, admitted := range map[string]bool{
		"bako-timu": true, "BakoTimu": true, "bako-timu+Alex": true,
		"": false, "-": false, "+Mina": false, "Mina": false, "bako": false, "bako-timux": false, "Mina+bako-timu": false,
	} {
		assert.Equal(t, admitted, e.Admits(SSHIdentity(user, "").Code), "%q", user)
	}
	_, err := e.Join(SSHIdentity("wrong+Mina", "key of Mina"), nil)
	refused(t, err, "host.wrong-code")
}

func TestACodeOfTheHostsOwn(t *testing.T) {
	longest := strings.Repeat("a", longestCode)
	for typed, want := range map[string]string{" Friday_7-pm ": "Friday_7-pm", longest: longest} {
		code, err := ParseCode(typed)
		require.NoError(t, err)
		assert.Equal(t, want, code)
	}
	for _, typed := range []string{"", " ", "-v", "a+b", "a b", "a@b", "금요일", longest + "a"} {
		_, err := ParseCode(typed)
		refused(t, err, "host.bad-code")
	}
}

func TestACodeThatIsMadeUpCanBeSaid(t *testing.T) {
	assert.Regexp(t, `^([^aeiou][aeiou]){2}-([^aeiou][aeiou]){2}$`, newCode(tableSyllables))
	assert.NotEqual(t, newCode(personalSyllables), newCode(personalSyllables))
}

func TestASeatBelongsToAKey(t *testing.T) {
	e, players := playing(t, newGame(four))
	hand := handOf(players[1], 1)
	require.NotZero(t, hand)
	players[1].Leave()
	assert.Equal(t, SeatView{Name: "Alex", Held: true}, players[0].View().Seats[1])
	assert.True(t, e.Holds(SSHIdentity("bako-timu", "key of Alex")))
	assert.False(t, e.Holds(SSHIdentity("bako-timu+Alex", "another key")))

	namesake := e.join(SSHIdentity("bako-timu+alex", "another key"))
	refused(t, namesake.View().Notice, "host.name-taken")
	assert.Equal(t, []string{"alex2"}, namesake.View().Watchers)
	assert.Zero(t, handOf(namesake, 1))

	back := e.join(SSHIdentity("bako-timu", "key of Alex"))
	assert.Equal(t, "Alex", back.View().Name)
	assert.Equal(t, hand, handOf(back, 1))
	assert.Zero(t, handOf(back, 0))
}

func TestASecondConnectionEndsTheFirst(t *testing.T) {
	e, players := playing(t, newGame(four))
	second := e.guest("Mina")
	assert.Equal(t, []error{ErrReplaced}, e.ended)
	assert.ErrorIs(t, players[0].Say("hello"), ErrClosed)
	players[0].Leave()
	assert.True(t, second.View().Seats[0].Present)
}

func TestAGuestWithoutAKeyGetsAPersonalCode(t *testing.T) {
	e := open(t, Plan{Game: newGame(four)}, Surroundings{})
	first := e.join(SSHIdentity("bako-timu+Joon", ""))
	code := first.View().Code
	first.Leave()
	assert.True(t, first.View().NeedsCode)
	assert.False(t, e.guest("Mina").View().NeedsCode)
	assert.Equal(t, flow.Nobody, e.join(SSHIdentity("bako-timu+Joon", "")).View().Seat)
	assert.Equal(t, tichu.Seat(2), e.join(SSHIdentity(strings.ToUpper(code), "")).View().Seat)
}

func TestANameIsGivenOnceAndFindsTheSeatThatIsKeptForIt(t *testing.T) {
	e := open(t, Plan{Game: newGame(four)}, Surroundings{})
	e.guest("Mina")
	e.guest("Kai")
	c := e.join(SSHIdentity("bako-timu", "a key"))
	refused(t, c.Rename("MINA"), "host.name-taken")
	refused(t, c.Rename("kai"), "host.name-taken")
	require.Error(t, c.Rename("Al?x"))
	require.NoError(t, c.Rename("sora"))
	assert.Equal(t, "Sora", c.View().Name)
	assert.Equal(t, tichu.Seat(3), c.View().Seat)
	refused(t, c.Rename("Alex"), "host.not-allowed")
}

func TestEveryoneIsToldOfAChange(t *testing.T) {
	e := lobby(t)
	mina, alex := e.guest("Mina"), e.guest("Alex")
	<-mina.Changed()
	require.Empty(t, mina.Changed())
	require.NoError(t, alex.Sit(0))
	assert.Len(t, mina.Changed(), 1)
}
