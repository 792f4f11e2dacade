package history

import (
	"slices"
	"strings"

	"tichu-bowl/bowling"
	"tichu-bowl/internal/calendar"
	"tichu-bowl/internal/store"
)

// LeaguePrefix starts the ID and the match of a league's game, and the league's ID follows.
const LeaguePrefix = "league/"

// Leagues is what the leagues' files hold. The history reads their games, and stores none.
type Leagues struct {
	Games []LeagueGame
	// Files are those of the leagues that could be read, with their copies.
	Files []store.ID
	// Problems name the files that could not be read, or that differ.
	Problems []error
}

// LeagueGame is a game of a league, with what it was before each correction.
type LeagueGame struct {
	Entry
	Former []Score
}

// Score is what a league has said of a game.
type Score struct {
	Day    calendar.Day
	Bowler string
	Pins   int
}

// InLeague reports whether a league has the game, and so is the place to correct it.
func (e Entry) InLeague() bool { return e.inLeague }

// copiedFrom returns a test for the rows that an earlier release copied from any of the leagues' files.
func copiedFrom(files []store.ID) func(Entry) bool {
	known := map[store.ID]bool{}
	return func(e Entry) bool {
		rest, copied := strings.CutPrefix(e.ID, LeaguePrefix)
		if !copied {
			return false
		}
		name, _, _ := strings.Cut(rest, "/")
		id := store.ID(name)
		if _, seen := known[id]; !seen {
			known[id] = slices.ContainsFunc(files, func(file store.ID) bool { return file.Original() == id.Original() })
		}
		return known[id]
	}
}

// ForgetLeague deletes the rows that an earlier release copied from a league's files,
// which would count again once the files have gone.
func (h History) ForgetLeague(files []store.ID) error {
	entries, err := h.LoadWithDeleted()
	if err != nil {
		return err
	}
	copied := copiedFrom(files)
	return h.Delete(slices.DeleteFunc(entries, func(e Entry) bool { return e.Deleted() || !copied(e) })...)
}

func (h History) leagues() Leagues {
	if h.Leagues == nil {
		return Leagues{}
	}
	return h.Leagues()
}

// join adds the leagues' games to the stored ones, in place of those that are the same games.
func (l Leagues) join(entries []Entry, names Names) []Entry {
	entries = slices.DeleteFunc(entries, copiedFrom(l.Files))
	if len(l.Games) > 0 && len(entries) > 0 {
		finder := newDuplicateFinder(l.Games, names)
		for i := range entries {
			finder.offer(i, &entries[i], false)
		}
		for row, duplicate := range finder.pair() {
			// A sheet or a scoreboard may have the balls of a game that the league has as a total.
			if e := entries[row]; e.Score == duplicate.game.Score && duplicate.game.Game == (bowling.Game{}) {
				duplicate.game.Game = e.Game
			}
			entries[row].Day = 0
		}
		entries = slices.DeleteFunc(entries, Entry.Deleted)
	}
	entries = slices.Grow(entries, len(l.Games))
	for _, game := range l.Games {
		game.inLeague = true
		entries = append(entries, game.Entry)
	}
	return entries
}
