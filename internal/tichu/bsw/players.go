package bsw

import (
	"cmp"
	"slices"
	"strings"

	"tichu-bowl/internal/text"
	"tichu-bowl/internal/tichu/record"
	"tichu-bowl/tichu"
)

// longestName is the most columns kept of a site name.
const longestName = 64

func among(names []string, name string) bool {
	return slices.ContainsFunc(names, func(other string) bool { return strings.EqualFold(other, name) })
}

// seatOwners returns who played most rounds in each seat: the earlier of equals, and
// nobody in two seats. A seat in which nobody had a name has no owner.
func seatOwners(rounds []*round) [tichu.Seats]string {
	var owners [tichu.Seats]string
	for seat := range tichu.Seats {
		played, most := map[string]int{}, 0
		for _, r := range rounds {
			for _, name := range r.names(seat) {
				if name == "" || among(owners[:seat], name) {
					continue
				}
				key := strings.ToLower(name)
				played[key]++
				if played[key] > most {
					owners[seat], most = name, played[key]
				}
			}
		}
	}
	return owners
}

// playedBy says that the owner, and nobody else, played the round in a seat.
func (r *round) playedBy(seat tichu.Seat, owner string) bool {
	other := func(name string) bool { return !strings.EqualFold(name, owner) }
	return owner != "" && !slices.ContainsFunc(r.names(seat), other)
}

// samePlayers says that at most one seat changed hands between two rounds.
func samePlayers(before, after *round) bool {
	changed := 0
	for seat := range tichu.Seats {
		if !among(before.names(seat), after.names(seat)[0]) {
			changed++
		}
	}
	return changed <= 1
}

// seatNames returns the owners' names, and distinct ones for seats that nobody owns.
func seatNames(owners [tichu.Seats]string) (players record.Players) {
	for seat, owner := range owners {
		players[seat] = text.Truncate(text.Safe(owner), longestName)
	}
	words := players.Words()
	for seat := range players {
		players[seat] = cmp.Or(players[seat], words[seat])
	}
	return players
}
