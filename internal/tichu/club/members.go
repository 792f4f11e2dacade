package club

import (
	"maps"
	"slices"
	"strings"

	"tichu-bowl/tichu"
)

// members has the latest spelling of each member's name, by its folded form.
func (b Book) members() map[string]string {
	members := map[string]string{}
	for i := range b.Games {
		game := &b.Games[i]
		if game.FromLog {
			continue
		}
		for _, l := range game.lineUps() {
			names, _ := people(l.names, game.Computers, b.Merges)
			for seat := range tichu.Seats {
				if key := fold(names[seat]); game.Computers[seat] == "" && (members[key] == "" || names[seat] != key) {
					members[key] = names[seat]
				}
			}
		}
	}
	return members
}

// Members returns the club's own people, by name: all who have sat in a game that is not from a log.
func (b Book) Members() []string {
	return slices.SortedFunc(maps.Values(b.members()), func(x, y string) int { return strings.Compare(fold(x), fold(y)) })
}

// KeepMembers takes everyone but the book's members off the lists of players and
// partnerships. Games with the others still count, so no figure changes.
func (s *Standings) KeepMembers(b Book) {
	members := b.members()
	for _, p := range s.Players {
		p.unlisted = !p.Computer && members[fold(p.Name)] == ""
	}
	s.Players = slices.DeleteFunc(s.Players, func(p *Player) bool { return p.unlisted })
}
