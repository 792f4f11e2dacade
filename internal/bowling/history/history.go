// Package history stores finished bowling games and works out their statistics. It
// leaves scoring to package bowling, and knows no screen.
package history

import (
	"cmp"
	"slices"
	"strings"

	"tichu-bowl/internal/store"
)

// History is every finished game in a data folder.
type History struct {
	Folder store.Folder
	// Leagues reads the folder's leagues. Without it, their games are left out.
	Leagues func() Leagues
	// OnceEach leaves one row for each game of a saved match whose file has been copied,
	// and names the copies that differ. Without it, every row counts.
	OnceEach func(rows []Entry) (once []Entry, conflicts []error)
}

// Exists reports whether the history has a file yet.
func (h History) Exists() bool { return h.Folder.Has(historyFile) }

// Load is Read without its warnings.
func (h History) Load() ([]Entry, error) {
	entries, _, err := h.Read()
	return entries, err
}

// Read returns each game once, under its bowler's present name, by date, and otherwise
// in the order they were added. The warnings name what could not be counted as it stands.
func (h History) Read() (entries []Entry, warnings []error, err error) {
	names, err := h.Names()
	if err != nil {
		return nil, nil, err
	}
	if entries, err = h.LoadWithDeleted(); err != nil {
		return nil, nil, err
	}
	var conflicts []error
	if h.OnceEach != nil {
		entries, conflicts = h.OnceEach(entries)
	}
	leagues := h.leagues()
	entries = byDay(leagues.join(slices.DeleteFunc(entries, Entry.Deleted), names))
	return entries, slices.Concat(leagues.Problems, conflicts, h.strayHistories(), names.apply(entries)), nil
}

// LoadWithDeleted returns every row that was ever stored, in that order, and under
// the name that it was entered with.
func (h History) LoadWithDeleted() ([]Entry, error) {
	data, err := h.Folder.Read(historyFile)
	var entries []Entry
	if err == nil {
		entries, err = parseHistory(data)
	}
	return entries, store.In(h.Folder.Path(historyFile), err)
}

// Deleted reports whether only the game's ID is left.
func (e Entry) Deleted() bool { return e.Day == 0 }

// byDay sorts small keys, and so moves each large entry only once.
func byDay(entries []Entry) []Entry {
	if slices.IsSortedFunc(entries, func(a, b Entry) int { return cmp.Compare(a.Day, b.Day) }) {
		return entries
	}
	keys := make([]uint64, len(entries))
	for i := range entries {
		keys[i] = uint64(entries[i].Day)<<32 | uint64(i)
	}
	slices.Sort(keys)
	sorted := make([]Entry, len(entries))
	for i, key := range keys {
		sorted[i] = entries[uint32(key)]
	}
	return sorted
}

// Put adds games, or replaces those of the same ID.
func (h History) Put(entries ...Entry) error {
	var lines []byte
	for _, e := range entries {
		e.Bowler = e.entered()
		lines = appendEntry(lines, e.ID, e.fields())
	}
	return h.append(lines)
}

// Delete takes games out of the history.
func (h History) Delete(entries ...Entry) error {
	var lines []byte
	for _, e := range entries {
		lines = append(lines, e.ID+"\t"+deletedMark+"\n"...)
	}
	return h.append(lines)
}

func (h History) append(lines []byte) error {
	if len(lines) == 0 {
		return nil
	}
	log := store.Log{Head: historyHead, CheckHead: checkHistoryHead, Whole: wholeLine}
	return h.Folder.Append(historyFile, log, lines)
}

const keptGames = "games.tsv"

var keptHead = strings.Join(fieldNames, "\t") + "\n"

// Keep stores games that are about to be replaced or deleted, as a sheet that an import
// takes back, and returns where.
func (h History) Keep(entries ...Entry) (string, error) {
	var rows strings.Builder
	rows.WriteString(keptHead)
	for _, e := range entries {
		rows.WriteString(strings.Join(e.fields().list(), "\t") + "\n")
	}
	return h.Folder.Keep(keptGames, []byte(rows.String()))
}
