package history

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"tichu-bowl/internal/message"
	"tichu-bowl/internal/store"
	"tichu-bowl/internal/text"
)

// MatchIdentity tells the copies of a saved match: they began at one moment, with the same bowlers.
func MatchIdentity() store.Identity {
	return store.Identity{Key: matchKeyOf, Continues: matchContinues}
}

func matchKeyOf(start []byte) string {
	first, _, _ := bytes.Cut(start, []byte("\n"))
	line, err := text.DecodeSave(first)
	if err != nil {
		return ""
	}
	log, err := parseMatchHeader(strings.TrimSpace(line))
	if err != nil || log.Date.IsZero() {
		return ""
	}
	return fmt.Sprint(log.Date.UnixNano(), headerOf(log.Date, log.Match()).Bowlers)
}

func matchContinues(later, earlier []byte) bool {
	a, _, laterErr := ParseMatchLog(later)
	b, _, earlierErr := ParseMatchLog(earlier)
	if laterErr != nil || earlierErr != nil || len(a.steps) < len(b.steps) {
		return false
	}
	a.steps = a.steps[:len(b.steps)]
	return bytes.Equal(a.Bytes(), b.Bytes())
}

// isOriginal reports whether a file has the name that the program gave it, and no more.
func isOriginal(id store.ID) bool { return (id + " copy").Original() == id }

func (h History) matches() store.SaveDir { return h.Folder.SaveDir(store.Bowling) }

// MatchName returns the name under which a saved match's games are in the history, which
// its copies share. A copy that lacks something of the file that counts does not count.
func (h History) MatchName(id store.ID, log *MatchLog) (name store.ID, counts bool) {
	if isOriginal(id) {
		return id, true
	}
	entries, _ := h.LoadWithDeleted() // Saving reports it.
	games, _ := h.matches().Games(MatchIdentity())
	counts = true
	for _, game := range games {
		if game.ID != id && slices.Contains(game.Files(), id) {
			counting, _ := h.matches().Read(game.ID)
			counts = matchContinues(log.Bytes(), counting)
		}
	}
	return originalName(id, log.Date, games, entries), counts
}

// originalName finds the first name of a match whose file may have been given any other.
// That name starts with the second in which the match began.
func originalName(id store.ID, began time.Time, games []store.Copies, entries []Entry) store.ID {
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

// onceEach leaves one row for each game of a match or a league that has copies. The rows
// include deleted ones, which stay deleted.
func (h History) onceEach(entries []Entry) (_ []Entry, conflicts []error) {
	games, _ := h.matches().Games(MatchIdentity()) // The list of matches reports it.
	renamed := map[store.ID]store.ID{}
	var further []Entry
	for _, game := range games {
		game.Differing = slices.DeleteFunc(game.Differing, isOriginal)
		conflicts = append(conflicts, h.matches().Conflicts(game)...)
		copies := slices.DeleteFunc(game.Files(), isOriginal)
		if len(copies) == 0 {
			continue
		}
		data, _ := h.matches().Read(game.ID)
		if log, _, err := ParseMatchLog(data); err == nil {
			name := originalName(game.ID, log.Date, games, entries)
			for _, id := range copies {
				renamed[id] = name
			}
			if !isOriginal(game.ID) && len(game.Earlier) > 0 {
				further = append(further, log.Entries(name)...)
			}
		}
	}
	var ofCopies []Entry
	entries = slices.DeleteFunc(entries, func(e Entry) bool {
		original, ofCopy := e.asOriginal(renamed)
		if ofCopy {
			ofCopies = append(ofCopies, original)
		}
		return ofCopy
	})
	return overlay(overlay(entries, ofCopies, false), further, true), conflicts
}

// asOriginal gives a row that an earlier release entered from a copy the name of its original.
// renamed remembers what it has worked out.
func (e Entry) asOriginal(renamed map[store.ID]store.ID) (_ Entry, ofCopy bool) {
	file, _, found := strings.Cut(strings.TrimPrefix(e.ID, LeaguePrefix), "/")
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
func overlay(entries, rows []Entry, replace bool) []Entry {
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

// strayHistories names the copies of the history that have lines which it lacks.
func (h History) strayHistories() (conflicts []error) {
	own := h.Folder.Path(historyFile)
	files, _ := os.ReadDir(filepath.Dir(own)) // Reading the history reports it.
	for _, file := range files {
		name := file.Name()
		if name == filepath.Base(own) || filepath.Ext(name) != ".tsv" || strings.HasPrefix(name, ".") {
			continue
		}
		other, _ := h.Folder.Read("bowling/" + name)
		data, _ := h.Folder.Read(historyFile)
		if bytes.Contains(other, []byte(historyMagic)) && !bytes.HasPrefix(data, other) {
			conflicts = append(conflicts, message.Err("history.stray", h.Folder.Path("bowling/"+name), own))
		}
	}
	return conflicts
}
