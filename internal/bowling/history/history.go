// Package history stores finished bowling games and works out their statistics. It
// leaves scoring to package bowling, and knows no screen.
package history

import (
	"bytes"
	"cmp"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"tichu-bowl/internal/calendar"
	"tichu-bowl/internal/message"
	"tichu-bowl/internal/store"
	"tichu-bowl/internal/text"
)

// The history is a line for each change, so that adding a game does not rewrite
// the rest. The last line with an ID counts.
const (
	historyFile    = "bowling/history.tsv"
	historyMagic   = "tichu-bowl-history"
	historyVersion = 1
	deletedMark    = "deleted"
)

var historyHead = historyMagic + "\t" + strconv.Itoa(historyVersion) + "\n"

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
		entries, _, err = parseHistory(data)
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

func appendEntry(lines []byte, id string, f fields) []byte {
	lines = append(lines, id...)
	for _, field := range f.list() {
		lines = append(append(lines, '\t'), field...)
	}
	return append(lines, '\n')
}

func checkHistoryHead(line string) error {
	magic, number, _ := strings.Cut(strings.TrimSpace(strings.TrimPrefix(line, "\uFEFF")), "\t")
	switch stated, _ := strconv.Atoi(number); {
	case magic != historyMagic || stated < 1:
		return message.Err("file.line", 1, message.Err("file.damaged"))
	case stated > historyVersion:
		return message.Err("file.newer", stated)
	}
	return nil
}

func wholeLine(line string) bool {
	_, _, err := historyReader{}.entry(line)
	return err == nil
}

// parseHistory returns deleted games too, and the text without a last line that
// was cut off.
func parseHistory(data []byte) (entries []Entry, whole string, err error) {
	whole, err = text.DecodeSave(data)
	if err != nil {
		return nil, "", err
	}
	if end := strings.LastIndexByte(whole, '\n') + 1; end > 0 && end < len(whole) && !wholeLine(whole[end:]) {
		whole = whole[:end]
	}
	head, rest, _ := strings.Cut(whole, "\n")
	if err := checkHistoryHead(head); err != nil && whole != "" {
		return nil, "", err
	}
	size, number, reader := strings.Count(rest, "\n")+1, 1, historyReader{}
	entries, places := make([]Entry, 0, size), make(map[string]int, size)
	for line := range strings.SplitSeq(rest, "\n") {
		number++
		if strings.TrimSpace(line) == "" {
			continue
		}
		e, deleted, err := reader.entry(line)
		switch at, known := places[e.ID]; {
		case err != nil:
			return nil, "", message.Err("file.line", number, err)
		case known:
			entries[at] = e
		case !deleted:
			places[e.ID] = len(entries)
			entries = append(entries, e)
		}
	}
	return entries, whole, nil
}

// historyReader remembers the dates that it has read, which repeat.
type historyReader map[string]calendar.Day

func (r historyReader) entry(line string) (e Entry, deleted bool, err error) {
	e.ID, line, _ = strings.Cut(line, "\t")
	// A spreadsheet pads a short row with empty cells.
	if strings.TrimRight(line, "\t") == deletedMark {
		return e, true, nil
	}
	if strings.Count(line, "\t") != len(fieldNames)-1 {
		return e, false, message.Err("file.damaged")
	}
	var f fields
	inOrder := [...]*string{&f.date, &f.bowler, &f.number, &f.score, &f.frames, &f.scoring, &f.leaves, &f.match}
	for _, field := range inOrder {
		*field, line, _ = strings.Cut(line, "\t")
	}
	e.Day = r[f.date]
	if e.Day == 0 {
		e.Day, err = calendar.ParseDay(f.date)
		if err != nil {
			return e, false, err
		}
		r[f.date] = e.Day
	}
	e.Number, err = strconv.Atoi(f.number)
	if err != nil || f.bowler == "" {
		return e, false, message.Err("file.damaged")
	}
	// The file may have been edited, and names go to the terminal.
	e.Bowler, e.Match = text.Safe(f.bowler), f.match
	game, err := f.game()
	if err == nil {
		err = e.setGame(game, f.score)
	}
	return e, false, err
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
