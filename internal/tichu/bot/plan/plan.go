// Package plan splits a hand into the plays that get rid of it most cheaply. It
// knows nothing of the table or of the other hands.
package plan

import (
	"slices"

	"tichu-bowl/tichu"
)

// Part is one play of a plan.
type Part uint16

func newPart(kind tichu.Kind, rank tichu.Rank, cards int) Part {
	return Part(cards)<<8 | Part(kind)<<4 | Part(rank)
}

// Kind returns the part's shape. Every bomb is a FourOfAKind.
func (p Part) Kind() tichu.Kind { return tichu.Kind(p >> 4 & 15) }

// Rank returns the rank that decides what the part beats.
func (p Part) Rank() tichu.Rank { return tichu.Rank(p & 15) }

// Len returns the number of cards.
func (p Part) Len() int { return int(p >> 8) }

// Plan is a hand split into parts. The Dog, the Dragon and a Phoenix that fills
// no straight stand outside them.
type Plan struct {
	// Bombs is the cards that are kept for bombs.
	Bombs tichu.CardSet
	// SparePhoenix is set if the hand has the Phoenix and no part uses it.
	SparePhoenix bool

	size, cost, plays uint8
	parts             [12]Part
}

// Parts lists the bombs, runs, sets and singles, each kind from the lowest.
func (p *Plan) Parts() []Part { return p.parts[:p.size] }

// Cost is roughly how hard the hand is to be rid of.
func (p *Plan) Cost() int { return int(p.cost) }

// Plays is how many turns the hand needs.
func (p *Plan) Plays() int { return int(p.plays) }

func (p *Plan) add(part Part) {
	if int(p.size) < len(p.parts) {
		p.parts[p.size] = part
		p.size++
	}
}

// What each part adds to the cost of a plan: roughly, how hard it is to be rid of.
const (
	runCost     = 4
	phoenixCost = 7
)

// Of splits a hand.
func Of(hand tichu.CardSet) Plan {
	var p Plan
	if holdsBomb(hand) {
		hand = p.addBombs(hand)
	}
	best := splitStraights(TallyOf(hand), hand.Has(tichu.Phoenix), 1)
	for _, straight := range best.straights {
		if straight != 0 {
			p.add(straight)
		}
	}
	p.cost, p.SparePhoenix = uint8(best.cost), best.wild
	p.addSets(best.rest)
	p.plays = p.size + uint8((hand & (1<<tichu.Dog | 1<<tichu.Dragon)).Len())
	if p.SparePhoenix {
		p.plays++
	}
	return p
}

// holdsBomb is far quicker than listing the bombs, and most hands have none.
func holdsBomb(hand tichu.CardSet) bool {
	suited := Tally(hand) & Above(1) &^ Above(tichu.Ace)
	return TallyOf(hand)&(4*EveryRank) != 0 || suited&(suited>>4)&(suited>>8)&(suited>>12)&(suited>>16) != 0
}

// addBombs takes the longest bombs out of a hand, and returns what is left.
func (p *Plan) addBombs(hand tichu.CardSet) tichu.CardSet {
	var room [16]tichu.Combination
	for holdsBomb(hand) {
		bombs := tichu.AppendBombs(room[:0], hand, tichu.Combination{})
		bomb := slices.MaxFunc(bombs, func(a, b tichu.Combination) int { return a.Len() - b.Len() })
		p.add(newPart(tichu.FourOfAKind, bomb.Rank(), bomb.Len()))
		p.Bombs |= bomb.Cards()
		hand &^= bomb.Cards()
	}
	return hand
}

// split is the straights taken from a hand, and what that leaves.
type split struct {
	rest      Tally
	cost      int
	straights [2]Part
	wild      bool
}

// splitStraights tries every straight that starts at or above a rank.
func splitStraights(cards Tally, wild bool, from tichu.Rank) split {
	best, held := split{rest: cards, cost: setsCost(cards), wild: wild}, cards.Some()
	for starts := straightStarts(held, wild) &^ (^Above(from - 1)); starts != 0; starts &= starts - 1 {
		low, rest, stillWild, cost := starts.Lowest(), cards, wild, runCost
		for top := low; top <= tichu.Ace; top++ {
			if rank := Tally(1) << (4 * top); held&rank != 0 {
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
				straight := newPart(tichu.Straight, top, int(top-low)+1)
				best = split{s.rest, s.cost + cost, [2]Part{straight, s.straights[0]}, s.wild}
			}
		}
	}
	return best
}

// straightStarts marks each rank from which five are held, or four and the Phoenix.
func straightStarts(held Tally, wild bool) Tally {
	a, b, c, d, e := held, held>>4, held>>8, held>>12, held>>16
	if !wild {
		return a & b & c & d & e
	}
	const ten Tally = 1 << 40
	return a&b&c&(d|e) | a&d&e&(b|c) | b&c&d&e&ten
}

// sets is cards grouped without straights. Each field is a set of ranks.
type sets struct{ singles, pairs, triples, fullHouses, stairs, inStairs Tally }

func (s *sets) group(cards Tally) {
	s.singles, s.triples = cards.Some()&^cards.TwoOrMore(), cards.ThreeOrMore()
	s.pairs = cards.TwoOrMore() &^ s.triples
	// Kings and aces are worth more on their own.
	low := s.pairs &^ Above(tichu.Queen)
	joined := low & (low<<4 | low>>4)
	s.inStairs, s.stairs, s.pairs = joined, joined&^(joined>>4), s.pairs&^joined
	for low &^= joined; low != 0 && s.triples != 0; low &= low - 1 {
		s.pairs &^= low & -low
		s.fullHouses |= s.triples & -s.triples
		s.triples &= s.triples - 1
	}
}

func setsCost(cards Tally) int {
	var s sets
	s.group(cards)
	low, court, notAce := ^Above(9), ^Above(tichu.Queen), ^Above(tichu.King)
	threes := s.triples | s.fullHouses
	return 3*(s.singles&low).Count() + 3*(s.singles&court).Count() + 4*(s.singles&notAce).Count() +
		3*(s.pairs&low).Count() + 3*(s.pairs&court).Count() + 2*(s.pairs&notAce).Count() +
		2*(threes&low).Count() + 3*(threes&court).Count() + runCost*s.stairs.Count()
}

func (p *Plan) addSets(cards Tally) {
	var s sets
	s.group(cards)
	lows := s.inStairs &^ (s.inStairs << 4)
	for tops := s.stairs; tops != 0; tops, lows = tops&(tops-1), lows&(lows-1) {
		p.add(newPart(tichu.Stairs, tops.Lowest(), 2*int(tops.Lowest()-lows.Lowest()+1)))
	}
	p.addEach(tichu.FullHouse, 5, s.fullHouses)
	p.addEach(tichu.Triple, 3, s.triples)
	p.addEach(tichu.Pair, 2, s.pairs)
	p.addEach(tichu.Single, 1, s.singles)
}

func (p *Plan) addEach(kind tichu.Kind, cards int, ranks Tally) {
	for ; ranks != 0; ranks &= ranks - 1 {
		p.add(newPart(kind, ranks.Lowest(), cards))
	}
}
