// Package evenings has the screens of a games night: who is here, the tables and the
// standings. It leaves the rota to package evening, and the scores to the pads.
package evenings

import (
	"cmp"
	"errors"
	"io/fs"
	"strings"

	"tichu-bowl/internal/locale"
	"tichu-bowl/internal/store"
	"tichu-bowl/internal/tichu/evening"
	"tichu-bowl/internal/tichu/pad"
	"tichu-bowl/tui/internal/kit"
	"tichu-bowl/tui/internal/saves"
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
	for _, game := range s.evening.Games {
		for _, table := range game.Tables {
			if table.Pad == "" {
				continue
			}
			data, err := dir.Read(table.Pad)
			if err == nil {
				s.pads[table.Pad], err = pad.Parse(data)
			}
			if err != nil && !errors.Is(err, fs.ErrNotExist) {
				unreadable = store.In(dir.Path(table.Pad), err)
			}
		}
	}
	s.standings = s.evening.Standings(s.pads)
	return unreadable
}

// readWhole is read before a change, which must not rest on a pad that is damaged or not yet saved.
func (s *screen) readWhole() error { return cmp.Or(s.read(), s.env.Writer.Failure()) }

func (s *screen) Summary() saves.Summary { return summary(s.env.Lang, s.evening) }
func (s *screen) File() *store.Save      { return s.file }
func (s *screen) Close()                 { s.file.Close() }
func (s *screen) Abandon()               { s.file.Abandon() }
