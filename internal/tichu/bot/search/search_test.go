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
	e, random, lacking := policy.NewEvaluator(nil), rand.New(rand.NewPCG(1, 1)), 0
	for seed := range uint64(60) {
		// Random players make the wishes that go unmet, and so show what is lacking.
		bottest.Play(t, record.Random, tichu.House(), seed, func(r *bot.Round, seat tichu.Seat) {
			if r.Phase() < tichu.Playing {
				return
			}
			s := searchAt(r, seat, 0)
			e.Weights = s.Weights
			hands := search.GuessHands(e, &s.Position, random)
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

// placedRightly returns the share of unseen cards that a guess gives to the right
// hand: by the belief network, and by dealing evenly.
func placedRightly(t testing.TB, rounds int) (fitted, even float64) {
	random, e := rand.New(rand.NewPCG(1, 1)), policy.NewEvaluator(nil)
	var unseen, right, rightByChance int
	bottest.EachDecision(t, tichu.House(), rounds, func(r *bot.Round, seat tichu.Seat) {
		if r.Phase() != tichu.Playing {
			return
		}
		s := searchAt(r, seat, 0)
		e.Weights = s.Weights
		guessed, dealt := search.GuessHands(e, &s.Position, random), dealEvenly(&s.Position, random)
		for _, other := range seat.Others() {
			unseen += r.Left(other)
			right, rightByChance = right+(guessed[other]&r.Hand(other)).Len(), rightByChance+(dealt[other]&r.Hand(other)).Len()
		}
	})
	return float64(right) / float64(unseen), float64(rightByChance) / float64(unseen)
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

func TestTheBeliefNetworkPlacesCardsBetterThanChance(t *testing.T) {
	t.Parallel()
	fitted, even := placedRightly(t, 60)
	assert.Greater(t, fitted, even+0.03)
}

func BenchmarkPlacedRightly(b *testing.B) {
	for b.Loop() {
		fitted, even := placedRightly(b, 1000)
		b.ReportMetric(100*fitted, "%-right")
		b.ReportMetric(100*even, "%-dealt-evenly")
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
		if policy.MayConsiderSmall(&r.Table, seat) {
			call = tichu.Small
		} else if r.Phase() != tichu.Deciding {
			return
		}
		if s.Chance() < 0.15 {
			yes, no := search.CallActions(seat, call)
			points, _ := s.Compare(t.Context(), no, yes)
			assert.Greater(t, points, float64(call.Stake())/3)
			poor++
		}
	})
	assert.Greater(t, poor, 5)
}
