package plan

import (
	"math/bits"

	"tichu-bowl/tichu"
)

// Tally holds how many cards there are of each rank, in four bits a rank, laid
// out as in a tichu.CardSet. With at most one of each it is a set of ranks.
type Tally uint64

// EveryRank has one of each rank from the 1 to the ace.
const EveryRank Tally = 0x0111_1111_1111_1110

// TallyOf counts cards, leaving out the Dog, the Phoenix and the Dragon.
func TallyOf(cards tichu.CardSet) Tally {
	t := Tally(cards)
	return t&EveryRank + t>>1&EveryRank + t>>2&EveryRank + t>>3&EveryRank
}

// Of returns how many cards there are of a rank.
func (t Tally) Of(rank tichu.Rank) int { return int(t >> (4 * rank) & 7) }

// Some returns the ranks of which there is a card.
func (t Tally) Some() Tally { return (t | t>>1 | t>>2) & EveryRank }

// TwoOrMore returns the ranks of which there is a pair.
func (t Tally) TwoOrMore() Tally { return (t>>1 | t>>2) & EveryRank }

// ThreeOrMore returns the ranks of which there is a triple.
func (t Tally) ThreeOrMore() Tally { return (t&(t>>1) | t>>2) & EveryRank }

// Count returns the size of a set of ranks.
func (t Tally) Count() int { return bits.OnesCount64(uint64(t)) }

// Lowest returns the first of a set of ranks.
func (t Tally) Lowest() tichu.Rank { return tichu.Rank(bits.TrailingZeros64(uint64(t)) / 4) }

// Highest returns the last of a set of ranks that is not empty.
func (t Tally) Highest() tichu.Rank { return tichu.Rank((bits.Len64(uint64(t)) - 1) / 4) }

// RunTops returns, of a set of ranks, those that end a run of some length.
func (t Tally) RunTops(length int) Tally {
	for range length - 1 {
		t &= t << 4
	}
	return t
}

// Above returns the bits of every rank over one.
func Above(rank tichu.Rank) Tally { return ^Tally(0) << (4*rank + 4) }

// SameRanks reports whether two sets of cards differ only in suits.
func SameRanks(a, b tichu.CardSet) bool {
	const untallied tichu.CardSet = 1<<tichu.Dog | 1<<tichu.Phoenix | 1<<tichu.Dragon
	return TallyOf(a) == TallyOf(b) && a&untallied == b&untallied
}
