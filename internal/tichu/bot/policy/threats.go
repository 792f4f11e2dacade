package policy

import (
	"math/bits"

	"tichu-bowl/internal/tichu/bot/plan"
	"tichu-bowl/tichu"
)

const (
	ranks        = 17 // from the Dog to the Dragon
	kinds        = int(tichu.StraightFlush) + 1
	beaterGrades = 10
	riskGrades   = 8
	// certain is a chance of 1, in fixed point.
	certain = 1 << 16
)

// threats is what counting the unseen cards tells one seat.
type threats struct {
	unseen tichu.CardSet
	counts plan.Tally
	// beaters grades how many unseen singles, pairs and triples are over each rank,
	// and risks how many of those the opponents can be expected to hold.
	beaters, risks [3][ranks]uint8
	// shareOver is the sevenths of the unseen cards, rounded up, that are over each rank.
	shareOver [ranks]uint8
	// left is the size of each opponent's hand, and share its part of the unseen cards.
	left, share [2]int
}

func (t *threats) count(p *Position) {
	const singleGrades = "0123445556666777778888888999999999999999999999999999999999"
	t.unseen = p.Unseen()
	t.counts = plan.TallyOf(t.unseen)
	t.left = [2]int{p.Left(p.Seat.Next()), p.Left(p.Seat.Previous())}
	all, a, b := max(t.unseen.Len(), 1), t.left[0], t.left[1]
	t.share = [2]int{certain * a / all, certain * b / all}
	// The chance that a given card, pair or triple lies in one opponent's hand.
	one := t.share[0] + t.share[1]
	two := certain * (a*(a-1) + b*(b-1)) / max(1, all*(all-1))
	three := certain * (a*(a-1)*(a-2) + b*(b-1)*(b-2)) / max(1, all*(all-1)*(all-2))
	wild, seventh := has(t.unseen, tichu.Phoenix), 7*certain/all
	singles, pairs, triples, pairRanks, tripleRanks := has(t.unseen, tichu.Dragon), 0, 0, 0, 0
	for rank := int(tichu.Ace); rank >= 0; rank-- {
		t.beaters[0][rank], t.risks[0][rank] = singleGrades[singles]-'0', riskGrade((singles+wild)*one)
		t.beaters[1][rank], t.risks[1][rank] = uint8(min(pairRanks, beaterGrades-1)), riskGrade(pairs*two)
		t.beaters[2][rank], t.risks[2][rank] = uint8(min(tripleRanks, beaterGrades-1)), riskGrade(triples*three)
		t.shareOver[rank] = uint8(min(7, ((singles+wild)*seventh+certain-1)/certain))
		n := t.counts.Of(tichu.Rank(rank))
		singles += n
		pairs += n*(n-1)/2 + n*wild
		triples += n*(n-1)*(n-2)/6 + n*(n-1)/2*wild
		pairRanks += flag(n >= 2)
		tripleRanks += flag(n >= 3)
	}
}

// riskGrade is 0 for none, 1 for under an eighth, and one more for each doubling.
func riskGrade(expected int) uint8 {
	if expected <= 0 {
		return 0
	}
	return uint8(min(riskGrades-1, 1+bits.Len(uint(expected/(certain/8)))))
}

// against grades what could beat a play without a bomb, and the risk that an
// opponent holds it.
func (t *threats) against(kind tichu.Kind, rank tichu.Rank, cards int) (beaters, risk int) {
	switch {
	case kind <= tichu.Triple:
		return int(t.beaters[kind-tichu.Single][rank]), int(t.risks[kind-tichu.Single][rank])
	case kind == tichu.FullHouse:
		return int(t.beaters[2][rank]), int(t.risks[2][rank]) * flag(max(t.left[0], t.left[1]) >= cards)
	case kind >= tichu.FourOfAKind:
		return min(beaterGrades-1, int(tichu.Ace-rank)), 0
	}
	held, length := t.counts.Some(), cards
	if kind == tichu.Stairs {
		held, length = t.counts.TwoOrMore(), cards/2
	}
	higher, expected := (held.RunTops(length) & plan.Above(rank)).Count(), 0
	for i, share := range t.share {
		// Roughly, the chance that this opponent has one rank's part of the run.
		each := min(certain, share*9/4)
		if kind == tichu.Stairs {
			each = min(certain, share/16*share/(certain/16)*3)
		}
		chance := certain * flag(t.left[i] >= cards)
		for range length {
			chance = chance / 4 * each / (certain / 4)
		}
		expected += higher * chance
	}
	return min(beaterGrades-1, higher), int(riskGrade(expected))
}

func flag(set bool) int {
	if set {
		return 1
	}
	return 0
}

func has(cards tichu.CardSet, card tichu.Card) int { return int(cards >> card & 1) }
