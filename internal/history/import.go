package history

import (
	"cmp"
	"hash/fnv"
	"strconv"
	"strings"

	"tichu-bowl/internal/store"
)

// Tally is what became of the games of a sheet.
type Tally struct {
	Added, Known int
	// Deleted were imported before and deleted since, and have been left out.
	Deleted int
}

// Import adds the games that the history has never had, all of them or none.
// Equal games are counted, not merged: a sheet may rightly hold two.
func (h History) Import(entries []Entry) (Tally, error) { return h.merge(entries, false) }

// Restore is Import that also brings back the games deleted since an earlier one.
func (h History) Restore(entries []Entry) (Tally, error) { return h.merge(entries, true) }

func (h History) merge(entries []Entry, restore bool) (tally Tally, err error) {
	err = h.Folder.Change(historyFile, func(old []byte) ([]byte, error) {
		known, whole, err := parseHistory(old)
		if err != nil {
			return nil, store.In(h.Folder.Path(historyFile), err)
		}
		lines := []byte(strings.TrimSuffix(cmp.Or(whole, historyHead), "\n") + "\n")
		index := newImportIndex(known)
		for _, e := range entries {
			f := e.fields()
			fingerprint := f.fingerprint()
			if index.unmatched[fingerprint] > 0 {
				index.unmatched[fingerprint]--
				tally.Known++
			} else if id, deleted := index.nextID(fingerprint); deleted && !restore {
				tally.Deleted++
			} else {
				lines = appendEntry(lines, id, f)
				tally.Added++
			}
		}
		if tally.Added == 0 {
			return nil, nil
		}
		return lines, nil
	})
	return tally, err
}

// importIndex is the history as an import sees it. An imported game's ID is its first
// fingerprint and a serial number, so it is known even once corrected or deleted.
type importIndex struct {
	// unmatched counts the games of each fingerprint that no row has claimed.
	unmatched map[uint64]int
	serials   map[uint64]int
	// deleted has every ID, true or false.
	deleted map[string]bool
}

const idBase = 36

func newImportIndex(known []Entry) importIndex {
	s := importIndex{make(map[uint64]int, len(known)), map[uint64]int{}, make(map[string]bool, len(known))}
	for _, e := range known {
		s.deleted[e.ID] = e.Deleted()
		if e.Deleted() {
			continue
		}
		fingerprint := e.fields().fingerprint()
		s.unmatched[fingerprint]++
		prefix, _, _ := strings.Cut(e.ID, "-")
		if first, err := strconv.ParseUint(prefix, idBase, 64); err == nil && first != fingerprint {
			s.unmatched[first]++
		}
	}
	return s
}

// nextID returns an ID that no game in the history has, and whether one had it.
func (s importIndex) nextID(fingerprint uint64) (id string, deleted bool) {
	for {
		s.serials[fingerprint]++
		id = strconv.FormatUint(fingerprint, idBase) + "-" + strconv.Itoa(s.serials[fingerprint])
		if deleted, used := s.deleted[id]; deleted || !used {
			return id, deleted
		}
	}
}

// fingerprint leaves out what only our own export carries, so that a game is
// still known after being copied through someone else's sheet.
func (f fields) fingerprint() uint64 {
	hash := fnv.New64a()
	identity := []string{f.date, strings.ToUpper(f.bowler), f.number, f.score, f.frames, f.scoring}
	_, _ = hash.Write([]byte(strings.Join(identity, "\t")))
	return hash.Sum64()
}
