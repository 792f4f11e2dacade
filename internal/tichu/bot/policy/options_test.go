package policy

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tichu-bowl/internal/tichu/bot/plan"
	"tichu-bowl/tichu"
)

func cards(t testing.TB, text string) tichu.CardSet {
	list, _, err := tichu.ParseCards(text)
	require.NoError(t, err)
	return tichu.SetOf(list...)
}

// eachTurn shows every turn of rounds played at random, with many calls, and the
// options that are legal and sensible there. It reports how many turns see counted.
func eachTurn(see func(p *Position, legal, sensible []tichu.Combination) bool) (counted int) {
	for seed := range uint64(1500) {
		random := rand.New(rand.NewPCG(seed, 3))
		deal := tichu.Shuffle(random)
		dealt, err := tichu.NewRound([]tichu.Rules{tichu.House(), tichu.Official()}[seed%2], deal)
		Must(err)
		r := Playout{Round: dealt}
		for seat := range tichu.Seats {
			r.Do(tichu.Action{Verb: []tichu.Verb{tichu.CallLarge, tichu.DeclineLarge}[min(1, random.IntN(3))], Seat: seat})
		}
		for seat := range tichu.Seats {
			r.Do(tichu.Action{Verb: tichu.Give, Seat: seat, Gifts: tichu.Gifts(deal[seat][:])})
		}
		for !AnyoneOut(&r.Table) {
			p := r.Position(r.Turn())
			if r.Phase() != tichu.Playing {
				r.Do(FollowUps(&r.Table)[0])
			} else {
				legal := AppendLegal(nil, &p)
				counted += flag(see(&p, legal, Sensible(slices.Clone(legal), &p)))
				r.Choose(p.Seat, legal[random.IntN(len(legal))])
			}
		}
	}
	return counted
}

func called(p *Position, seat tichu.Seat) bool { return p.Call(seat) != tichu.NoCall }

func opponentCalled(p *Position) bool {
	return called(p, p.Seat.Next()) || called(p, p.Seat.Previous())
}

func leaving(p *Position, cards int) func(tichu.Combination) bool {
	return func(play tichu.Combination) bool { return play != Pass && (p.Hand&^play.Cards()).Len() == cards }
}

func TestSomeLegalOptionIsAlwaysSensible(t *testing.T) {
	t.Parallel()
	eachTurn(func(_ *Position, legal, sensible []tichu.Combination) bool {
		require.NotEmpty(t, sensible)
		for _, play := range sensible {
			require.True(t, slices.Contains(legal, play))
		}
		return true
	})
}

func TestAPlayerWhoCanEndAnOpponentsCallDoes(t *testing.T) {
	t.Parallel()
	assert.Greater(t, eachTurn(func(p *Position, legal, sensible []tichu.Combination) bool {
		partner := p.Seat.Partner()
		nearlyHome := called(p, p.Seat.Next()) && p.Left(p.Seat.Next()) == 1 && p.Left(partner) > 2
		if !opponentCalled(p) || called(p, partner) && !nearlyHome || !slices.ContainsFunc(legal, leaving(p, 0)) {
			return false
		}
		for _, play := range sensible {
			require.Equal(t, p.Hand, play.Cards())
		}
		return true
	}), 100)
}

func TestNobodyLeadsASingleThatACallersLastCardMayBeatIfThereIsAPair(t *testing.T) {
	t.Parallel()
	assert.Greater(t, eachTurn(func(p *Position, legal, sensible []tichu.Combination) bool {
		caller, threatens := OneCardCaller(p)
		hasPair := slices.ContainsFunc(legal, func(play tichu.Combination) bool { return play.Kind() == tichu.Pair })
		if !threatens || p.Top().Kind() != tichu.NoKind || !hasPair || p.Hand.Len() == 2 || p.knownWith(caller) != 0 {
			return false
		}
		for _, play := range sensible {
			if play.Kind() == tichu.Single && !play.Cards().Has(tichu.Dog) {
				require.LessOrEqual(t, (p.Unseen() &^ p.History[caller].notLast & tichu.CardSet(plan.Above(play.Rank()))).Len(), p.Unseen().Len()/10+2)
			}
		}
		return true
	}), 30)
}

func TestTheLastToPlayNeverLeavesTheLeadToACallerWithOneCard(t *testing.T) {
	t.Parallel()
	assert.Greater(t, eachTurn(func(p *Position, legal, sensible []tichu.Combination) bool {
		next := p.Seat.Next()
		if !called(p, next) || p.Left(next) != 1 || p.Top().Kind() <= tichu.Single || p.TopSeat() != next || len(legal) == 1 {
			return false
		}
		if called(p, p.Seat.Partner()) && slices.ContainsFunc(legal, leaving(p, 0)) {
			return false
		}
		require.NotContains(t, sensible, Pass)
		return true
	}), 3)
}

func TestNobodyGoesOutOrKeepsOneCardAheadOfAPartnersCall(t *testing.T) {
	t.Parallel()
	assert.Greater(t, eachTurn(func(p *Position, legal, sensible []tichu.Combination) bool {
		if !called(p, p.Seat.Partner()) || called(p, p.Seat) || opponentCalled(p) || len(legal) == 1 {
			return false
		}
		require.False(t, slices.ContainsFunc(sensible, leaving(p, 0)))
		if p.Top().Kind() == tichu.NoKind && p.Hand.Len() > 2 {
			require.False(t, slices.ContainsFunc(sensible, leaving(p, 1)))
		}
		return slices.ContainsFunc(legal, leaving(p, 1))
	}), 50)
}

func TestAPartnerWhoCalledGetsTheBestCard(t *testing.T) {
	t.Parallel()
	r, err := tichu.NewRound(tichu.House(), tichu.Shuffle(rand.NewPCG(1, 1)))
	require.NoError(t, err)
	require.NoError(t, r.Apply(tichu.Action{Verb: tichu.CallLarge, Seat: 2}))
	for name, c := range map[string]struct{ hand, want string }{
		"the Dragon before an ace":     {"2s 9h As dragon", "dragon"},
		"the Phoenix before an ace":    {"2s 9h As phoenix", "phoenix"},
		"either of the two":            {"2s As phoenix dragon", "phoenix dragon"},
		"a king, though it is paired":  {"dog 2s Jh Ks Kd", "Ks Kd"},
		"the best card outside a bomb": {"2s Jh Ks Kd Kh Kc", "Jh"},
	} {
		got := Giftable(&Position{Table: &r.Table, Hand: cards(t, c.hand)}, true)
		assert.Equal(t, strings.Fields(c.want), strings.Fields(got.String()), name)
	}
}

func TestACallerWhoPassedOnOneCardIsNotFearedForAHigherOne(t *testing.T) {
	t.Parallel()
	assert.Greater(t, eachTurn(func(p *Position, _, _ []tichu.Combination) bool {
		caller, found := OneCardCaller(p)
		if !found || p.possibleWith(caller).Len() == 1 || !p.Passed(caller) || p.Top().Kind() != tichu.Single || p.Top().Cards().Has(tichu.Dragon) {
			return false
		}
		require.Zero(t, p.fearedWith(caller)&tichu.CardSet(plan.Above(p.Top().Rank())))
		return true
	}), 20)
}
