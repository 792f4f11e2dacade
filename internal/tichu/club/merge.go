package club

import (
	"strings"

	"tichu-bowl/internal/alias"
	"tichu-bowl/internal/calendar"
	"tichu-bowl/internal/message"
	"tichu-bowl/internal/store"
	"tichu-bowl/internal/text"
	"tichu-bowl/internal/tichu/record"
	"tichu-bowl/tichu"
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

// people returns who sat in a round. Nobody sits in two seats, so names that a merge
// would make one stay apart there.
func people(written record.Players, computers record.Computers, merges alias.Merges) (names [tichu.Seats]string, clash bool) {
	for seat := range tichu.Seats {
		names[seat] = merges.Of(written[seat])
	}
	merged := names
	for seat := range tichu.Seats {
		for other := range seat {
			if computers[seat] == "" && computers[other] == "" && strings.EqualFold(merged[seat], merged[other]) {
				names[seat], names[other], clash = alias.Tidy(written[seat]), alias.Tidy(written[other]), true
			}
		}
	}
	return names, clash
}

func (b *Book) checkMerges() {
	if len(b.Merges) == 0 {
		return
	}
	for i := range b.Games {
		game := &b.Games[i]
		for _, l := range game.lineUps() {
			if names, clash := people(l.names, game.Computers, b.Merges); clash {
				b.Problems = append(b.Problems, message.Err("club.merged-together", calendar.DayOf(game.Date).String(), strings.Join(names[:], ", ")))
				break
			}
		}
	}
}
