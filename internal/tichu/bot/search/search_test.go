package search_test

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tichu-bowl/internal/tichu/bot"
	"tichu-bowl/internal/tichu/bot/bottest"
	"tichu-bowl/internal/tichu/bot/policy"
	"tichu-bowl/internal/tichu/bot/search"
	"tichu-bowl/internal/tichu/record"
	"tichu-bowl/tichu"
)

func searchAt(r *bot.Round, seat tichu.Seat, effort int) *search.Search {
	v := r.View(seat)
	return bot.Player{Effort: effort}.Search(&v)
}

func TestGuessedHandsFitAllThatIsKnown(t *testing.T) {
	t.Parallel()
	random, lacking := rand.New(rand.NewPCG(1, 1)), 0
	for seed := range uint64(60) {
		// Random players make the wishes that go unmet, and so show what is lacking.
		bottest.Play(t, record.Random, tichu.House(), seed, func(r *bot.Round, seat tichu.Seat) {
			if r.Phase() < tichu.Playing {
				return
			}
			s := searchAt(r, seat, 0)
			hands := s.Guess(3, random)
			_, err := r.Imagine(hands)
			require.NoError(t, err)
			require.Equal(t, r.Hand(seat), hands[seat])
			require.True(t, r.Played() != 0 || hands[r.Turn()].Has(tichu.MahJong))
			for i, other := range seat.Others() {
				require.True(t, (hands[other] | r.PlayedBy(other)).Has(r.View(seat).Gave[i]))
				require.Zero(t, hands[other]&r.Lacks(other))
				lacking += r.Lacks(other).Len()
			}
		})
	}
	assert.Positive(t, lacking)
}

// placing is the share of unseen cards that are given to the right hand: by dealing
// evenly, by the belief network, and by the guess that Strong picks for fitting the moves.
type placing struct{ even, believed, fitted float64 }

// placedRightly guesses the hands at each turn of some rounds, in the second half of the cards.
func placedRightly(t testing.TB, level record.Level, rounds int) placing {
	random := rand.New(rand.NewPCG(1, 1))
	var unseen, even, believed, fitted float64
	for seed := range uint64(rounds) {
		bottest.Play(t, level, tichu.House(), seed, func(r *bot.Round, seat tichu.Seat) {
			if r.Phase() != tichu.Playing || r.Played().Len() < tichu.Deck.Len()/2 {
				return
			}
			s := searchAt(r, seat, 0)
			right := func(hands policy.Hands) (cards float64) {
				for _, other := range seat.Others() {
					cards += float64((hands[other] & r.Hand(other)).Len())
				}
				return cards
			}
			unseen, even = unseen+float64(s.Position.Unseen().Len()), even+right(dealEvenly(&s.Position, random))
			believed, fitted = believed+right(s.Guess(1, random)), fitted+right(s.Guess(s.Guesses, random))
		})
	}
	return placing{even / unseen, believed / unseen, fitted / unseen}
}

func dealEvenly(p *policy.Position, random *rand.Rand) policy.Hands {
	hands, unplaced := p.Known()
	for card := range unplaced.All() {
		var places []tichu.Seat
		for _, seat := range p.AppendHolders(nil, &hands, card, unplaced) {
			for range p.Left(seat) - hands[seat].Len() {
				places = append(places, seat)
			}
		}
		hands[places[random.IntN(len(places))]] |= tichu.SetOf(card)
		unplaced &^= tichu.SetOf(card)
	}
	return hands
}

func TestGuessesBeatChanceAndThoseThatFitTheMovesAreBetterStill(t *testing.T) {
	t.Parallel()
	for _, level := range []record.Level{record.Normal, record.Easy} {
		placed := placedRightly(t, level, 60)
		assert.Greater(t, placed.believed, placed.even+0.03, level)
		assert.Greater(t, placed.fitted, placed.believed+0.02, level)
	}
}

func BenchmarkPlacedRightly(b *testing.B) {
	for b.Loop() {
		placed := placedRightly(b, record.Normal, 1000)
		b.ReportMetric(100*placed.even, "%-dealt-evenly")
		b.ReportMetric(100*placed.believed, "%-believed")
		b.ReportMetric(100*placed.fitted, "%-fitted")
	}
}

func TestTheSearchOfTheExchangeIsLegalAndMayOverruleTheNetwork(t *testing.T) {
	t.Parallel()
	overruled := 0
	bottest.EachDecision(t, tichu.House(), 8, func(r *bot.Round, seat tichu.Seat) {
		if r.Phase() != tichu.Exchanging {
			return
		}
		ranked := searchAt(r, seat, 200).Gifts(t.Context())
		for _, c := range ranked {
			after := r.Round
			require.NoError(t, after.Apply(c.Action))
		}
		if usual, _ := (bot.Player{Level: record.Normal}).Act(t.Context(), r.View(seat)); usual != ranked[0].Action {
			overruled++
		}
	})
	assert.Positive(t, overruled)
}

func TestPlayOutsShowThatAPoorHandShouldNotCall(t *testing.T) {
	t.Parallel()
	poor := 0
	bottest.EachDecision(t, tichu.House(), 6, func(r *bot.Round, seat tichu.Seat) {
		call, s := tichu.Large, searchAt(r, seat, 600)
		yes, no := tichu.Action{Verb: tichu.CallLarge, Seat: seat}, tichu.Action{Verb: tichu.DeclineLarge, Seat: seat}
		if policy.MayConsiderSmall(&r.Table, seat) {
			call, yes.Verb, no.Verb = tichu.Small, tichu.CallSmall, 0
		} else if r.Phase() != tichu.Deciding {
			return
		}
		if (bot.Player{}).Chance(r.View(seat)) <= 0.15 {
			points, _ := s.Compare(t.Context(), no, yes)
			assert.Greater(t, points, float64(call.Stake())/3)
			poor++
		}
	})
	assert.Greater(t, poor, 5)
}
