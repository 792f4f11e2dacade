package tichu

import (
	"math/bits"
	"math/rand/v2"
)

const (
	// HandSize is the number of cards that each player is dealt.
	HandSize = 14
	// firstLook is how many of them are seen before Grand Tichu.
	firstLook = 8
)

// Deal is each seat's cards in the order dealt. The first eight are seen before
// Grand Tichu.
type Deal [Seats][HandSize]Card

// Shuffle deals the deck. The same source always gives the same deal.
func Shuffle(source rand.Source) Deal {
	var deal Deal
	var dealt uint64
	for card := range Deck.All() {
		swap, _ := bits.Mul64(source.Uint64(), dealt+1)
		deal[dealt/HandSize][dealt%HandSize] = deal[swap/HandSize][swap%HandSize]
		deal[swap/HandSize][swap%HandSize] = card
		dealt++
	}
	return deal
}
