package serve

import (
	"context"
	"math/rand/v2"
	"os"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tichu-bowl/internal/locale"
	"tichu-bowl/internal/notice"
	"tichu-bowl/internal/store"
	"tichu-bowl/internal/tichu/flow"
	"tichu-bowl/internal/tichu/host"
	"tichu-bowl/internal/tichu/record"
	"tichu-bowl/internal/tichu/seat"
	"tichu-bowl/tichu"
)

var four = []string{"Mina", "Alex", "Joon", "Sora"}

func machine(t testing.TB) Host {
	folder := store.Folder(t.TempDir())
	return Host{
		Folder: folder, Lang: locale.English, Notices: notice.NewLog(folder.Keep), Now: time.Now,
		Seed: rand.NewPCG(1, 0).Uint64, Address: "127.0.0.1:0", Headless: true,
	}
}

// answer makes the first move that a seat is offered, if it is asked anything.
func answer(v *seat.View) flow.Command {
	action := tichu.Action{Seat: v.Seat}
	switch question := v.Question(v.Seat).Question; {
	case question == flow.NextRound && v.Unready.Has(v.Seat):
		return flow.Deal{}
	case !v.Awaited():
		return nil
	case question == flow.LargeTichu:
		action.Verb = tichu.DeclineLarge
	case question == flow.Exchange:
		action.Verb, action.Gifts = tichu.Give, tichu.Gifts(slices.Collect(v.Hand.All()))
	case question == flow.FirstLook:
		return flow.Proceed{Question: question, Seats: flow.Only(v.Seat)}
	case question == flow.Wish:
		action.Verb, action.Rank = tichu.Wish, tichu.King
	case question == flow.DragonGift:
		_, opponents := v.DragonQuestion()
		action.Verb, action.To = tichu.GiveDragon, opponents[0]
	case v.Duty() == seat.MustPass:
		return v.Pass(v.Aim())
	default:
		action = tichu.PlayOf(v.Seat, v.Verdict(v.Plays()[0].String(), v.JudgePlay).Play)
	}
	return flow.Act{Action: action, Aim: v.Aim()}
}

func play(ctx context.Context, t *testing.T, place *host.Connection) {
	for place.View().Game == nil {
		<-place.Changed()
	}
	for client := place.View().Game; assert.NoError(t, ctx.Err()); {
		v := seat.Look(client, place.View().Seat)
		if v.Outcome != tichu.Unfinished {
			return
		}
		if command := answer(&v); command != nil {
			assert.NoError(t, client.Do(command))
			continue
		}
		select {
		case <-client.Changed():
		case <-ctx.Done():
		}
	}
}

func TestAWholeGameWithNoTerminal(t *testing.T) {
	for _, spec := range []string{"house,target=200", "official,target=200"} {
		t.Run(spec, func(t *testing.T) {
			t.Parallel()
			rules, _ := tichu.ParseRules(spec)
			table, err := machine(t).Ordered(Order{Choices: host.Choices{BombWait: time.Millisecond}, Players: four, Rules: &rules})
			require.NoError(t, err)
			defer table.Close()
			ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
			defer cancel()
			var players sync.WaitGroup
			for _, name := range four {
				place, err := table.Join(host.Identity{Code: table.Invitation.Code, Name: name}, func(error) {})
				require.NoError(t, err)
				players.Go(func() { play(ctx, t, place) })
			}
			players.Wait()
			saved, err := os.ReadFile(table.File().Path())
			require.NoError(t, err)
			game, err := record.Parse(saved)
			require.NoError(t, err)
			assert.NotEqual(t, tichu.Unfinished, game.Outcome())
		})
	}
}
