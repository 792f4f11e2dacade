package flow

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tichu-bowl/internal/tichu/record"
	"tichu-bowl/tichu"
)

// playAtRandom plays a game to its end, and shows each step to look before it is made.
func playAtRandom(t *testing.T, header record.Header, look func(*Flow)) {
	header.Players = record.Players{"Mina", "Alex", "Joon", "Sora"}
	header.Rules.Target = 200
	game, random := record.New(header), rand.New(rand.NewPCG(header.Seed, 1))
	g, err := New(game, AtOneKeyboard(game))
	require.NoError(t, err)
	for rounds := 0; rounds < 3 && g.Asked().Question != GameOver; {
		look(g)
		asked, round := g.Asked(), g.record.Round()
		command, due := g.Due()
		require.Equal(t, due, asked == Asked{})
		switch seat := asked.Seats.From(0); {
		case due:
		case asked.Question == NextRound:
			command, rounds = Deal{}, rounds+1
		case asked.Question == Turn && random.IntN(4) > 0 && round.AppendPlays(nil, seat, round.Hand(seat)) != nil:
			plays := round.AppendPlays(nil, seat, round.Hand(seat))
			command = Act{Action: tichu.PlayOf(seat, plays[random.IntN(len(plays))])}
		case asked.Question == Wish:
			command = Act{Action: tichu.Action{Verb: tichu.Wish, Seat: seat, Rank: tichu.Rank(2 + random.IntN(13))}}
		default:
			command = g.Simplest(asked)
		}
		require.NoError(t, g.Do(command))
	}
}

func TestOnePersonIsNeverAskedWithoutAChoice(t *testing.T) {
	t.Parallel()
	asks := map[Question]int{}
	for seed := range uint64(300) {
		header := record.Header{Rules: []tichu.Rules{tichu.House(), tichu.Official()}[seed%2], Seed: seed}
		header.Computers = record.Computers{1: record.Easy, 2: record.Easy, 3: record.Easy}
		playAtRandom(t, header, func(g *Flow) {
			asked, round := g.Asked(), g.record.Round()
			if !asked.Seats.Has(mina) {
				return
			}
			asks[asked.Question]++
			choices := len(round.AppendPlays(nil, mina, round.Hand(mina)))
			switch asked.Question {
			case Turn:
				require.NotZero(t, choices)
				require.True(t, choices > 1 || round.MayPass(mina, round.Hand(mina)) || round.MayCallSmall(mina))
			case LastBomb:
				require.NotZero(t, choices)
			case FirstLook:
				require.True(t, round.MayCallSmall(mina) && !round.Rules().SmallBeforeOwnPlay)
			}
		})
	}
	assert.NotZero(t, asks[Turn])
	assert.NotZero(t, asks[LastBomb])
	assert.Zero(t, asks[LastCall])
}

func TestAPassIsMadeForPeopleOnlyWhenNoHandCouldPlay(t *testing.T) {
	t.Parallel()
	forced := 0
	for seed := range uint64(60) {
		playAtRandom(t, record.Header{Rules: tichu.Official(), Seed: seed}, func(g *Flow) {
			round := g.record.Round()
			if _, due := g.Due(); !due || round.Phase() != tichu.Playing {
				return
			}
			forced++
			// The seat's own hand is one of those that it could hold, and so is any part of another's.
			for seat := range tichu.Seats {
				for _, play := range round.AppendPlays(nil, round.Turn(), round.Hand(seat)) {
					require.Greater(t, play.Len(), round.Left(round.Turn()))
				}
			}
		})
	}
	assert.NotZero(t, forced)
}

func TestPassingAheadYieldsToTheWish(t *testing.T) {
	t.Parallel()
	g := gameAt(t, "house", exchanged+"play Mina 1;")
	require.NoError(t, g.Do(PassAhead{Seat: alex, On: true}))
	require.NoError(t, act(t, g, "call Mina J"))
	assert.Equal(t, Asked{Turn, Only(alex)}, g.Asked())
	require.NoError(t, act(t, g, "play Alex Js"))
	assert.False(t, g.Snapshot(alex).PassingAhead)
	assert.Error(t, gameAt(t, "house", exchanged).Do(PassAhead{Seat: alex, On: true}))
}

func TestSomeoneAloneTakesBackDecisionByDecision(t *testing.T) {
	t.Parallel()
	g := gameAt(t, "official", "computers - easy easy easy;"+decided+"give Alex 3h 3c 3d;give Joon 4c 4h 4s;give Sora 5c 5s 5d;")
	g.options = AtOneKeyboard(g.record)
	for _, line := range []string{"give Mina 2d 2h 2c", "play Mina 1", "call Mina x", "play Alex Js"} {
		require.NoError(t, act(t, g, line))
	}
	for _, want := range []Question{Wish, Turn, Exchange} {
		require.NoError(t, g.Do(TakeBack{Seat: mina}))
		assert.Equal(t, Asked{want, Only(mina)}, g.Asked())
		assert.True(t, g.record.TakenBack)
	}
	assert.Error(t, g.Do(TakeBack{Seat: mina}))
}
