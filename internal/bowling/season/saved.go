package season

import (
	"tichu-bowl/internal/calendar"
	"tichu-bowl/internal/store"
)

// namesLock is held while a league takes a name.
const namesLock = "league-names"

// Saved is a league whose file is claimed.
type Saved struct {
	League
	File   *store.Save
	folder Folder
	// written is the league as it was last saved, and has no name before that.
	written League
	past    leaguePast
}

// Write saves the league. It refuses a name that another league has taken meanwhile.
func (s *Saved) Write(today calendar.Day) error {
	s.dateEntered(today)
	if s.Name == s.written.Name {
		return s.write()
	}
	return s.folder.Data.Locked(namesLock, func() error {
		if err := s.folder.CheckFree(s.Name, s.File.ID()); err != nil {
			return err
		}
		return s.write()
	})
}

func (s *Saved) write() error {
	next := s.past.with(s.written.scoresNotIn(&s.League))
	if err := s.File.Write(s.bytes(next), true); err != nil {
		return err
	}
	s.written, s.past = s.League, next
	return nil
}
