package tichu_test

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"tichu-bowl/tichu"
)

// dice picks legal actions at random, without allocating.
type dice struct {
	*rand.Rand
	plays []tichu.Combination
}

func newDice(seed uint64) *dice {
	return &dice{Rand: rand.New(rand.NewPCG(seed, 1)), plays: make([]tichu.Combination, 0, 1024)}
}

func (d *dice) action(r *tichu.Round) tichu.Action {
	seat := r.Turn()
	switch r.Phase() {
	case tichu.Playing:
		d.plays = r.AppendPlays(d.plays[:0], seat, r.Hand(seat))
		options := len(d.plays)
		if r.MayPass(seat, r.Hand(seat)) {
			options++
		}
		if pick := d.IntN(options); pick < len(d.plays) {
			return tichu.PlayOf(seat, d.plays[pick])
		}
		return tichu.Action{Verb: tichu.Pass, Seat: seat}
	case tichu.Wishing:
		return tichu.Action{Verb: tichu.Wish, Seat: seat, Rank: tichu.Rank(2 + d.IntN(13))}
	case tichu.Taking:
		if r.Top().Cards().Has(tichu.Dragon) {
			return tichu.Action{Verb: tichu.GiveDragon, Seat: seat, To: seat.Next()}
		}
		return tichu.Action{Verb: tichu.Take, Seat: seat}
	}
	for !r.Awaits(seat) {
		seat = seat.Next()
	}
	if r.Phase() == tichu.Deciding {
		return tichu.Action{Verb: tichu.DeclineLarge, Seat: seat}
	}
	give, hand := tichu.Action{Verb: tichu.Give, Seat: seat}, r.Hand(seat)
	for i := range give.Gifts {
		give.Gifts[i] = d.card(hand)
		hand &^= tichu.SetOf(give.Gifts[i])
	}
	return give
}

func (d *dice) card(cards tichu.CardSet) tichu.Card {
	for range d.IntN(cards.Len()) {
		cards &= cards - 1
	}
	return cards.Lowest()
}

// blunder is any action at all, and so mostly an illegal one.
func (d *dice) blunder(r *tichu.Round) tichu.Action {
	seat := tichu.Seat(d.IntN(4))
	a := tichu.Action{Verb: tichu.Verb(d.IntN(11)), Seat: seat, To: tichu.Seat(d.IntN(5)), Rank: tichu.Rank(d.IntN(2) * d.IntN(17))}
	if leads := tichu.AppendLeads(nil, r.Hand(seat)); len(leads) > 0 {
		a.Cards = leads[len(leads)-1-d.IntN(2)*d.IntN(len(leads))].Cards()
	}
	a.Gifts = tichu.Gifts{d.card(tichu.Deck), d.card(tichu.Deck), tichu.Card(d.IntN(256))}
	return a
}

func TestLawsOfARound(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		d := newDice(rapid.Uint64().Draw(t, "seed"))
		r, err := tichu.NewRound(rapid.SampledFrom([]tichu.Rules{tichu.House(), tichu.Official()}).Draw(t, "rules"), tichu.Shuffle(d))
		require.NoError(t, err)
		for r.Phase() != tichu.Over {
			if before := r; r.Apply(d.blunder(&r)) != nil {
				require.Equal(t, before, r, "a refused action changes nothing")
				require.NoError(t, r.Apply(d.action(&r)), "someone can always act")
			}
			if r.Phase() != tichu.Deciding {
				requireWholeDeck(t, &r)
			}
		}
		result := r.Result()
		assert.Equal(t, map[bool]int{false: 100, true: 200}[result.DoubleWin], result.Cards[tichu.TeamA]+result.Cards[tichu.TeamB])
	})
}

func requireWholeDeck(t *rapid.T, r *tichu.Round) {
	all, count := r.Trick(), r.Trick().Len()
	for seat := range tichu.Seats {
		all |= r.Hand(seat) | r.Won(seat)
		count += r.Left(seat) + r.Won(seat).Len()
		require.Zero(t, r.Hand(seat)&r.Lacks(seat), "what a seat is known to lack, it lacks")
	}
	require.Equal(t, tichu.Deck, all)
	require.Equal(t, 56, count)
}

func (d *dice) playRound() error {
	r, err := tichu.NewRound(tichu.Official(), tichu.Shuffle(d))
	for err == nil && r.Phase() != tichu.Over {
		err = r.Apply(d.action(&r))
	}
	return err
}

func TestLegalPlayAllocatesNothing(t *testing.T) {
	d := newDice(1)
	assert.Zero(t, testing.AllocsPerRun(200, func() {
		if err := d.playRound(); err != nil {
			t.Fatal(err)
		}
	}))
}

func BenchmarkRandomRound(b *testing.B) {
	d := newDice(1)
	b.ReportAllocs()
	for b.Loop() {
		if err := d.playRound(); err != nil {
			b.Fatal(err)
		}
	}
	b.ReportMetric(float64(b.N)/b.Elapsed().Seconds(), "rounds/s")
}

func BenchmarkLeads(b *testing.B) {
	d := newDice(1)
	hands := make([]tichu.CardSet, 1<<16)
	for i := range hands {
		deal := tichu.Shuffle(d)
		hands[i] = tichu.SetOf(deal[0][:]...)
	}
	for i := 0; b.Loop(); i++ {
		d.plays = tichu.AppendLeads(d.plays[:0], hands[i%len(hands)])
	}
	b.ReportMetric(float64(b.N)/b.Elapsed().Seconds(), "hands/s")
}
