package tichu_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tichu-bowl/tichu"
)

func TestEveryCardReadsBackAsItIsWritten(t *testing.T) {
	for card := range tichu.Deck.All() {
		assert.Equal(t, card, must(tichu.ParseCard(card.String())))
	}
}

func TestCardSpellings(t *testing.T) {
	for want, spellings := range map[tichu.Card]string{
		tichu.NewCard(10, tichu.Hearts):            "10h 10H Th th 10♥ T♡",
		tichu.NewCard(tichu.King, tichu.Spades):    "Ks kS K♠ k♤",
		tichu.NewCard(tichu.Queen, tichu.Diamonds): "Qd q♦ Q♢ Q♦\uFE0F",
		tichu.NewCard(2, tichu.Clubs):              "2c 2♣ 2♧",
		tichu.Dog:                                  "dog DOG 개",
		tichu.MahJong:                              "1 bird MahJong 새",
		tichu.Phoenix:                              "phoenix Phoenix phx 봉",
		tichu.Dragon:                               "dragon DRAGON drg 용",
	} {
		for spelling := range strings.FieldsSeq(spellings) {
			t.Run(spelling, func(t *testing.T) { assert.Equal(t, want, must(tichu.ParseCard(" "+spelling+" "))) })
		}
	}
}

func TestReadingCards(t *testing.T) {
	for _, c := range []struct{ name, text, want string }{
		{"spaces separate cards", "  5s   5D ", "5s 5d"},
		{"so do commas", "5s,5d , 5h,", "5s 5d 5h"},
		{"the Phoenix's rank may be stated", "9s PHOENIX=9", "9s phoenix=9"},
		{"in Korean too", "봉=t 10s", "10s phoenix=10"},
		{"with spaces round the sign", "phoenix = k Ks", "Ks phoenix=K"},
	} {
		t.Run(c.name, func(t *testing.T) {
			cards, phoenix, err := tichu.ParseCards(c.text)
			require.NoError(t, err)
			assert.Equal(t, c.want, tichu.FormatCards(tichu.SetOf(cards...), phoenix))
		})
	}
}

func TestCardsAreReadInTheOrderTyped(t *testing.T) {
	cards, _, err := tichu.ParseCards("dragon dog 1")
	require.NoError(t, err)
	assert.Equal(t, []tichu.Card{tichu.Dragon, tichu.Dog, tichu.MahJong}, cards)
}

func TestWhatIsNotCards(t *testing.T) {
	for _, c := range []struct {
		name, text string
		want       tichu.Refusal
	}{
		{"an empty line", "", tichu.Refusal{Reason: tichu.NoCards}},
		{"commas alone", " , ,", tichu.Refusal{Reason: tichu.NoCards}},
		{"a rank without a suit", "5s 7", tichu.Refusal{Reason: tichu.NotACard, Text: "7"}},
		{"a suit without a rank", "♠", tichu.Refusal{Reason: tichu.NotACard, Text: "♠"}},
		{"an unknown suit", "5X", tichu.Refusal{Reason: tichu.NotACard, Text: "5X"}},
		{"the 1 has no suit", "1s", tichu.Refusal{Reason: tichu.NotACard, Text: "1s"}},
		{"the jack is not 11", "11s", tichu.Refusal{Reason: tichu.NotACard, Text: "11s"}},
		{"only the Phoenix takes a rank", "dragon=9", tichu.Refusal{Reason: tichu.NotACard, Text: "dragon=9"}},
		{"the Phoenix cannot be called a 1", "phoenix=1", tichu.Refusal{Reason: tichu.NotARank, Text: "1"}},
		{"a sign with no rank after it", "phoenix=", tichu.Refusal{Reason: tichu.NotARank}},
		{"a card twice, however it is spelt", "10h T♥", tichu.Refusal{Reason: tichu.CardTwice, Cards: set("10h")}},
	} {
		t.Run(c.name, func(t *testing.T) {
			_, _, err := tichu.ParseCards(c.text)
			assert.Equal(t, c.want, err)
		})
	}
}

func TestRanksRunFromTwoToAce(t *testing.T) {
	for i, text := range strings.Fields("2 3 4 5 6 7 8 9 10 j Q k A") {
		assert.Equal(t, tichu.Rank(i+2), must(tichu.ParseRank(" "+text+" ")))
	}
	for _, text := range []string{"", "0", "1", "11", "x", "Ks", "dragon"} {
		_, err := tichu.ParseRank(text)
		assert.Equal(t, tichu.Refusal{Reason: tichu.NotARank, Text: text}, err)
	}
}

func FuzzParseCards(f *testing.F) {
	for _, seed := range []string{"", "10h, Ks q♦", "개 새 용 봉=9", "phoenix = T 1", "5s 5s", "=", "\xff♠"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		cards, phoenix, err := tichu.ParseCards(text)
		if err != nil {
			require.Contains(t, []tichu.Reason{tichu.NoCards, tichu.NotACard, tichu.NotARank, tichu.CardTwice}, reasonOf(t, err))
			return
		}
		again, phoenixAgain, err := tichu.ParseCards(tichu.FormatCards(tichu.SetOf(cards...), phoenix))
		require.NoError(t, err)
		assert.ElementsMatch(t, cards, again)
		assert.Equal(t, phoenix, phoenixAgain)
	})
}
