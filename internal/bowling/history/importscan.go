package history

import (
	"hash/maphash"
	"slices"
	"strings"
)

// storedGame is a game with what has become of it.
type storedGame struct {
	// first is as it was added or brought back, and now as it is or was when deleted.
	first, now Entry
	deleted    bool
}

// eachGame calls do with every game that was ever added. Those that have been
// changed come last, and only they are held.
func (s scanner) eachGame(do func(storedGame)) error {
	repeated, err := s.repeatedIDs()
	if err != nil {
		return err
	}
	var changed []*storedGame
	byID := map[string]*storedGame{}
	err = s.eachEntry(func(e Entry) {
		switch game := byID[e.ID]; {
		case game == nil && e.Deleted():
		case game == nil && !repeated(e.ID):
			do(storedGame{first: e, now: e})
		case game == nil:
			byID[e.ID] = &storedGame{first: e, now: e}
			changed = append(changed, byID[e.ID])
		case e.Deleted():
			game.deleted = true
		case game.deleted:
			*game = storedGame{first: e, now: e}
		default:
			game.now = e
		}
	})
	for _, game := range changed {
		do(*game)
	}
	return err
}

// repeatedIDs returns a test that is true of every ID on several lines, and of few others.
func (s scanner) repeatedIDs() (func(id string) bool, error) {
	seed := maphash.MakeSeed()
	hash := func(id string) uint32 { return uint32(maphash.String(seed, id)) }
	var hashes chunks[uint32]
	err := s.eachLine(func(_ int, line string) error {
		id, _, _ := strings.Cut(line, "\t")
		hashes.add(hash(id))
		return nil
	})
	sorted := slices.Concat(hashes.pieces...)[:hashes.length]
	slices.Sort(sorted)
	repeated := map[uint32]bool{}
	for i := 1; i < len(sorted); i++ {
		if sorted[i] == sorted[i-1] {
			repeated[sorted[i]] = true
		}
	}
	return func(id string) bool { return repeated[hash(id)] }, err
}
