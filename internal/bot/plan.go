package bot

import (
	"math/bits"
	"slices"

	"tichu-bowl/tichu"
)

// tally holds how many cards there are of each rank, in four bits a rank, laid
// out as in a tichu.CardSet. With at most one of each it is a set of ranks.
type tally uint64

const everyRank tally = 0x0111_1111_1111_1110

func tallyOf(cards tichu.CardSet) tally {
	t := tally(cards)
	return t&everyRank + t>>1&everyRank + t>>2&everyRank + t>>3&everyRank
}

func (t tally) some() tally        { return (t | t>>1 | t>>2) & everyRank }
func (t tally) twoOrMore() tally   { return (t>>1 | t>>2) & everyRank }
func (t tally) threeOrMore() tally { return (t&(t>>1) | t>>2) & everyRank }
func (t tally) count() int         { return bits.OnesCount64(uint64(t)) }
func (t tally) lowest() tichu.Rank { return tichu.Rank(bits.TrailingZeros64(uint64(t)) / 4) }

// above returns the bits of every rank over one.
func above(rank tichu.Rank) tally { return ^tally(0) << (4*rank + 4) }

// part is one play of a plan: its kind and, in the low four bits, its rank.
type part uint8

func (p part) kind() tichu.Kind { return tichu.Kind(p >> 4) }
func (p part) rank() tichu.Rank { return tichu.Rank(p & 15) }

// plan is a hand split into the plays that get rid of it most cheaply. The Dog,
// the Dragon and a Phoenix that fills no straight stand outside its parts.
type plan struct {
	parts        [12]part
	size         uint8
	cost         uint8
	sparePhoenix bool
}

func (p *plan) add(kind tichu.Kind, rank tichu.Rank) {
	if int(p.size) < len(p.parts) {
		p.parts[p.size] = part(kind)<<4 | part(rank)
		p.size++
	}
}

// plays is how many turns the hand of the plan needs.
func (p *plan) plays(hand tichu.CardSet) int {
	plays := int(p.size) + (hand & (1<<tichu.Dog | 1<<tichu.Dragon)).Len()
	if p.sparePhoenix {
		plays++
	}
	return plays
}

// What each part adds to the cost of a plan: roughly, how hard it is to be rid of.
const (
	runCost     = 4
	phoenixCost = 7
)

func newPlan(hand tichu.CardSet) plan {
	var p plan
	if holdsBomb(hand) {
		hand = p.addBombs(hand)
	}
	best := splitStraights(tallyOf(hand), hand.Has(tichu.Phoenix), 1)
	for _, top := range best.tops {
		if top != tichu.NoRank {
			p.add(tichu.Straight, top)
		}
	}
	p.cost, p.sparePhoenix = uint8(best.cost), best.wild
	p.addSets(best.rest)
	return p
}

// holdsBomb is far quicker than listing the bombs, and most hands have none.
func holdsBomb(hand tichu.CardSet) bool {
	suited := tally(hand) & above(1) &^ above(tichu.Ace)
	return tallyOf(hand)&(4*everyRank) != 0 || suited&(suited>>4)&(suited>>8)&(suited>>12)&(suited>>16) != 0
}

// addBombs takes the longest bombs out of a hand, and returns what is left.
func (p *plan) addBombs(hand tichu.CardSet) tichu.CardSet {
	var room [16]tichu.Combination
	for holdsBomb(hand) {
		bomb := slices.MaxFunc(tichu.AppendBombs(room[:0], hand, pass), func(a, b tichu.Combination) int { return a.Len() - b.Len() })
		p.add(tichu.FourOfAKind, bomb.Rank())
		hand &^= bomb.Cards()
	}
	return hand
}

// split is the straights taken from a hand, and what that leaves.
type split struct {
	rest tally
	cost int
	tops [2]tichu.Rank
	wild bool
}

// splitStraights tries every straight that starts at or above a rank.
func splitStraights(cards tally, wild bool, from tichu.Rank) split {
	best, held := split{rest: cards, cost: setsCost(cards), wild: wild}, cards.some()
	for starts := straightStarts(held, wild) &^ (^above(from - 1)); starts != 0; starts &= starts - 1 {
		low, rest, stillWild, cost := starts.lowest(), cards, wild, runCost
		for top := low; top <= tichu.Ace; top++ {
			if rank := tally(1) << (4 * top); held&rank != 0 {
				rest -= rank
			} else if stillWild {
				stillWild, cost = false, cost+phoenixCost
			} else {
				break
			}
			if top < low+4 {
				continue
			}
			if s := splitStraights(rest, stillWild, low); s.cost+cost < best.cost {
				best = split{s.rest, s.cost + cost, [2]tichu.Rank{top, s.tops[0]}, s.wild}
			}
		}
	}
	return best
}

// straightStarts marks each rank from which five are held, or four and the Phoenix.
func straightStarts(held tally, wild bool) tally {
	a, b, c, d, e := held, held>>4, held>>8, held>>12, held>>16
	if !wild {
		return a & b & c & d & e
	}
	const ten tally = 1 << 40
	return a&b&c&(d|e) | a&d&e&(b|c) | b&c&d&e&ten
}

// sets is cards grouped without straights. Each field is a set of ranks.
type sets struct{ singles, pairs, triples, fullHouses, stairs tally }

func (s *sets) group(cards tally) {
	s.singles, s.triples = cards.some()&^cards.twoOrMore(), cards.threeOrMore()
	s.pairs = cards.twoOrMore() &^ s.triples
	// Kings and aces are worth more on their own.
	low := s.pairs &^ above(tichu.Queen)
	joined := low & (low<<4 | low>>4)
	s.stairs, s.pairs = joined&^(joined>>4), s.pairs&^joined
	for low &^= joined; low != 0 && s.triples != 0; low &= low - 1 {
		s.pairs &^= low & -low
		s.fullHouses |= s.triples & -s.triples
		s.triples &= s.triples - 1
	}
}

func setsCost(cards tally) int {
	var s sets
	s.group(cards)
	low, court, notAce := ^above(9), ^above(tichu.Queen), ^above(tichu.King)
	threes := s.triples | s.fullHouses
	return 3*(s.singles&low).count() + 3*(s.singles&court).count() + 4*(s.singles&notAce).count() +
		3*(s.pairs&low).count() + 3*(s.pairs&court).count() + 2*(s.pairs&notAce).count() +
		2*(threes&low).count() + 3*(threes&court).count() + runCost*s.stairs.count()
}

func (p *plan) addSets(cards tally) {
	var s sets
	s.group(cards)
	p.addEach(tichu.Stairs, s.stairs)
	p.addEach(tichu.FullHouse, s.fullHouses)
	p.addEach(tichu.Triple, s.triples)
	p.addEach(tichu.Pair, s.pairs)
	p.addEach(tichu.Single, s.singles)
}

func (p *plan) addEach(kind tichu.Kind, ranks tally) {
	for ; ranks != 0; ranks &= ranks - 1 {
		p.add(kind, ranks.lowest())
	}
}

// planCache remembers plans: play-outs meet the same hands again and again.
type planCache [1 << planCacheBits]struct {
	hand tichu.CardSet
	plan plan
}

const planCacheBits = 12

// of returns a plan that holds until the next call.
func (c *planCache) of(hand tichu.CardSet) *plan {
	slot := &c[uint64(hand)*0x9E3779B97F4A7C15>>(64-planCacheBits)]
	if slot.hand != hand {
		slot.hand, slot.plan = hand, newPlan(hand)
	}
	return &slot.plan
}
