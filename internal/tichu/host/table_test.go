package host

import (
	"os"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tichu-bowl/internal/message"
	"tichu-bowl/internal/notice"
	"tichu-bowl/internal/store"
	"tichu-bowl/internal/tichu/flow"
	"tichu-bowl/internal/tichu/record"
	"tichu-bowl/tichu"
)

var four = record.Players{"Mina", "Alex", "Joon", "Sora"}

// evening is a table whose clock stands still, and whose computer players are too slow to move.
type evening struct {
	*Table
	t   *testing.T
	now time.Time
	// ended has the reason for each connection that the table has ended.
	ended []error
}

func newGame(players record.Players) *record.Game {
	return record.New(record.Header{Players: players, Rules: tichu.House(), Seed: 1})
}

func open(t *testing.T, plan Plan, around Surroundings) *evening {
	e := &evening{t: t, now: time.Date(2026, 3, 14, 19, 30, 0, 0, time.UTC)}
	if around.Folder == "" {
		around.Folder = store.Folder(t.TempDir())
	}
	around.Notices, around.Pace, around.ComputerNames = notice.NewLog(around.Folder.Keep), time.Hour, []string{"Ruby", "Jade", "Opal", "Onyx"}
	around.Now, around.Seed = func() time.Time { return e.now }, func() uint64 { return 2 }
	plan.Code, plan.Level = "bako-timu", record.Easy
	var err error
	e.Table, err = Open(plan, around)
	require.NoError(t, err)
	t.Cleanup(e.Close)
	return e
}

// lobby has four free seats.
func lobby(t *testing.T) *evening {
	return open(t, Plan{Game: newGame(record.Players{})}, Surroundings{})
}

// playing has a guest in each seat of a game.
func playing(t *testing.T, game *record.Game) (e *evening, players [tichu.Seats]*Connection) {
	e = open(t, Plan{Game: game}, Surroundings{})
	for s, name := range game.Players {
		players[s] = e.guest(name)
	}
	require.NotNil(t, players[0].View().Game)
	return e, players
}

func (e *evening) join(who Identity) *Connection {
	c, err := e.Join(who, func(why error) { e.ended = append(e.ended, why) })
	require.NoError(e.t, err)
	return c
}

// guest comes with the table's code, a name and that name's key.
func (e *evening) guest(name string) *Connection {
	return e.join(SSHIdentity("bako-timu+"+name, "key of "+name))
}

func (e *evening) host() *Connection { return e.join(Identity{Name: "Host", Local: true}) }

func refused(t *testing.T, err error, key message.Key) {
	t.Helper()
	var refusal *message.Error
	require.ErrorAs(t, err, &refusal)
	assert.Equal(t, key, refusal.Key)
}

// handOf is what a connection is shown when it asks for a seat's cards.
func handOf(c *Connection, s tichu.Seat) tichu.CardSet { return c.View().Game.Snapshot(s).Hand }

func finishedGame(t *testing.T) *record.Game {
	data, err := os.ReadFile("../record/testdata/game.tichu")
	require.NoError(t, err)
	game, err := record.Parse(data)
	require.NoError(t, err)
	return game
}

// atLastMove returns a table, and a function that ends its game.
func atLastMove(t *testing.T) (e *evening, players [tichu.Seats]*Connection, finish func()) {
	game := finishedGame(t)
	actions := game.Latest().Actions
	last := actions[len(actions)-1]
	e, players = playing(t, game.At(len(game.Rounds())-1, len(actions)-1))
	return e, players, func() {
		client := players[last.Seat].View().Game
		seen := client.Snapshot(last.Seat)
		require.NoError(t, client.Do(flow.Act{Action: last, Aim: seen.Aim()}))
	}
}

func TestATableNeedsPeopleAndAGameToPlay(t *testing.T) {
	computers := newGame(four)
	computers.Computers = record.Computers{record.Easy, record.Easy, record.Easy, record.Easy}
	for key, game := range map[message.Key]*record.Game{"host.finished": finishedGame(t), "host.no-people": computers} {
		_, err := Open(Plan{Game: game}, Surroundings{})
		refused(t, err, key)
	}
}

func TestChoicesThatWereNotMadeAreTheOldOnes(t *testing.T) {
	old := Choices{Listen: "127.0.0.1:1", Code: "old", Level: record.Easy, Hints: true, TurnSeconds: 30, BombWait: time.Second}
	assert.Equal(t, old, Choices{}.Over(old))
	fresh := Choices{Listen: "127.0.0.1:2", Code: "new", Level: record.Normal, Hints: true, TurnSeconds: 5, BombWait: time.Minute}
	assert.Equal(t, fresh, fresh.Over(old))
}

func TestARematchWaitsForEveryPlayerWhoIsIn(t *testing.T) {
	e, players, finish := atLastMove(t)
	refused(t, players[0].Rematch(), "host.not-allowed")
	finish()
	first := e.File().Path()
	refused(t, e.guest("Kai").Rematch(), "host.not-allowed")
	for _, c := range players[:3] {
		require.NoError(t, c.Rematch())
	}
	assert.Equal(t, flow.Everyone&^flow.Only(3), players[3].View().Rematch)
	assert.Equal(t, first, e.File().Path())

	players[3].Leave()
	header, total, outcome := e.Standing()
	assert.Equal(t, tichu.Unfinished, outcome)
	assert.Zero(t, total)
	assert.Equal(t, uint64(2), header.Seed, "the deals are new")
	assert.Equal(t, 8, handOf(players[0], 0).Len())
	assert.NotEqual(t, first, e.File().Path())
	assert.FileExists(t, first)
}

func TestARematchIsPlayedUnderASubstitutesOwnName(t *testing.T) {
	e, players, finish := atLastMove(t)
	finish()
	players[1].Leave()
	players[1] = e.guest("Kai")
	require.NoError(t, e.host().GiveSeat(1, "Kai"))
	for _, c := range players {
		require.NoError(t, c.Rematch())
	}
	header, _, _ := e.Standing()
	assert.Equal(t, "Kai", header.Players[1])
	assert.Empty(t, players[0].View().Seats[1].Substitute)
}

func TestATableIsDesertedOnlyOnceItsGameIsOverAndEveryoneHasLeft(t *testing.T) {
	assert.False(t, lobby(t).Deserted())
	e, players, finish := atLastMove(t)
	finish()
	for _, c := range players {
		assert.False(t, e.Deserted())
		c.Leave()
	}
	assert.True(t, e.Deserted())
}

func TestClosingSendsEveryoneAwayAndLetsNobodyIn(t *testing.T) {
	e, players := playing(t, newGame(four))
	e.Close()
	assert.Equal(t, []error{ErrClosed, ErrClosed, ErrClosed, ErrClosed}, e.ended)
	assert.ErrorIs(t, players[0].Say("hello"), ErrClosed)
	_, err := e.Join(Identity{Local: true}, nil)
	assert.ErrorIs(t, err, ErrClosed)
}
