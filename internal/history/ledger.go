package history

import (
	"slices"

	"tichu-bowl/internal/store"
)

// Ledger saves a match, and keeps its finished games in the history.
type Ledger struct {
	history History
	file    *store.Save
	entered []Entry
}

// NewLedger returns the ledger of a match whose games so far are in the history.
func NewLedger(folder store.Folder, file *store.Save, log *MatchLog) *Ledger {
	return &Ledger{History{folder}, file, log.Entries(file.ID())}
}

// Save writes the match as it stands. Games join the history before the match is
// written and leave it after, so that no crash in between loses one.
func (l *Ledger) Save(log *MatchLog) error {
	// The games of a match that another window has taken over are that window's too.
	if err := l.file.Secure(); err != nil {
		return err
	}
	if !l.history.Folder.Has(historyFile) {
		l.entered = nil
	}
	entries := log.Entries(l.file.ID())
	changed := slices.DeleteFunc(slices.Clone(entries), func(e Entry) bool { return slices.Contains(l.entered, e) })
	historyErr := l.history.Put(changed...)
	if historyErr == nil {
		l.entered = append(without(l.entered, changed), changed...)
	}
	// A history that cannot be written must not keep the match itself from being saved.
	if err := l.file.Write(log.Bytes(), log.Match().Finished()); err != nil {
		return err
	}
	if historyErr != nil {
		return historyErr
	}
	if err := l.history.Delete(without(l.entered, entries)...); err != nil {
		return err
	}
	l.entered = entries
	return nil
}

// Repair enters again the games that the history lacks, or has otherwise, because
// it could not be written at the time. Those deleted from it stay deleted.
func (l *Ledger) Repair(known []Entry) error {
	return l.history.Put(slices.DeleteFunc(slices.Clone(l.entered), func(e Entry) bool {
		return slices.ContainsFunc(known, func(k Entry) bool { return k == e || k.ID == e.ID && k.Deleted() })
	})...)
}

// without returns the entries whose IDs are not among the others.
func without(entries, others []Entry) []Entry {
	return slices.DeleteFunc(slices.Clone(entries), func(e Entry) bool {
		return slices.ContainsFunc(others, func(other Entry) bool { return other.ID == e.ID })
	})
}
