package club

import (
	"tichu-bowl/internal/alias"
	"tichu-bowl/internal/calendar"
	"tichu-bowl/internal/message"
	"tichu-bowl/internal/store"
	"tichu-bowl/internal/text"
)

func mergesFile(folder store.Folder) alias.File { return alias.File{Folder: folder, Name: "club.json"} }

// Merge makes two people of the book one, under the second's name.
func (b Book) Merge(folder store.Folder, name, into string) (merge alias.Merge, err error) {
	err = mergesFile(folder).Edit(func(merges alias.Merges) (alias.Merges, error) {
		b.Merges = merges
		merge, err = b.checkMerge(name, into)
		return append(merges, merge), err
	})
	return merge, err
}

func (b Book) checkMerge(name, into string) (alias.Merge, error) {
	standings := b.Standings(calendar.Range{})
	from, to := standings.person(name), standings.person(into)
	switch {
	case from == nil:
		return alias.Merge{}, message.Err("club.unknown-player", text.Excerpt(name))
	case to == nil:
		return alias.Merge{}, message.Err("club.unknown-player", text.Excerpt(into))
	case from == to:
		return alias.Merge{}, message.Err("club.same-player", text.Excerpt(name), text.Excerpt(into))
	case from.with[to].Rounds+from.against[to].Rounds > 0:
		return alias.Merge{}, message.Err("club.sat-together", from.Name, to.Name)
	}
	return alias.Merge{Name: from.Name, Into: to.Name}, nil
}

// Unmerge makes a name that was merged a player of its own again.
func Unmerge(folder store.Folder, name string) error { return mergesFile(folder).Unmerge(name) }
