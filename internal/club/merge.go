package club

import (
	"slices"

	"tichu-bowl/internal/calendar"
	"tichu-bowl/internal/message"
	"tichu-bowl/internal/store"
	"tichu-bowl/internal/text"
)

const (
	mergesFile    = "club.json"
	mergesVersion = 1
)

// Merge counts the games of one name as another's. The games' files keep their names.
type Merge struct {
	Name string `json:"name"`
	Into string `json:"into"`
}

// Merges are in the order in which they were made.
type Merges []Merge

type mergesDocument struct {
	store.Versioned
	Merges Merges `json:"merges"`
}

func loadMerges(folder store.Folder) (Merges, error) {
	document, err := store.Load[mergesDocument](folder, mergesFile, mergesVersion)
	return document.Merges, err
}

// resolve returns the name that a name counts under. A name that was merged is never
// merged into afterwards, so one pass follows any chain.
func (m Merges) resolve(name string) string {
	for _, merge := range m {
		if fold(merge.Name) == fold(name) {
			name = merge.Into
		}
	}
	return name
}

// Into returns the names that count as a player's, beside their own.
func (m Merges) Into(player *Player) []string {
	var names []string
	for _, merge := range m {
		if !player.Computer && fold(m.resolve(merge.Name)) == fold(player.Name) {
			names = append(names, merge.Name)
		}
	}
	return names
}

// Merge makes two people of the book one, under the second's name.
func (b Book) Merge(folder store.Folder, name, into string) (Merge, error) {
	var merge Merge
	err := store.Edit(folder, mergesFile, mergesVersion, func(document *mergesDocument) (err error) {
		b.Merges = document.Merges
		merge, err = b.checkMerge(name, into)
		document.Merges = append(document.Merges, merge)
		return err
	})
	return merge, err
}

func (b Book) checkMerge(name, into string) (Merge, error) {
	standings := b.Standings(calendar.Range{})
	from, to := standings.person(name), standings.person(into)
	switch {
	case from == nil:
		return Merge{}, message.Err("club.unknown-player", text.Excerpt(name))
	case to == nil:
		return Merge{}, message.Err("club.unknown-player", text.Excerpt(into))
	case from == to:
		return Merge{}, message.Err("club.same-player", text.Excerpt(name), text.Excerpt(into))
	case from.with[to].Rounds+from.against[to].Rounds > 0:
		return Merge{}, message.Err("club.sat-together", from.Name, to.Name)
	}
	return Merge{from.Name, to.Name}, nil
}

// Unmerge makes a name that was merged a player of its own again.
func Unmerge(folder store.Folder, name string) error {
	return store.Edit(folder, mergesFile, mergesVersion, func(document *mergesDocument) error {
		at := slices.IndexFunc(document.Merges, func(m Merge) bool { return fold(m.Name) == fold(name) })
		if at < 0 {
			return message.Err("club.not-merged", text.Excerpt(name))
		}
		document.Merges = slices.Delete(document.Merges, at, at+1)
		return nil
	})
}
