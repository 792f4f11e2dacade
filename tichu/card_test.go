package tichu_test

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"

	"tichu-bowl/tichu"
)

func TestTheDeckIsFourSuitsAndFourSpecialCards(t *testing.T) {
	assert.Equal(t, 56, tichu.Deck.Len())
	assert.Equal(t, set("2s-As 2d-Ad 2h-Ah 2c-Ac dog 1 phoenix dragon"), tichu.Deck)
	var specials []tichu.Card
	for card := range tichu.Deck.All() {
		if card.Special() {
			specials = append(specials, card)
		}
	}
	assert.Equal(t, []tichu.Card{tichu.Dog, tichu.MahJong, tichu.Phoenix, tichu.Dragon}, specials)
}

func TestAHandIsShownSorted(t *testing.T) {
	for _, c := range []struct{ name, hand, want string }{
		{"by rank, with the special cards at the ends", "dragon As 2c phoenix Jd 10h 1 Ks Qc dog 9s", "dog 1 2c 9s 10h Jd Qc Ks As phoenix dragon"},
		{"spades, diamonds, hearts, clubs within a rank", "7c 7h 7d 7s", "7s 7d 7h 7c"},
	} {
		t.Run(c.name, func(t *testing.T) { assert.Equal(t, c.want, set(c.hand).String()) })
	}
}

func TestWhatCardsCount(t *testing.T) {
	for _, c := range []struct {
		name  string
		cards tichu.CardSet
		want  int
	}{
		{"a five counts 5", set("5h"), 5},
		{"a ten counts 10", set("10c"), 10},
		{"a king counts 10", set("Kd"), 10},
		{"the Dragon counts 25", set("dragon"), 25},
		{"the Phoenix costs 25", set("phoenix"), -25},
		{"nothing else counts", set("dog 1 2s-4s 6d-9d Jh Qh Ac"), 0},
		{"the deck counts 100", tichu.Deck, 100},
	} {
		t.Run(c.name, func(t *testing.T) { assert.Equal(t, c.want, c.cards.Points()) })
	}
}

func TestAShuffleDealsEveryCardAndFollowsItsSeed(t *testing.T) {
	deal := tichu.Shuffle(rand.NewPCG(1, 2))
	var all tichu.CardSet
	for _, hand := range deal {
		all |= tichu.SetOf(hand[:]...)
	}
	assert.Equal(t, tichu.Deck, all)
	assert.Equal(t, deal, tichu.Shuffle(rand.NewPCG(1, 2)))
	assert.NotEqual(t, deal, tichu.Shuffle(rand.NewPCG(1, 3)))
}
