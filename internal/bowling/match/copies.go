package match

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"time"

	"tichu-bowl/internal/bowling/history"
	"tichu-bowl/internal/store"
	"tichu-bowl/internal/text"
)

// Identity tells the copies of a saved match: they began at one moment, with the same bowlers.
func Identity() store.Identity {
	return store.Identity{Key: keyOf, Continues: continues}
}

func keyOf(start []byte) string {
	first, _, _ := bytes.Cut(start, []byte("\n"))
	line, err := text.DecodeSave(first)
	if err != nil {
		return ""
	}
	keeper, err := parseHeader(strings.TrimSpace(line))
	if err != nil || keeper.date.IsZero() {
		return ""
	}
	return fmt.Sprint(keeper.date.UnixNano(), headerOf(keeper.date, keeper.Match()).Bowlers)
}

func continues(later, earlier []byte) bool {
	a, _, laterErr := Parse(later)
	b, _, earlierErr := Parse(earlier)
	if laterErr != nil || earlierErr != nil || len(a.steps) < len(b.steps) {
		return false
	}
	a.steps = a.steps[:len(b.steps)]
	return bytes.Equal(a.Bytes(), b.Bytes())
}

// isOriginal reports whether a file has the name that the program gave it, and no more.
func isOriginal(id store.ID) bool { return (id + " copy").Original() == id }

// historyName returns the name under which a saved match's games are in the history, which
// its copies share. A copy that lacks something of the file that counts does not count.
func historyName(h history.History, id store.ID, keeper *Keeper) (name store.ID, counts bool) {
	if isOriginal(id) {
		return id, true
	}
	matches := h.Folder.SaveDir(store.Bowling)
	entries, _ := h.LoadWithDeleted() // Saving reports it.
	games, _ := matches.Games(Identity())
	counts = true
	for _, game := range games {
		if game.ID != id && slices.Contains(game.Files(), id) {
			counting, _ := matches.Read(game.ID)
			counts = continues(keeper.Bytes(), counting)
		}
	}
	return originalName(id, keeper.date, games, entries), counts
}

// originalName finds the first name of a match whose file may have been given any other.
// That name starts with the second in which the match began.
func originalName(id store.ID, began time.Time, games []store.Copies, entries []history.Entry) store.ID {
	files := []store.ID{id}
	if at := slices.IndexFunc(games, func(g store.Copies) bool { return slices.Contains(g.Files(), id) }); at >= 0 {
		files = append(files, slices.Sorted(slices.Values(games[at].Files()))...)
	}
	for _, file := range files {
		if isOriginal(file.Original()) {
			return file.Original()
		}
	}
	second := began.Format("2006-01-02-150405-")
	for _, e := range entries {
		if match, _, _ := strings.Cut(e.ID, "/"); strings.HasPrefix(match, second) {
			return store.ID(match).Original()
		}
	}
	return store.ID(second + "00000000")
}

// History returns a data folder's history, in which a copied match counts once.
func History(folder store.Folder) history.History {
	return history.History{Folder: folder, OnceEach: func(rows []history.Entry) ([]history.Entry, []error) {
		return onceEach(folder.SaveDir(store.Bowling), rows)
	}}
}

// onceEach leaves one row for each game of a match or a league that has copies. The rows
// include deleted ones, which stay deleted.
func onceEach(matches store.SaveDir, entries []history.Entry) (_ []history.Entry, conflicts []error) {
	games, _ := matches.Games(Identity()) // The list of matches reports it.
	renamed := map[store.ID]store.ID{}
	var further []history.Entry
	for _, game := range games {
		game.Differing = slices.DeleteFunc(game.Differing, isOriginal)
		conflicts = append(conflicts, matches.Conflicts(game)...)
		copies := slices.DeleteFunc(game.Files(), isOriginal)
		if len(copies) == 0 {
			continue
		}
		data, _ := matches.Read(game.ID)
		if keeper, _, err := Parse(data); err == nil {
			name := originalName(game.ID, keeper.date, games, entries)
			for _, id := range copies {
				renamed[id] = name
			}
			if !isOriginal(game.ID) && len(game.Earlier) > 0 {
				further = append(further, keeper.Entries(name)...)
			}
		}
	}
	var ofCopies []history.Entry
	entries = slices.DeleteFunc(entries, func(e history.Entry) bool {
		original, ofCopy := asOriginal(e, renamed)
		if ofCopy {
			ofCopies = append(ofCopies, original)
		}
		return ofCopy
	})
	return overlay(overlay(entries, ofCopies, false), further, true), conflicts
}

// asOriginal gives a row that an earlier release entered from a copy the name of its original.
// renamed remembers what it has worked out.
func asOriginal(e history.Entry, renamed map[store.ID]store.ID) (_ history.Entry, ofCopy bool) {
	file, _, found := strings.Cut(strings.TrimPrefix(e.ID, history.LeaguePrefix), "/")
	if !found {
		return e, false
	}
	name, known := renamed[store.ID(file)]
	if !known {
		name = store.ID(file).Original()
		renamed[store.ID(file)] = name
	}
	if string(name) == file {
		return e, false
	}
	e.ID, e.Match = strings.Replace(e.ID, file, string(name), 1), strings.Replace(e.Match, file, string(name), 1)
	return e, true
}

// overlay adds the rows whose IDs are new and, if told to, replaces the others.
func overlay(entries, rows []history.Entry, replace bool) []history.Entry {
	if len(rows) == 0 {
		return entries
	}
	places := make(map[string]int, len(entries))
	for i := range entries {
		places[entries[i].ID] = i
	}
	for _, row := range rows {
		if at, known := places[row.ID]; !known {
			places[row.ID], entries = len(entries), append(entries, row)
		} else if replace && !entries[at].Deleted() {
			entries[at] = row
		}
	}
	return entries
}
