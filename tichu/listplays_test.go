package tichu

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// slowRead names cards by sorting their ranks, as a person would. It shares no
// code with Combine.
func slowRead(cards []Card, phoenix Rank) (Kind, Rank) {
	var ranks []Rank
	suits := map[Suit]bool{}
	for _, card := range cards {
		if card == Dog || card == Dragon {
			return NoKind, 0
		}
		if card == Phoenix {
			ranks = append(ranks, phoenix)
		} else {
			ranks = append(ranks, card.Rank())
		}
		suits[card.Suit()] = true
	}
	slices.Sort(ranks)
	n, plain := len(ranks), !slices.ContainsFunc(cards, Card.Special)
	climbs := func(width int) bool {
		for i, rank := range ranks {
			if rank != ranks[0]+Rank(i/width) {
				return false
			}
		}
		return n%width == 0
	}
	switch top := ranks[n-1]; {
	case n >= 5 && climbs(1) && plain && len(suits) == 1:
		return StraightFlush, top
	case n >= 5 && climbs(1):
		return Straight, top
	case n == 4 && climbs(4) && plain:
		return FourOfAKind, top
	case n == 2 && climbs(2):
		return Pair, top
	case n == 3 && climbs(3):
		return Triple, top
	case climbs(2):
		return Stairs, top
	case n == 5 && ranks[0] == ranks[1] && ranks[3] == top && ranks[0] != top && (ranks[2] == ranks[0] || ranks[2] == top):
		return FullHouse, ranks[2]
	}
	return NoKind, 0
}

// slowLeads tries every subset of hand with every reading of the Phoenix.
func slowLeads(t *testing.T, hand CardSet) []Combination {
	var leads []Combination
	for subset := hand; subset != 0; subset = (subset - 1) & hand {
		readings := []Rank{NoRank}
		if subset.Has(Phoenix) && subset.Len() > 1 {
			readings = []Rank{2, 3, 4, 5, 6, 7, 8, 9, 10, Jack, Queen, King, Ace}
		}
		cards := slices.Collect(subset.All())
		for _, phoenix := range readings {
			c, err := Combine(subset, phoenix)
			if len(cards) > 1 {
				if kind, rank := slowRead(cards, phoenix); kind != c.Kind() || rank != c.Rank() {
					t.Fatalf("%v with the Phoenix as %v: read as %v of %v, want %v of %v", subset, phoenix, c.Kind(), c.Rank(), kind, rank)
				}
			}
			if err == nil {
				leads = append(leads, c)
			}
		}
	}
	return leads
}

// suitless describes plays without their suits, bombs apart.
func suitless(plays []Combination) []string {
	names := make([]string, len(plays))
	for i, play := range plays {
		names[i] = fmt.Sprint(play.kind, play.height, play.phoenix)
		for card := range play.cards.All() {
			names[i] += " " + card.Rank().String()
		}
		if play.IsBomb() {
			names[i] += play.String()
		}
	}
	slices.Sort(names)
	return names
}

func TestTheFastGeneratorAgreesWithTryingEverySubset(t *testing.T) {
	random := rand.New(rand.NewPCG(7, 7))
	specials := Deck &^ naturals
	// Narrow decks make bombs, long runs and stairs common.
	decks := []CardSet{Deck, specials | span(2, 7), specials | span(10, Ace), specials | naturals&(rankBits*3), specials | naturals&rankBits}
	var tops []Combination
	for i := range 150 {
		cards := slices.Collect(decks[i%len(decks)].All())
		random.Shuffle(len(cards), func(a, b int) { cards[a], cards[b] = cards[b], cards[a] })
		hand := SetOf(cards[:HandSize-i%4]...)
		slow, fast := slowLeads(t, hand), AppendLeads(nil, hand)
		require.Equal(t, slices.Compact(suitless(slow)), suitless(fast), "leads of %v", hand)
		require.Subset(t, slow, fast)
		tops = append(tops, fast[1:]...)
		for range 40 {
			top := tops[random.IntN(len(tops))]
			if top.cards&hand&specials != 0 {
				continue
			}
			var answers []Combination
			for _, lead := range slow {
				if c, reason := lead.onto(top); reason == "" {
					answers = append(answers, c)
				}
			}
			require.Equal(t, slices.Compact(suitless(answers)), suitless(appendAnswers(nil, hand, top)), "%v on %v", hand, top)
		}
	}
}

func TestListedPlaysKeepAStraightFlushWhenTheyCan(t *testing.T) {
	cards, _, err := ParseCards("3s 4s 5s 6s 7s 5h 5c")
	require.NoError(t, err)
	var fives []string
	for _, play := range AppendLeads(nil, SetOf(cards...)) {
		if play.Rank() == 5 {
			fives = append(fives, play.String())
		}
	}
	assert.Equal(t, []string{"5h", "5h 5c", "5s 5h 5c"}, fives)
}
