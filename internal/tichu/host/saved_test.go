package host

import (
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tichu-bowl/internal/store"
	"tichu-bowl/internal/tichu/flow"
	"tichu-bowl/internal/tichu/record"
	"tichu-bowl/tichu"
)

// closed closes a table, and returns the plan to go on with its save.
func (e *evening) closed() Plan {
	e.Close()
	file, data, err := e.around.Folder.SaveDir(store.Tichu).Open(e.File().ID())
	require.NoError(e.t, err)
	e.t.Cleanup(file.Close)
	game, err := record.Parse(data)
	require.NoError(e.t, err)
	return Plan{Game: game, File: file}
}

func TestSavedSeatsBringEveryoneBack(t *testing.T) {
	e := open(t, Plan{Game: newGame(four), Choices: Choices{TurnSeconds: 3600}}, Surroundings{})
	_, hosted := Remembered(e.around.Folder, e.File().ID())
	assert.False(t, hosted, "a lobby saves nothing")
	host, mina, alex := e.host(), e.guest("Mina"), e.join(SSHIdentity("bako-timu+Alex", ""))
	e.guest("Kai")
	require.NoError(t, host.Start())
	require.NoError(t, host.GiveSeat(2, "Kai"))
	hand, code := handOf(mina, 0), alex.View().Code

	choices, hosted := Remembered(e.around.Folder, e.File().ID())
	assert.True(t, hosted)
	assert.Equal(t, e.Choices(), choices)

	again := open(t, e.closed(), Surroundings{Folder: e.around.Folder})
	stranger := again.join(SSHIdentity("bako-timu+Mina", "another key")).View()
	assert.Equal(t, flow.Nobody, stranger.Seat)
	assert.Equal(t, [tichu.Seats]SeatView{
		{Name: "Mina", Held: true}, {Name: "Alex", Held: true}, {Name: "Joon", Substitute: "Kai", Held: true}, {Name: "Sora", StandIn: true},
	}, stranger.Seats)
	assert.Equal(t, hand, handOf(again.guest("Mina"), 0))
	assert.Equal(t, tichu.Seat(1), again.join(SSHIdentity(code, "")).View().Seat)
	assert.Equal(t, tichu.Seat(2), again.guest("Kai").View().Seat)
}

func TestDamagedSeatsAreNamedAndLeftAlone(t *testing.T) {
	e, _ := playing(t, newGame(four))
	plan, folder := e.closed(), e.around.Folder
	path := folder.Path(folder.SaveDir(store.Tichu).Companion(plan.File.ID()))
	require.NoError(t, os.WriteFile(path, []byte("{]"), 0o600))
	_, err := Open(plan, e.around)
	require.ErrorContains(t, err, path)
	content, err := os.ReadFile(path)
	require.NoError(t, err)
	assert.Equal(t, "{]", string(content))
}

func TestEveryoneIsWarnedWhileTheGameCannotBeSaved(t *testing.T) {
	e := open(t, Plan{Game: newGame(four)}, Surroundings{})
	obstacle := e.around.Folder.Path(string(store.Tichu))
	require.NoError(t, os.WriteFile(obstacle, nil, 0o600))
	host, mina := e.host(), e.guest("Mina")
	require.NoError(t, host.Start())
	assert.EqualValues(t, "host.not-saved", mina.Warning())

	require.NoError(t, os.Remove(obstacle))
	e.Retry()
	assert.Empty(t, mina.Warning())
	_, hosted := Remembered(e.around.Folder, e.File().ID())
	assert.True(t, hosted)
}

func TestSeatsThatAnOlderReleaseSavedBringEveryoneBack(t *testing.T) {
	e, _ := playing(t, newGame(four))
	plan, folder := e.closed(), e.around.Folder
	old, err := os.ReadFile("testdata/seats-15db714.json")
	require.NoError(t, err)
	require.NoError(t, os.WriteFile(folder.Path(folder.SaveDir(store.Tichu).Companion(plan.File.ID())), old, 0o600))
	choices, _ := Remembered(folder, plan.File.ID())
	assert.Equal(t, "bako-timu", choices.Code)

	again := open(t, plan, Surroundings{Folder: folder})
	assert.False(t, again.Admits(""), "a player who has no personal code yet is not matched by none")
	for s, who := range []Identity{{Local: true}, SSHIdentity("bako-timu", "SHA256:3fDxj0BBJUnYy13w2vUjUjDXr0Vg8E2X/ete0DQsvJw"), SSHIdentity("hese-jaja-maha", "")} {
		c := again.join(who)
		assert.NotZero(t, handOf(c, tichu.Seat(s)))
		assert.True(t, c.View().Seats[3].StandIn)
		assert.Equal(t, tichu.Seat(s), again.phone(c.View().Code, "", "secret").View().Seat)
	}
}
