package tui

import (
	"errors"
	"image"
)

func (a *App) Size() image.Point { return a.size }

// ReadEverySave returns why any saved game of any kind cannot be listed or read.
func (s *Services) ReadEverySave() (err error) {
	for _, l := range libraries(s) {
		ids, unlisted := s.Data.SaveDir(l.kind).List()
		err = errors.Join(err, unlisted)
		for _, id := range ids {
			err = errors.Join(err, l.read(s, id).err)
		}
	}
	return err
}

// CutOff returns a text of the last frame that did not fit.
func (a *App) CutOff() string { return a.grid.CutOff() }
