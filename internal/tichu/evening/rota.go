package evening

import (
	"math/rand/v2"
	"slices"
	"strings"

	"tichu-bowl/internal/tichu/record"
	"tichu-bowl/tichu"
)

// key is what two spellings of one name share.
func key(name string) string { return strings.ToLower(name) }

// Index returns the place of a name among others, in any letter case, or -1.
func Index(names []string, name string) int {
	return slices.IndexFunc(names, func(other string) bool { return key(other) == key(name) })
}

// rota is the past as it bears on those who are here.
type rota struct {
	history
	// members has the people of each unit.
	members [][]string
	unitOf  map[string]int
	// opposed counts the games in which two units were opponents.
	opposed [MostPeople][MostPeople]int
}

// plan seats the games to come, for as long as no pair need be made again.
func (e *Evening) plan(pads Pads) (games []Game) {
	size, random := 1, rand.New(rand.NewPCG(e.Seed, uint64(len(e.Games))))
	if e.FixedTeams {
		size = 2
	}
	r := rota{members: slices.Collect(slices.Chunk(e.Here, size)), unitOf: map[string]int{}}
	r.units, r.perTable = len(r.members), int(tichu.Seats)/size
	random.Shuffle(r.units, func(a, b int) { r.members[a], r.members[b] = r.members[b], r.members[a] })
	for unit, names := range r.members {
		for _, name := range names {
			r.unitOf[key(name)] = unit
		}
	}
	for _, game := range e.Games {
		r.count(game, pads)
	}
	// The seed only shuffles the people, so a rota with no past is one of a few, all of them tested.
	for _, mates := range r.pairings(rand.New(rand.NewPCG(0, 0))) {
		games = append(games, r.seat(mates))
		r.count(games[len(games)-1], nil)
	}
	return games
}

// count adds a game to the history, with whoever took a seat in the course of it.
func (r *rota) count(game Game, pads Pads) {
	var playing []int
	r.last = [MostPeople]uint32{}
	for _, table := range game.Tables {
		for _, seated := range table.seatings(pads) {
			for seat, name := range seated {
				playing = append(playing, r.unitsOf(name)...)
				r.countSeat(seated, tichu.Seat(seat))
			}
		}
	}
	slices.Sort(playing)
	r.note(slices.Compact(playing), slices.Compact(r.unitsOf(game.Out...)))
}

func (r *rota) countSeat(seated record.Players, seat tichu.Seat) {
	unit, here := r.unitOf[key(seated[seat])]
	for otherSeat, name := range seated {
		other, otherHere := r.unitOf[key(name)]
		partners, fixed := tichu.Seat(otherSeat) == seat.Partner(), len(r.members[0]) > 1
		switch {
		case !here || !otherHere || other == unit:
		case partners != fixed:
			r.paired[unit][other]++
			r.last[unit] |= 1 << other
		default:
			r.opposed[unit][other]++
		}
	}
}

// unitsOf returns, in order, the units of those among some people who are here.
func (r *rota) unitsOf(names ...string) (units []int) {
	for _, name := range names {
		if unit, here := r.unitOf[key(name)]; here {
			units = append(units, unit)
		}
	}
	slices.Sort(units)
	return units
}

// seat makes tables of pairs, so that people meet those whom they have met least.
func (r *rota) seat(mates pairing) (game Game) {
	var pairs [][2]int
	for unit, mate := range mates {
		if mate == nobody {
			game.Out = append(game.Out, r.members[unit]...)
		} else if unit < mate {
			pairs = append(pairs, [2]int{unit, mate})
		}
	}
	if len(r.members[0]) == 1 {
		pairOff(pairs, func(a, b [2]int) int {
			return r.opposed[a[0]][b[0]] + r.opposed[a[0]][b[1]] + r.opposed[a[1]][b[0]] + r.opposed[a[1]][b[1]]
		})
	}
	var names []string
	for _, pair := range pairs {
		names = slices.Concat(names, r.members[pair[0]], r.members[pair[1]])
	}
	for four := range slices.Chunk(names, int(tichu.Seats)) {
		game.Tables = append(game.Tables, Table{Players: record.Players{four[0], four[2], four[1], four[3]}})
	}
	return game
}
