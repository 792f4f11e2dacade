package evening

import (
	"cmp"
	"math"
	"math/bits"
	"math/rand/v2"
	"slices"
)

const (
	nobody = -1
	// searchSteps is what the search may spend on one length of rota. It is counted, not
	// timed, so that a seed gives the same rota on any machine.
	searchSteps = 200_000
)

// pairing has the mate of each unit in one game, or nobody for one that sits out. A unit is
// a person to be given a partner, or a fixed team to be given opponents.
type pairing []int

// history is what the units that are here have done so far.
type history struct {
	units, perTable int
	paired          [MostPeople][MostPeople]int
	// last is whom each was paired with in the latest game.
	last [MostPeople]uint32
	turns
}

// turns says whose turn it is to sit out.
type turns struct {
	satOut, played [MostPeople]int
	justOut        [MostPeople]int
}

// note counts a game. Once a latecomer has sat out they are level with the others, and do
// not have to catch up.
func (t *turns) note(playing, out []int) {
	level := math.MaxInt
	t.justOut = [MostPeople]int{}
	for _, unit := range playing {
		t.played[unit]++
		level = min(level, t.satOut[unit])
	}
	for _, unit := range out {
		t.satOut[unit]++
		t.justOut[unit] = 1
		if len(playing) > 0 {
			t.satOut[unit] = max(t.satOut[unit], level)
		}
	}
}

// queue orders the units by who should sit out first. A considerate order spares whoever
// has just sat out or has just come, where the turns allow it.
func (t *turns) queue(units int, considerate bool, random *rand.Rand) []int {
	order := random.Perm(units)
	slices.SortStableFunc(order, func(a, b int) int {
		if due := t.satOut[a] - t.satOut[b]; due != 0 || !considerate {
			return due
		}
		return cmp.Or(t.justOut[a]-t.justOut[b], t.played[b]-t.played[a])
	})
	return order
}

// fresh returns, for each unit, its pairs among those that have been made least often.
func (h *history) fresh() (mates [MostPeople]uint32) {
	least := math.MaxInt
	for a := range h.units {
		for b := range a {
			least = min(least, h.paired[a][b])
		}
	}
	for a := range h.units {
		for b := range h.units {
			if a != b && h.paired[a][b] == least {
				mates[a] |= 1 << b
			}
		}
	}
	return mates
}

// pairings returns the longest run of games that it finds in which no pair is made again
// or, if there is none, the one game that repeats least. Looking to the end of the run
// keeps an early game from using a pair that a later one needs.
func (h *history) pairings(random *rand.Rand) []pairing {
	fresh, ends := h.fresh(), 0
	for _, mates := range fresh {
		ends += bits.OnesCount32(mates)
	}
	for games := ends / (h.units - h.units%h.perTable); games > 0; games-- {
		for steps := searchSteps; steps > 0; steps -= 4 * games * h.units {
			playing, possible := h.whoPlays(games, fresh, steps > searchSteps/2, random)
			if !possible {
				continue
			}
			allowed := 100 * games * h.units
			if run := h.climb(playing, fresh, allowed, random); run != nil {
				return run
			}
			steps -= allowed
		}
	}
	return []pairing{h.leastRepeated(random)}
}

// whoPlays takes fair turns at sitting out, and reports whether that leaves each unit a
// fresh mate for each of its games.
func (h *history) whoPlays(games int, fresh [MostPeople]uint32, considerate bool, random *rand.Rand) ([]uint32, bool) {
	turns, playing, out := h.turns, make([]uint32, games), h.units%h.perTable
	for game := range playing {
		queue := turns.queue(h.units, considerate, random)
		turns.note(queue[out:], queue[:out])
		for _, unit := range queue[out:] {
			playing[game] |= 1 << unit
			if turns.played[unit]-h.played[unit] > bits.OnesCount32(fresh[unit]) {
				return nil, false
			}
		}
	}
	return playing, true
}

// leastRepeated pairs the next game so that its pairs are the least used, and not the last game's.
func (h *history) leastRepeated(random *rand.Rand) pairing {
	const tries = 50
	cost := func(a, b int) int { return 4*h.paired[a][b]*h.paired[a][b] + int(h.last[a]>>b&1) }
	var best []int
	least := math.MaxInt
	for try := range tries {
		playing := h.queue(h.units, try < tries/2, random)[h.units%h.perTable:]
		if total := pairOff(playing, cost); total < least {
			best, least = playing, total
		}
	}
	mates := unpaired(h.units)
	for i, unit := range best {
		mates[unit] = best[i^1]
	}
	return mates
}

func unpaired(units int) pairing { return slices.Repeat(pairing{nobody}, units) }

// pairOff exchanges items while that lowers the cost of the first with the second, the
// third with the fourth and so on. It returns that cost.
func pairOff[T any](items []T, cost func(a, b T) int) (total int) {
	for improved := true; improved; {
		improved = false
		for i := range items {
			for j := range i &^ 1 {
				a, b, c, d := items[i], items[i^1], items[j], items[j^1]
				if cost(c, b)+cost(a, d) < cost(a, b)+cost(c, d) {
					items[i], items[j], improved = c, a, true
				}
			}
		}
	}
	for pair := range slices.Chunk(items, 2) {
		total += cost(pair[0], pair[1])
	}
	return total
}
