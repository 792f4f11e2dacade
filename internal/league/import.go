package league

import (
	"hash/fnv"
	"slices"
	"strconv"
	"strings"

	"tichu-bowl/internal/store"
)

// Import adds the games that the history does not have, all of them or none, and
// returns how many that was. Equal games are counted, not merged: a sheet may
// rightly hold two.
func (h History) Import(entries []Entry) (added int, err error) {
	err = h.Folder.Change(historyFile, func(old []byte) ([]byte, error) {
		known, whole, err := parseHistory(old)
		if err != nil {
			return nil, store.In(h.Folder.Path(historyFile), err)
		}
		// An ID recognises a game that was imported and has been corrected since.
		ids, have := make(map[string]bool, len(known)), make(map[uint64]int, len(known))
		for _, e := range slices.DeleteFunc(known, Entry.Deleted) {
			ids[e.ID] = true
			have[e.fields().fingerprint()]++
		}
		if whole == "" {
			whole = historyHead
		}
		lines, seen := []byte(strings.TrimSuffix(whole, "\n")+"\n"), make(map[uint64]int, len(entries))
		for _, e := range entries {
			f := e.fields()
			mark := f.fingerprint()
			seen[mark]++
			if id := strconv.FormatUint(mark, 36) + "-" + strconv.Itoa(seen[mark]); seen[mark] > have[mark] && !ids[id] {
				lines, added = appendEntry(lines, id, f), added+1
			}
		}
		if added == 0 {
			return nil, nil
		}
		return lines, nil
	})
	return added, err
}

// fingerprint leaves out what only our own export carries, so that a game is
// still known after a trip through someone else's sheet.
func (f fields) fingerprint() uint64 {
	hash := fnv.New64a()
	_, _ = hash.Write([]byte(f.date + "\t" + strings.ToUpper(f.bowler) + "\t" + f.number + "\t" + f.score + "\t" + f.frames + "\t" + f.scoring))
	return hash.Sum64()
}
