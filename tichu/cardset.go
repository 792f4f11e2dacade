package tichu

import (
	"iter"
	"math/bits"
	"strings"
)

// CardSet is a set of cards. Bit c is set when card c is in it, so & and | are
// intersection and union.
type CardSet uint64

const (
	// Deck holds all 56 cards.
	Deck = naturals | 1<<Dog | 1<<MahJong | 1<<Phoenix | 1<<Dragon

	naturals CardSet = 0x0FFF_FFFF_FFFF_FF00
	// rankBits has the first bit of each rank from the 1 to the Ace.
	rankBits CardSet = 0x0111_1111_1111_1110
)

// SetOf returns the set of the given cards.
func SetOf(cards ...Card) CardSet {
	var set CardSet
	for _, card := range cards {
		set |= 1 << card
	}
	return set
}

// Has reports whether card is in the set.
func (s CardSet) Has(card Card) bool { return s>>card&1 != 0 }

// Len returns the number of cards.
func (s CardSet) Len() int { return bits.OnesCount64(uint64(s)) }

// Lowest returns the first card, in hand order, of a set that is not empty.
func (s CardSet) Lowest() Card { return Card(bits.TrailingZeros64(uint64(s))) }

// Highest returns the last card, in hand order, of a set that is not empty.
func (s CardSet) Highest() Card { return Card(bits.Len64(uint64(s)) - 1) }

// OfRank returns the set's cards of a rank from 1 to Ace.
func (s CardSet) OfRank(rank Rank) CardSet { return s & (0xF << (4 * rank & 63)) }

// All yields the cards in hand order.
func (s CardSet) All() iter.Seq[Card] {
	return func(yield func(Card) bool) {
		for rest := s; rest != 0; rest &= rest - 1 {
			if !yield(rest.Lowest()) {
				return
			}
		}
	}
}

// Points returns what the cards count at the end of a round.
func (s CardSet) Points() int {
	points := 5*s.OfRank(5).Len() + 10*(s.OfRank(10)|s.OfRank(King)).Len()
	if s.Has(Dragon) {
		points += 25
	}
	if s.Has(Phoenix) {
		points -= 25
	}
	return points
}

// String lists the cards in hand order, in the notation that ParseCards reads.
func (s CardSet) String() string {
	names := make([]string, 0, s.Len())
	for card := range s.All() {
		names = append(names, card.String())
	}
	return strings.Join(names, " ")
}

// ranks marks each rank that s holds by that rank's first bit.
func (s CardSet) ranks() CardSet { return (s | s>>1 | s>>2 | s>>3) & rankBits }

// lowestRank is the rank of the first bit of a set without the Dragon.
func (s CardSet) lowestRank() Rank { return Rank(s.Lowest() >> 2) }

// oneSuit reports whether the cards are all natural and share a suit.
func (s CardSet) oneSuit() bool { return s&(rankBits<<s.Lowest().Suit())&naturals == s }

// span holds every card from one rank up to another.
func span(low, high Rank) CardSet { return 1<<((4*high+4)&63) - 1<<(4*low&63) }
