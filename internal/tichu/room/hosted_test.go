package room

import (
	"context"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tichu-bowl/internal/tichu/flow"
	"tichu-bowl/tichu"
)

func hostedOptions(turnTime time.Duration) Options {
	return Options{Flow: flow.Options{AskAtOnce: true, OpenHands: true}, Hosted: &Hosted{BombWait: 3 * time.Second, TurnTime: turnTime}}
}

func wait(d time.Duration) {
	time.Sleep(d)
	synctest.Wait()
}

func TestTheTurnTimerOutlastsARefusalAndAReconnect(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r, file := open(t, newGame(tichu.House(), 1), hostedOptions(10*time.Second))
		mina := r.Join(flow.Only(0))
		wait(4 * time.Second)
		require.Error(t, mina.Do(flow.Act{Action: tichu.Action{Verb: tichu.Pass}}))
		mina.Leave()
		mina = r.Join(flow.Only(0))
		assert.Equal(t, 6, mina.Snapshot(0).SecondsLeft)
		wait(6*time.Second - time.Millisecond)
		assert.Equal(t, flow.LargeTichu, mina.Snapshot(0).Asked.Question)
		wait(time.Millisecond)
		s := mina.Snapshot(0)
		assert.Equal(t, flow.Exchange, s.Asked.Question)
		assert.Equal(t, 10, s.SecondsLeft, "the next question has the whole time")
		assert.Equal(t, tichu.NoCall, s.Call(0), "no bet is made for a person")
		assert.Zero(t, file.game(t).Latest().StandIns)
	})
}

func TestAComputerPlayerThatFailsDoesNotHangTheGame(t *testing.T) {
	faults := map[string]func(computer, context.Context, flow.Question) (tichu.Action, bool){
		"a panic":           func(computer, context.Context, flow.Question) (tichu.Action, bool) { panic("fault") },
		"an illegal action": func(computer, context.Context, flow.Question) (tichu.Action, bool) { return tichu.Action{}, true },
		"no action":         func(computer, context.Context, flow.Question) (tichu.Action, bool) { return tichu.Action{}, false },
	}
	for name, fault := range faults {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				r, file := open(t, newGame(tichu.Official(), 1), hostedOptions(time.Second))
				var traces strings.Builder
				r.think, r.options.Fault = fault, func(trace string) { traces.WriteString(trace) }
				r.Join(flow.Only(0))
				wait(time.Hour)
				assert.Len(t, file.game(t).Scores(), 1)
				assert.Equal(t, name == "a panic", strings.Contains(traces.String(), "hosted_test.go"), "a panic's trace is reported")
			})
		})
	}
}

func TestAHostedGameWaitsForItsFirstPlayerAndCannotBePausedOrTakenBack(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r, file := open(t, newGame(tichu.House(), 1), hostedOptions(0))
		r.Join(0)
		wait(time.Hour)
		assert.Empty(t, file.game(t).Latest().Actions)
		c := r.Join(flow.Everyone)
		untilAComputerIsToPlay(t, c)
		before := c.Snapshot(0).Moment
		assert.ErrorIs(t, c.Do(flow.TakeBack{Seat: 1}), flow.ErrNotAsked)
		c.Pause(true)
		wait(pace)
		assert.NotEqual(t, before, c.Snapshot(0).Moment)
	})
}

func TestACommandForASeatThatDoesNotExistIsRefused(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		for _, options := range []Options{{}, hostedOptions(0)} {
			r, _ := open(t, newGame(tichu.House(), 1), options)
			c := r.Join(flow.Everyone)
			untilAComputerIsToPlay(t, c)
			before := c.Snapshot(0)
			for _, seat := range []tichu.Seat{flow.Nobody, 7, 255} {
				for _, command := range []flow.Command{
					flow.Act{Action: tichu.Action{Verb: tichu.Pass, Seat: seat}, Aim: before.Aim()},
					flow.PassAhead{Seat: seat, On: true, Aim: before.Aim()}, flow.TakeBack{Seat: seat}, flow.CallSmall{seat},
				} {
					assert.ErrorIs(t, c.Do(command), ErrNotYourSeat, "%#v", command)
				}
				assert.Error(t, c.Do(flow.CallSmall{0, seat}))
				assert.Zero(t, c.Snapshot(seat).Hand)
			}
			assert.Equal(t, before, c.Snapshot(0))
		}
	})
}

func TestAHostedPlayOrPassNeedsAnAim(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r, _ := open(t, newGame(tichu.House(), 1), hostedOptions(0))
		c := r.Join(flow.Everyone)
		untilAComputerIsToPlay(t, c)
		before := c.Snapshot(0)
		for _, command := range []flow.Command{
			flow.Act{Action: tichu.Action{Verb: tichu.Play, Cards: before.Hand}},
			flow.Act{Action: tichu.Action{Verb: tichu.Pass}}, flow.PassAhead{On: true},
		} {
			assert.ErrorIs(t, c.Do(command), errUnaimed, "%#v", command)
		}
		assert.Equal(t, before, c.Snapshot(0))
	})
}
