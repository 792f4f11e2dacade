package room

import (
	"errors"
	"os"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tichu-bowl/internal/retry"
	"tichu-bowl/internal/tichu/flow"
	"tichu-bowl/internal/tichu/record"
	"tichu-bowl/tichu"
)

const pace = time.Second

// memoryFile keeps what was last written.
type memoryFile struct {
	mutex   sync.Mutex
	content []byte
	fault   error
}

func (f *memoryFile) Write(content []byte, _ bool) error {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	if f.fault == nil {
		f.content = content
	}
	return f.fault
}

func (f *memoryFile) fail(with error) {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	f.fault = with
}

func (f *memoryFile) game(t *testing.T) *record.Game {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	game, err := record.Parse(f.content)
	require.NoError(t, err)
	return game
}

func (*memoryFile) Close()   {}
func (*memoryFile) Abandon() {}

// newGame has people in seats 0 and 1, and computer players as their partners.
func newGame(rules tichu.Rules, seed uint64) *record.Game {
	return record.New(record.Header{
		Players: record.Players{"Mina", "Alex", "Ruby", "Jade"}, Rules: rules, Seed: seed,
		Computers: record.Computers{2: record.Easy, 3: record.Normal},
	})
}

func open(t *testing.T, game *record.Game, options Options) (*Room, *memoryFile) {
	file := &memoryFile{}
	options.File, options.Pace = file, pace
	r, err := Open(game, options)
	require.NoError(t, err)
	t.Cleanup(r.Close)
	return r, file
}

// simplestAnswer keeps its bombs for others' turns. It returns nil if the seat is not asked.
func simplestAnswer(s Snapshot) flow.Command {
	a := tichu.Action{Seat: s.Seat}
	switch question := s.Asked.Question; {
	case !s.Asked.Seats.Has(s.Seat):
		return nil
	case question == flow.LargeTichu:
		a.Verb = tichu.DeclineLarge
	case question == flow.Exchange:
		low := s.Hand.Lowest()
		a.Verb, a.Gifts = tichu.Give, tichu.Gifts{low, s.Hand.Highest(), (s.Hand &^ tichu.SetOf(low)).Lowest()}
	case question == flow.Wish:
		a.Verb = tichu.Wish
	case question == flow.DragonGift:
		a.Verb, a.To = tichu.GiveDragon, s.Seat.Next()
	case question != flow.Turn:
		return flow.Proceed{Question: question, Seats: flow.Only(s.Seat)}
	default:
		a.Verb = tichu.Pass
		if plays := s.AppendPlays(nil, s.Seat, s.Hand); len(plays) > 0 && (!plays[0].IsBomb() || !s.MayPass(s.Seat, s.Hand)) {
			a = tichu.PlayOf(s.Seat, plays[0])
		}
	}
	return flow.Act{Action: a}
}

// dealWithBombs deals the deck in order, so every hand has a bomb that outlasts the exchange.
func dealWithBombs() (deal tichu.Deal) {
	for i, card := range slices.Collect(tichu.Deck.All()) {
		deal[i/tichu.HandSize][i%tichu.HandSize] = card
	}
	return deal
}

func TestAWholeGameThroughTheRoomAlone(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		rules := tichu.Official()
		rules.Target = 500
		game := newGame(rules, 5)
		require.NoError(t, game.DealThis(dealWithBombs()))
		r, file := open(t, game, Options{})
		c, bombs, takenBack := r.Join(flow.Everyone), 0, 0
		for steps := 0; c.Snapshot(0).Asked.Question != flow.GameOver; steps++ {
			require.Less(t, steps, 20_000)
			s := c.Snapshot(tichu.Seat(steps % 2))
			command := simplestAnswer(s)
			switch held := s.AppendPlays(nil, s.Seat, s.Hand); {
			case s.Asked.Question == flow.NextRound:
				command = flow.Deal{}
			case s.BombWindow() && s.Turn() != s.Seat && len(held) > 0:
				command = flow.Act{Action: tichu.PlayOf(s.Seat, held[0])}
				bombs++
			case command == nil:
				time.Sleep(pace)
				continue
			}
			require.NoError(t, c.Do(command))
			if steps%7 == 0 && s.Asked.Question == flow.Turn && c.Do(flow.TakeBack{Seat: s.Seat}) == nil {
				require.Equal(t, s.Public, c.Snapshot(s.Seat).Public)
				require.Equal(t, s.Table, file.game(t).Round().Table)
				takenBack++
			}
		}
		assert.NotZero(t, bombs)
		assert.NotZero(t, takenBack)
		assert.Equal(t, c.Snapshot(0).Scores, file.game(t).Scores())
		assert.NotEqual(t, tichu.Unfinished, file.game(t).Outcome())
	})
}

func TestTwoClientsPlayAtOnceWhileAThirdNeverReads(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		rules := tichu.Official()
		rules.Target = 300
		r, file := open(t, newGame(rules, 1), Options{})
		stalled := r.Join(0)
		var players sync.WaitGroup
		for seat := range tichu.Seat(2) {
			c := r.Join(flow.Only(seat))
			players.Go(func() {
				for s := c.Snapshot(seat); s.Asked.Question != flow.GameOver; s = c.Snapshot(seat) {
					if s.Asked.Question == flow.NextRound && seat == 0 {
						assert.NoError(t, c.Do(flow.Deal{}))
					} else if command := simplestAnswer(s); command != nil {
						_ = c.Do(command) // The other may have answered for the table first.
					} else {
						<-c.Changed()
					}
				}
			})
		}
		players.Wait()
		assert.NotEqual(t, tichu.Unfinished, file.game(t).Outcome())
		assert.Len(t, stalled.Changed(), 1)
	})
}

func TestAClientSeesAndPlaysOnlyItsOwnSeats(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r, _ := open(t, newGame(tichu.House(), 1), Options{})
		mina, watcher := r.Join(flow.Only(0)|flow.Only(2)), r.Join(0)
		assert.Equal(t, 8, mina.Snapshot(0).Hand.Len())
		for _, seat := range []tichu.Seat{1, 2} {
			assert.Zero(t, mina.Snapshot(seat).Hand)
			assert.ErrorIs(t, mina.Do(flow.Act{Action: tichu.Action{Verb: tichu.CallLarge, Seat: seat}}), ErrNotYourSeat)
			_, err := mina.Advise(t.Context(), seat)
			assert.ErrorIs(t, err, ErrNotYourSeat)
		}
		assert.Zero(t, watcher.Snapshot(0).Hand)
		assert.ErrorIs(t, watcher.Do(flow.Deal{}), ErrNotYourSeat)
		r.Close()
		assert.ErrorIs(t, mina.Do(flow.Act{Action: tichu.Action{Verb: tichu.CallLarge}}), ErrClosed)
	})
}

// untilAComputerIsToPlay answers for the people.
func untilAComputerIsToPlay(t *testing.T, c *Client) {
	for seat := tichu.Seat(0); ; seat ^= 1 {
		synctest.Wait()
		s := c.Snapshot(seat)
		if s.Asked.Question == flow.Turn && s.Asked.Seats&s.People == 0 {
			return
		}
		if command := simplestAnswer(s); command != nil {
			require.NoError(t, c.Do(command))
		}
	}
}

func TestAComputerTakesItsWholePaceAndWaitsWhilePaused(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r, _ := open(t, newGame(tichu.House(), 1), Options{})
		c := r.Join(flow.Everyone)
		untilAComputerIsToPlay(t, c)
		before := c.Snapshot(0).Moment
		movedAfter := func(wait time.Duration) bool {
			time.Sleep(wait)
			synctest.Wait()
			return c.Snapshot(0).Moment != before
		}
		assert.False(t, movedAfter(pace-time.Millisecond))
		c.Pause(true)
		assert.False(t, movedAfter(time.Hour))
		c.Pause(false)
		assert.True(t, movedAfter(pace))
	})
}

func TestHurryingLastsUntilAPersonIsAsked(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r, _ := open(t, newGame(tichu.House(), 1), Options{})
		c := r.Join(flow.Everyone)
		untilAComputerIsToPlay(t, c)
		c.Hurry()
		wait(3 * hurriedPace)
		require.NotZero(t, c.Snapshot(0).Asked.Seats&c.Snapshot(0).People)
		untilAComputerIsToPlay(t, c)
		before := c.Snapshot(0).Moment
		wait(pace - time.Millisecond)
		assert.Equal(t, before, c.Snapshot(0).Moment)
	})
}

func TestPlayGoesOnWhileSavingFailsAndSavingCatchesUp(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r, file := open(t, newGame(tichu.House(), 1), Options{})
		c, full := r.Join(flow.Everyone), errors.New("full")
		synctest.Wait()
		file.fail(full)
		require.NoError(t, c.Do(flow.Act{Action: tichu.Action{Verb: tichu.CallLarge}}))
		time.Sleep(5 * retry.Every)
		assert.ErrorIs(t, r.Unsaved(), full)
		file.fail(nil)
		time.Sleep(retry.Every)
		synctest.Wait()
		assert.NoError(t, r.Unsaved())
		assert.True(t, strings.HasSuffix(string(file.game(t).Bytes()), "large Mina yes\n"))
	})
}

func TestComputerPlayersAreToldTheScore(t *testing.T) {
	data, err := os.ReadFile("../record/testdata/game.tichu")
	require.NoError(t, err)
	game, err := record.Parse(data)
	require.NoError(t, err)
	assert.Equal(t, tichu.Score{-130, 230}, Followed(game.At(2, 0)).Total)
}
