package history

import (
	"slices"
	"strings"

	"tichu-bowl/internal/message"
)

// displaced is a stored game that does not count, since it is taken to be a league's
// game which has never had its score.
type displaced struct {
	Entry
	by *LeagueGame
}

// scoreKey is what equal scores share, wherever they were entered.
type scoreKey struct {
	night
	number, score int
}

func (f *duplicateFinder) keyOf(e Entry) scoreKey {
	return scoreKey{f.nightOf(e.Day, e.Bowler), e.Number, e.Score}
}

// findDisplaced leaves out a score that has been added again as another game, and so counts.
func findDisplaced(stored scanner, games []LeagueGame, names Names) (found []displaced, err error) {
	finder := newDuplicateFinder(games, names)
	var rows []Entry
	err = stored.eachGame(func(game storedGame) {
		if e := game.now; !game.deleted && !strings.HasPrefix(e.ID, LeaguePrefix) && finder.nights[finder.keyOf(e).night] != nil {
			finder.offer(len(rows), &e, false)
			rows = append(rows, e)
		}
	})
	pairs, counted := finder.pair(), map[scoreKey]bool{}
	for row, e := range rows {
		if duplicate, paired := pairs[row]; !paired {
			counted[finder.keyOf(e)] = true
		} else if !duplicate.agrees {
			found = append(found, displaced{e, duplicate.game})
		}
	}
	return slices.DeleteFunc(found, func(d displaced) bool { return counted[finder.keyOf(d.Entry)] }), err
}

func leagueCounts(e Entry, game *LeagueGame) message.Message {
	return message.New("history.league-counts", e.Bowler, e.Number, e.Day, game.Score, e.Score)
}

// KeepDisplaced names and keeps the stored games that stop counting when a league's games change.
func (h History) KeepDisplaced(before, after []LeagueGame) (notes []message.Message, kept string, err error) {
	// A history that cannot be read stops no league. The statistics report it.
	names, _ := h.Names()
	stored, unreadable := h.scanFile()
	var was, now []displaced
	if unreadable == nil {
		now, _ = findDisplaced(stored, after, names)
	}
	if len(now) > 0 {
		was, _ = findDisplaced(stored, before, names)
	}
	var entries []Entry
	for _, d := range now {
		if !slices.ContainsFunc(was, func(old displaced) bool { return old.ID == d.ID }) {
			entries, notes = append(entries, d.Entry), append(notes, leagueCounts(d.Entry, d.by))
		}
	}
	if entries != nil {
		kept, err = h.Keep(entries...)
	}
	return notes, kept, err
}
