package evening

import (
	"math/bits"
	"math/rand/v2"
	"slices"
)

// partial is a run of games in which some units still lack a mate.
type partial struct {
	games []pairing
	// single has, for each game, those who play in it and have no mate yet.
	single []uint32
	// unused has each unit's fresh pairs that no game has yet, and gameOf the game of the others.
	unused  [MostPeople]uint32
	gameOf  [MostPeople][MostPeople]int
	lacking int
}

func (p *partial) join(game, a, b int) {
	p.games[game][a], p.games[game][b], p.gameOf[a][b], p.gameOf[b][a] = b, a, game, game
	p.flip(game, a, b)
	p.lacking -= 2
}

func (p *partial) part(game, a int) {
	if b := p.games[game][a]; b != nobody {
		p.games[game][a], p.games[game][b] = nobody, nobody
		p.flip(game, a, b)
		p.lacking += 2
	}
}

func (p *partial) flip(game, a, b int) {
	p.single[game] ^= 1<<a | 1<<b
	p.unused[a] ^= 1 << b
	p.unused[b] ^= 1 << a
}

// climb pairs those who play in each game with no pair made twice, or returns nil after so
// many steps. It is hill-climbing for a one-factorisation: each step gives a single unit
// a mate, and parts the one pair that stands in the way.
func (h *history) climb(playing []uint32, fresh [MostPeople]uint32, steps int, random *rand.Rand) []pairing {
	const shakeEvery = 200
	p := partial{single: slices.Clone(playing), unused: fresh}
	for _, units := range playing {
		p.games, p.lacking = append(p.games, unpaired(h.units)), p.lacking+bits.OnesCount32(units)
	}
	for game := 0; p.lacking > 0; steps-- {
		if steps == 0 {
			return nil
		}
		for game = random.IntN(len(playing)); p.single[game] == 0; {
			game = (game + 1) % len(playing)
		}
		a := pick(p.single[game], random)
		mates := fresh[a] & playing[game]
		if game == 0 && h.units > 2 {
			mates &^= h.last[a]
		}
		switch {
		case steps%shakeEvery == 0: // Now and then it parts two pairs, to leave a dead end.
		case mates&p.unused[a]&p.single[game] != 0:
			mates &= p.unused[a] & p.single[game]
		default:
			mates &= p.unused[a] | p.single[game]
		}
		if mates == 0 {
			continue
		}
		b := pick(mates, random)
		if p.unused[a]>>b&1 == 0 {
			p.part(p.gameOf[a][b], a)
		}
		p.part(game, b)
		p.join(game, a, b)
	}
	return p.games
}

// pick returns any member of a set that is not empty.
func pick(set uint32, random *rand.Rand) int {
	for range random.IntN(bits.OnesCount32(set)) {
		set &= set - 1
	}
	return bits.TrailingZeros32(set)
}
