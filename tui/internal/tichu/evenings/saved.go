// Package evenings has the screens of a games night: who is here, the tables and the
// standings. It leaves the rota to package evening, and the scores to the pads.
package evenings

import (
	"cmp"
	"errors"
	"io/fs"
	"slices"
	"strings"

	"tichu-bowl/internal/locale"
	"tichu-bowl/internal/store"
	"tichu-bowl/internal/tichu/evening"
	"tichu-bowl/internal/tichu/importer"
	"tichu-bowl/internal/tichu/pad"
	"tichu-bowl/tui/internal/kit"
	"tichu-bowl/tui/internal/saves"
	"tichu-bowl/tui/internal/tichu/scorepad"
)

// Env is what an evening needs.
type Env saves.Shared

// Resume opens a saved evening.
func (e Env) Resume(file *store.Save, data []byte) (kit.Screen, error) {
	saved, err := evening.Parse(data)
	if err != nil {
		return nil, err
	}
	return e.open(saved, file), nil
}

func (e Env) open(saved *evening.Evening, file *store.Save) *screen {
	s := &screen{env: e, evening: saved, file: file, shown: len(saved.Games) - 1}
	e.Games.Hold(s)
	return s
}

// Describe sums up a saved evening.
func Describe(lang locale.Lang, data []byte) (saves.Summary, error) {
	saved, err := evening.Parse(data)
	if err != nil {
		return saves.Summary{}, err
	}
	return summary(lang, saved), nil
}

// Identity leaves copies to be known by their files' names. They hold no scores, so none counts twice.
func Identity() store.Identity {
	return store.Identity{Key: func([]byte) string { return "" }, Continues: func(later, earlier []byte) bool {
		a, laterErr := evening.Parse(later)
		b, earlierErr := evening.Parse(earlier)
		return laterErr == nil && earlierErr == nil && a.Continues(b)
	}}
}

func summary(lang locale.Lang, e *evening.Evening) saves.Summary {
	return saves.Summary{Date: e.Date, Players: strings.Join(e.Here, ", "), Result: lang.T("evening.game", len(e.Games)), Finished: e.Finished}
}

func (s *screen) save() {
	content, finished := s.evening.Bytes(), s.evening.Finished
	s.env.Writer.Save(s.file.Path(), func() error { return s.file.Write(content, finished) })
}

// read reads every table's pad afresh, since another window may be keeping one. A pad
// that was deleted is a table that has not begun.
func (s *screen) read() (unreadable error) {
	dir := s.env.Data.SaveDir(store.Pad)
	s.pads = evening.Pads{}
	s.copied, unreadable = copiedPads(dir)
	for _, game := range s.evening.Games {
		for _, table := range game.Tables {
			if table.Pad == "" {
				continue
			}
			data, err := dir.Read(s.fileOf(table))
			if err == nil {
				s.pads[table.Pad], err = pad.Parse(data)
			}
			if err != nil && !errors.Is(err, fs.ErrNotExist) {
				unreadable = store.In(dir.Path(s.fileOf(table)), err)
			}
		}
	}
	s.standings = s.evening.Standings(s.pads)
	return unreadable
}

// copiedPads returns the file that counts for each pad that has a copy named after it.
func copiedPads(dir store.SaveDir) (map[store.ID]store.ID, error) {
	ids, err := dir.List()
	if !slices.ContainsFunc(ids, func(id store.ID) bool { return id != id.Original() }) {
		return nil, err // Comparing the files would read every pad of the club.
	}
	games, err := dir.Games(importer.Identity(store.Pad))
	counted := map[store.ID]store.ID{}
	for _, game := range games {
		for _, id := range game.Files() {
			if id != id.Original() {
				counted[id.Original()] = game.ID
			}
		}
	}
	return counted, err
}

// fileOf returns the file of a table's pad that the club's standings count.
func (s *screen) fileOf(table evening.Table) store.ID { return cmp.Or(s.copied[table.Pad], table.Pad) }

// resumePad opens a table's pad. It gathers the copies first: one left in place would look
// newer after a correction.
func (s *screen) resumePad(table evening.Table) (kit.Screen, error) {
	_ = s.read() // Opening reports this pad's damage, and another's is no reason to stop.
	id := s.fileOf(table)
	if s.copied[table.Pad] != "" {
		var err error
		s.env.Games.CloseGame(store.Pad, table.Pad)
		s.env.Games.CloseGame(store.Pad, id)
		if id, err = s.env.Data.SaveDir(store.Pad).Gather(importer.Identity(store.Pad), id); err != nil {
			return nil, err
		}
	}
	return s.env.Games.Continue(store.Pad, id, scorepad.Env(s.env).Resume)
}

// readWhole is read before a change, which must not rest on a pad that is damaged or not yet saved.
func (s *screen) readWhole() error { return cmp.Or(s.read(), s.env.Writer.Failure()) }

func (s *screen) Summary() saves.Summary { return summary(s.env.Lang, s.evening) }
func (s *screen) File() *store.Save      { return s.file }
func (s *screen) Close()                 { s.file.Close() }
func (s *screen) Abandon()               { s.file.Abandon() }
