package scorekeeper

import (
	"slices"
	"strings"

	"tichu-bowl/bowling"
	"tichu-bowl/internal/bowling/history"
	"tichu-bowl/internal/store"
)

// SavedMatch is a match that has a file, and whose finished games are in the history.
type SavedMatch struct {
	*Keeper
	archive Archive
	file    *store.Save
	// name is the match's in the history, which a copy of its file shares.
	name store.ID
	// counts is false for a copy that must leave the history to the file that counts.
	counts bool
	// entered is the match's games as the history was last given them.
	entered []history.Entry
}

func (a Archive) open(file *store.Save, log *history.MatchLog) *SavedMatch {
	m := &SavedMatch{archive: a, file: file}
	m.name, m.counts = a.History.MatchName(file.ID(), log)
	m.entered = m.entries(log)
	m.Keeper = New(log, func() { a.Writer.Save(file.Path(), m.write) })
	return m
}

func (m *SavedMatch) entries(log *history.MatchLog) []history.Entry {
	if !m.counts {
		return nil
	}
	return log.Entries(m.name)
}

// Name returns the name under which the match's games are in the history.
func (m *SavedMatch) Name() store.ID { return m.name }

// File returns where the match is saved.
func (m *SavedMatch) File() *store.Save { return m.file }

// Close lets other windows open the match.
func (m *SavedMatch) Close() { m.file.Close() }

// Abandon is Close for a match that need not be saved any more.
func (m *SavedMatch) Abandon() { m.file.Abandon() }

// write saves the match as it stands. Games join the history before the match is
// written and leave it after, so that no crash in between loses one.
func (m *SavedMatch) write() error {
	// The games of a match that another window has taken over are that window's too.
	if err := m.file.Secure(); err != nil {
		return err
	}
	stored := m.archive.History
	if !stored.Exists() {
		m.entered = nil
	}
	entries := m.entries(m.log)
	changed := slices.DeleteFunc(slices.Clone(entries), func(e history.Entry) bool {
		return slices.Contains(m.entered, e)
	})
	historyErr := stored.Put(changed...)
	if historyErr == nil {
		m.entered = append(without(m.entered, changed), changed...)
	}
	// A history that cannot be written must not keep the match itself from being saved.
	if err := m.file.Write(m.log.Bytes(), m.Match().Finished()); err != nil {
		return err
	}
	if historyErr != nil {
		return historyErr
	}
	if err := stored.Delete(without(m.entered, entries)...); err != nil {
		return err
	}
	m.entered = entries
	return nil
}

// without returns the entries whose IDs are not among the others.
func without(entries, others []history.Entry) []history.Entry {
	return slices.DeleteFunc(slices.Clone(entries), func(e history.Entry) bool {
		return slices.ContainsFunc(others, func(other history.Entry) bool { return other.ID == e.ID })
	})
}

// ReadHistory reads the whole history, which is slow, so any goroutine may call it.
// The function that it returns is for the keeper's goroutine: it notes the bowlers'
// best games, and enters what the history lacks of this match.
func (m *SavedMatch) ReadHistory() (apply func()) {
	entries, err := m.archive.History.LoadWithDeleted()
	if err != nil {
		return func() {} // Saving and the statistics report it.
	}
	names, _ := m.archive.History.Names() // The statistics report it.
	games, _ := m.archive.History.Load()
	id := string(m.name)
	var own []history.Entry
	bySpelling := map[string]int{}
	for _, e := range entries {
		if strings.HasPrefix(e.ID, id+"/") {
			own = append(own, e)
		}
	}
	for _, e := range games {
		if e.Match != id && e.Game.Scoring() == bowling.Standard && e.Score > bySpelling[e.Bowler] {
			bySpelling[e.Bowler] = e.Score
		}
	}
	bests := map[string]int{}
	for spelling, best := range bySpelling {
		name := strings.Clone(strings.ToUpper(names.Of(spelling))) // Not to hold on to the whole file.
		bests[name] = max(bests[name], best)
	}
	return func() {
		m.bests, m.names = bests, names
		m.archive.Writer.Save(historyWrite(id), func() error { return m.repair(own) })
	}
}

// repair enters again the games that the history lacks, or has otherwise, because
// it could not be written at the time. Those deleted from it stay deleted.
func (m *SavedMatch) repair(known []history.Entry) error {
	missing := slices.DeleteFunc(slices.Clone(m.entered), func(e history.Entry) bool {
		return slices.ContainsFunc(known, func(k history.Entry) bool {
			return k == e || k.ID == e.ID && k.Deleted()
		})
	})
	return m.archive.History.Put(missing...)
}
