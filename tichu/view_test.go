package tichu_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tichu-bowl/tichu"
)

func TestNobodySeesAGiftUntilAllHaveGiven(t *testing.T) {
	under(t, bothRules, func(t *testing.T, rules tichu.Rules) {
		r := dealt(t, rules, noLarge+"N give 2d 3h 4c; E give 2h 3c 4s; S give 2c 3s 4d")
		assert.Zero(t, r.View(north).Received)
		assert.Zero(t, r.View(north).Hand&set("4s 3s"))
		follow(t, r, "W give 2s 3d 4h")
		assert.Equal(t, actionOf(north, "give 2d 3h 4c").Gifts, r.View(north).Gave)
		assert.Equal(t, actionOf(north, "give 4s 3s 2s").Gifts, r.View(north).Received)
	})
}

func TestAViewDoesNotDependOnHiddenCards(t *testing.T) {
	under(t, bothRules, func(t *testing.T, rules tichu.Rules) {
		// N's last six cards are still face down, so they are hidden from N too.
		deal := standardDeal()
		deal[east], deal[west] = deal[west], deal[east]
		deal[north][13], deal[south][0] = deal[south][0], deal[north][13]
		other := must(tichu.NewRound(rules, deal))
		assert.Equal(t, dealt(t, rules, "").View(north), other.View(north))

		one, another := firstLead(t, rules, "1 2s-As | dragon"), firstLead(t, rules, "1 2s-As || dragon")
		assert.Equal(t, one.View(north), another.View(north))
	})
}

func TestEveryoneSeesTheTable(t *testing.T) {
	under(t, bothRules, func(t *testing.T, rules tichu.Rules) {
		view := dealt(t, rules, ready+"E small; N 5s; E 9d; S pass").View(west)
		assert.Equal(t, rules, view.Rules())
		assert.Equal(t, "9d", view.Top().String())
		assert.Equal(t, east, view.TopSeat())
		assert.Equal(t, set("5s 9d"), view.Trick())
		assert.Equal(t, set("5s"), view.PlayedBy(north))
		assert.Equal(t, 13, view.Left(east))
		assert.Equal(t, tichu.Small, view.Call(east))
		assert.True(t, view.Passed(south))
		assert.False(t, view.Passed(north))
	})
}

func TestAnUnmetWishShowsWhatAPlayerLacks(t *testing.T) {
	under(t, bothRules, func(t *testing.T, rules tichu.Rules) {
		r := position(t, rules, "1 Ks | 4d | 3h 9h | 8c")
		follow(t, r, wishEight+"E pass; S 9h; W pass")
		eights := tichu.Deck.OfRank(8)
		assert.Equal(t, eights, r.Lacks(east), "passed on the 1")
		assert.Equal(t, eights, r.Lacks(south), "played another card on the 1")
		assert.Zero(t, r.Lacks(west), "an eight would not have beaten the nine")
	})
}

func TestJudgingABombOutOfTurn(t *testing.T) {
	under(t, bombsAnyTime, func(t *testing.T, rules tichu.Rules) {
		view := dealt(t, rules, ready+"N 5s-9s").View(west)
		for _, c := range []struct {
			name, cards string
			want        tichu.Reason
		}{
			{"no cards", "", tichu.NoCards},
			{"cards that are not held", "10d-Ad", tichu.NotHeld},
			{"a single is not a bomb", "dragon", tichu.NotABomb},
			{"nor are cards that make nothing", "2c 3c 9c", tichu.NotABomb},
			{"a stronger bomb is on the table", "2c-6c", tichu.WeakerBomb},
		} {
			t.Run(c.name, func(t *testing.T) {
				_, err := view.Judge(stated(c.cards))
				assert.Equal(t, c.want, reasonOf(t, err))
			})
		}
	})
}

func TestJudgingSaysWhatThePhoenixWouldCountAs(t *testing.T) {
	view := dealt(t, tichu.House(), ready+"N Ks; E pass").View(south)
	c, err := view.Judge(stated("phoenix"))
	require.NoError(t, err)
	assert.Equal(t, tichu.King, c.Rank())
}

func TestImaginingOtherHands(t *testing.T) {
	r := position(t, tichu.House(), "3s 9s | 4d | 5h | 6c")
	imagined := must(r.Imagine(handsOf("3s 9s | 6c | 4d | 5h")))
	assert.Equal(t, r.Table, imagined.Table)
	assert.Equal(t, set("6c"), imagined.Hand(east))

	for name, hands := range map[string]string{
		"the wrong numbers of cards": "3s | 9s 4d | 5h | 6c",
		"a card in two hands":        "3s 9s | 4d | 4d | 6c",
		"a card that was played":     "3s 9s | Ad | 5h | 6c",
	} {
		t.Run("not with "+name, func(t *testing.T) {
			_, err := r.Imagine(handsOf(hands))
			assert.Equal(t, tichu.BadDeal, reasonOf(t, err))
		})
	}
	t.Run("not before the exchange", func(t *testing.T) {
		_, err := dealt(t, tichu.House(), noLarge).Imagine(handsOf(dealtHands))
		assert.Equal(t, tichu.WrongPhase, reasonOf(t, err))
	})
}
