// Package scorepad is the screen that keeps the score of a game with real cards.
// It leaves the arithmetic to package tichu.
package scorepad

import (
	"tichu-bowl/internal/locale"
	"tichu-bowl/internal/store"
	"tichu-bowl/internal/tichu/pad"
	"tichu-bowl/internal/tichu/record"
	"tichu-bowl/tichu"
	"tichu-bowl/tui/internal/kit"
	"tichu-bowl/tui/internal/saves"
	"tichu-bowl/tui/internal/tichu/setup"
)

// Env is what a pad needs.
type Env saves.Shared

// Start opens an empty pad.
func (e Env) Start(players record.Players, rules tichu.Rules) kit.Screen {
	return e.Adopt(pad.New(record.Header{Players: players, Rules: rules, Date: e.Now()}), e.Data.SaveDir(store.Pad).New(e.Now()), "")
}

// Adopt goes on with a pad in a save. One that is finished is only being looked at, so it
// is not saved until it is changed.
func (e Env) Adopt(written *pad.Pad, file *store.Save, notice string) kit.Screen {
	s := e.open(written, file)
	s.note = kit.Accent.Of(notice)
	if !s.finished() && !file.Written() {
		s.save()
	}
	return s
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
	s := &screen{env: e, pad: *written, saved: *written, file: file, next: newEntry(written.Called)}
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
	header := written.Header
	header.Players = written.Latest()
	return setup.Summary(lang, header, written.Total(), written.Outcome())
}

// save first keeps a copy of a pad that has lost a round or had one changed.
func (s *screen) save() {
	now, finished := s.pad, s.finished()
	s.env.Writer.Save(s.file.Path(), func() error {
		if s.file.Written() && !now.Continues(&s.saved) {
			if _, err := s.file.Keep(); err != nil {
				return err
			}
		}
		err := s.file.Write(now.Bytes(), finished)
		if err == nil {
			s.saved = now
		}
		return err
	})
}

func (s *screen) Summary() saves.Summary { return summary(s.env.Lang, &s.pad) }
func (s *screen) File() *store.Save      { return s.file }
func (s *screen) Close()                 { s.file.Close() }
func (s *screen) Abandon()               { s.file.Abandon() }
