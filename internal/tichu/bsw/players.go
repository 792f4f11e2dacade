package bsw

import (
	"cmp"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"tichu-bowl/internal/text"
	"tichu-bowl/internal/tichu/record"
	"tichu-bowl/tichu"
)

const (
	// nameless is the seat's name for a player whose own has no letter.
	nameless = "Player"
	// longestName is the most columns kept of a site name.
	longestName = 64
)

var umlauts = strings.NewReplacer("ä", "ae", "ö", "oe", "ü", "ue", "Ä", "Ae", "Ö", "Oe", "Ü", "Ue", "ß", "ss")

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

// seatNames returns distinct names that a record allows, and the site's where they differ.
func seatNames(owners [tichu.Seats]string) (players record.Players, siteNames [tichu.Seats]string) {
	for seat, owner := range owners {
		name := cmp.Or(letters(owner, record.NameWidth), nameless)
		for suffix := 'B'; among(players[:seat], name); suffix++ {
			name = cmp.Or(letters(owner, record.NameWidth-1), nameless) + string(suffix)
		}
		players[seat] = name
		if name != owner {
			siteNames[seat] = text.Truncate(text.Safe(owner), longestName)
		}
	}
	return players, siteNames
}

// letters returns as many of a name's letters as fit in some columns, without accents.
func letters(name string, columns int) string {
	kept := ""
	for _, r := range umlauts.Replace(name) {
		letter, err := record.ParseName(string(r))
		if err != nil {
			letter, err = record.ParseName(norm.NFD.String(string(r))[:1])
		}
		if text.Width(kept+letter) > columns {
			break
		}
		if err == nil {
			kept += letter
		}
	}
	return kept
}
