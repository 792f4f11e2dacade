package match

import (
	"fmt"
	"slices"
	"strings"

	"tichu-bowl/bowling"
	"tichu-bowl/internal/bowling/history"
	"tichu-bowl/internal/calendar"
	"tichu-bowl/internal/store"
)

// Saved is a match that has a file, and whose finished games are in the history.
type Saved struct {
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

func (a Archive) open(file *store.Save, keeper *Keeper) *Saved {
	m := &Saved{Keeper: keeper, archive: a, file: file}
	m.name, m.counts = historyName(a.History, file.ID(), keeper)
	m.entered = m.entries()
	m.save = func() { a.Writer.Save(file.Path(), m.write) }
	return m
}

func (m *Saved) entries() []history.Entry {
	if !m.counts {
		return nil
	}
	return m.Entries(m.name)
}

// Name returns the name under which the match's games are in the history.
func (m *Saved) Name() store.ID { return m.name }

// File returns where the match is saved.
func (m *Saved) File() *store.Save { return m.file }

// Close lets other windows open the match.
func (m *Saved) Close() { m.file.Close() }

// Abandon is Close for a match that need not be saved any more.
func (m *Saved) Abandon() { m.file.Abandon() }

// write saves the match as it stands. Games join the history before the match is
// written and leave it after, so that no crash in between loses one.
func (m *Saved) write() error {
	// The games of a match that another window has taken over are that window's too.
	if err := m.file.Secure(); err != nil {
		return err
	}
	stored := m.archive.History
	if !stored.Exists() {
		m.entered = nil
	}
	entries := m.entries()
	changed := slices.DeleteFunc(slices.Clone(entries), func(e history.Entry) bool {
		return slices.Contains(m.entered, e)
	})
	historyErr := stored.Put(changed...)
	if historyErr == nil {
		m.entered = append(without(m.entered, changed), changed...)
	}
	// A history that cannot be written must not keep the match itself from being saved.
	if err := m.file.Write(m.Bytes(), m.Match().Finished()); err != nil {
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
func (m *Saved) ReadHistory() (apply func()) {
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
func (m *Saved) repair(known []history.Entry) error {
	missing := slices.DeleteFunc(slices.Clone(m.entered), func(e history.Entry) bool {
		return slices.ContainsFunc(known, func(k history.Entry) bool {
			return k == e || k.ID == e.ID && k.Deleted()
		})
	})
	return m.archive.History.Put(missing...)
}

// EntryID returns the ID of a bowler's game, counted from 1, in a saved match.
func EntryID(match store.ID, bowler bowling.Entrant, number int) string {
	return fmt.Sprint(match, "/", bowler.Initials, "/", number)
}

// Entries returns the games that one bowler finished, given the name of the match's save.
func (k *Keeper) Entries(match store.ID) []history.Entry {
	var entries []history.Entry
	for _, bowler := range k.Match().Bowlers() {
		for i, r := range bowler.Results() {
			if r.Counts() {
				entries = append(entries, history.Entry{
					ID:  EntryID(match, r.Starter, i+1),
					Day: calendar.DayOf(k.date), Bowler: r.Starter.FullName(), Match: string(match),
					Number: i + 1, Score: r.Score(), Game: r.Game,
				})
			}
		}
	}
	return entries
}
