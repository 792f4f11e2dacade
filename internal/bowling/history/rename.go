package history

import (
	"path"
	"slices"
	"strings"

	"tichu-bowl/bowling"
	"tichu-bowl/internal/alias"
	"tichu-bowl/internal/calendar"
	"tichu-bowl/internal/message"
	"tichu-bowl/internal/text"
)

// Rename gives a bowler a name that nobody else has. The old one stays theirs too.
func (h History) Rename(name, to string) (alias.Merge, error) {
	return h.addMerge(func(names Names, bowlers []*Stats) (alias.Merge, error) {
		bowler := Find(bowlers, names.Of(name))
		to, err := ParseName(to)
		switch {
		case bowler == nil:
			return alias.Merge{}, unknownBowler(name)
		case err != nil:
			return alias.Merge{}, err
		case to == "":
			return alias.Merge{}, message.Err("stats.no-name")
		case to == bowler.Name:
			return alias.Merge{}, message.Err("stats.same-name", to)
		}
		owner := names.Of(to)
		taken := Find(bowlers, owner) != nil || !strings.EqualFold(owner, to)
		if taken && !strings.EqualFold(owner, bowler.Name) {
			return alias.Merge{}, message.Err("stats.name-taken", to, owner)
		}
		return alias.Merge{Name: bowler.Name, Into: to}, nil
	})
}

// MergeNames makes two bowlers one, under the second's name. The first may be
// initials that have not bowled yet.
func (h History) MergeNames(name, into string) (alias.Merge, error) {
	return h.addMerge(func(names Names, bowlers []*Stats) (alias.Merge, error) {
		from, to := Find(bowlers, names.Of(name)), Find(bowlers, names.Of(into))
		if initials, err := bowling.ParseInitials(names.Of(name)); from == nil && err == nil {
			from = &Stats{Name: initials}
		}
		switch {
		case from == nil:
			return alias.Merge{}, unknownBowler(name)
		case alias.Tidy(into) == "":
			return alias.Merge{}, message.Err("stats.no-name")
		case to == nil:
			return alias.Merge{}, unknownBowler(into)
		case from == to:
			return alias.Merge{}, message.Err("stats.same-bowler", text.Excerpt(name), text.Excerpt(into))
		case bowledTogether(from, to):
			return alias.Merge{}, message.Err("stats.bowled-together", from.Name, to.Name)
		}
		return alias.Merge{Name: from.Name, Into: to.Name}, nil
	})
}

func unknownBowler(name string) error {
	return message.Err("history.unknown-bowler", text.Excerpt(name))
}

// addMerge saves the merge that choose makes of the names and bowlers as they stand.
func (h History) addMerge(choose func(Names, []*Stats) (alias.Merge, error)) (merge alias.Merge, err error) {
	err = h.editNames(func(names Names) (Names, error) {
		entries, err := h.Load()
		if err != nil {
			return names, err
		}
		merge, err = choose(names, Standings(entries, calendar.Range{}))
		merge.Name = alias.Tidy(merge.Name)
		return names.plus(merge.Name, merge.Into), err
	})
	return merge, err
}

// sharedGame is a game of a match or of a league's week, which nobody can bowl twice.
type sharedGame struct {
	match  string
	number int
}

func (e Entry) sharedGame() (sharedGame, bool) {
	if e.inLeague {
		week, _ := path.Split(e.Match)
		return sharedGame{week, e.Number}, true
	}
	_, bowledHere := e.Scoreboard()
	return sharedGame{e.Match, e.Number}, bowledHere
}

// bowledTogether says whether two bowlers had lines in one game of a match or a league.
func bowledTogether(a, b *Stats) bool {
	games := map[sharedGame]bool{}
	for _, e := range a.Entries {
		if game, known := e.sharedGame(); known {
			games[game] = true
		}
	}
	return slices.ContainsFunc(b.Entries, func(e *Entry) bool {
		game, _ := e.sharedGame()
		return games[game]
	})
}
