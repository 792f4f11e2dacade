// Package scorepad is the screen that keeps the score of a game with real cards.
// It leaves the arithmetic to package tichu.
package scorepad

import (
	"tichu-bowl/internal/locale"
	"tichu-bowl/internal/pad"
	"tichu-bowl/internal/record"
	"tichu-bowl/internal/retry"
	"tichu-bowl/internal/store"
	"tichu-bowl/tichu"
	"tichu-bowl/tui/internal/kit"
	"tichu-bowl/tui/internal/saves"
	"tichu-bowl/tui/internal/tichusetup"
)

// Env is what a pad needs.
type Env struct {
	tichusetup.Env
	Data   store.Folder
	Writer *retry.Writer
}

// Start opens an empty pad.
func (e Env) Start(players record.Players, rules tichu.Rules) kit.Screen {
	return e.Adopt(pad.New(record.Header{Players: players, Rules: rules}))
}

// Adopt goes on with a pad from anywhere: in the save that has it already, or else in one
// of its own. One that is finished is only being looked at, so it is not saved until it is changed.
func (e Env) Adopt(written *pad.Pad) kit.Screen {
	if id, found := e.findSaved(written); found {
		if saved, err := e.Games.Continue(store.Pad, id, e.Resume); err == nil {
			return saved
		}
	}
	if written.Date.IsZero() {
		written.Date = e.Now()
	}
	s := e.open(written, e.Games.Create(store.Pad, e.Now()))
	if !s.finished() {
		s.save()
	}
	return s
}

func (e Env) findSaved(written *pad.Pad) (store.ID, bool) {
	if len(written.Written()) == 0 {
		return "", false
	}
	dir := e.Data.SaveDir(store.Pad)
	ids, _ := dir.List() // Where they cannot be read, a new save is still right.
	for _, id := range ids {
		data, _ := dir.Read(id)
		if saved, err := pad.Parse(data); err == nil && saved.Continues(written) {
			return id, true
		}
	}
	return "", false
}

// Resume opens a saved pad.
func (e Env) Resume(file *store.Save, data []byte) (kit.Screen, error) {
	written, err := pad.Parse(data)
	if err != nil {
		return nil, err
	}
	return e.open(written, file), nil
}

func (e Env) open(written *pad.Pad, file *store.Save) *screen {
	s := &screen{env: e, pad: *written, file: file, next: newEntry(written.Called)}
	e.Games.Hold(s)
	return s
}

// Describe sums up a saved pad.
func Describe(lang locale.Lang, data []byte) (saves.Summary, error) {
	written, err := pad.Parse(data)
	if err != nil {
		return saves.Summary{}, err
	}
	return summary(lang, written), nil
}

func summary(lang locale.Lang, written *pad.Pad) saves.Summary {
	return tichusetup.Summary(lang, written.Header, written.Total(), written.Outcome())
}

func (s *screen) save() {
	content, finished := s.pad.Bytes(), s.finished()
	s.env.Writer.Save(s.file.Path(), func() error { return s.file.Write(content, finished) })
}

func (s *screen) Summary() saves.Summary { return summary(s.env.Lang, &s.pad) }
func (s *screen) File() *store.Save      { return s.file }
func (s *screen) Close()                 { s.file.Close() }
func (s *screen) Abandon()               { s.file.Abandon() }
