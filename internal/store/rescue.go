package store

import (
	"errors"
	"os"

	"tichu-bowl/internal/message"
)

// unsavedError is a failed write of a game, with what was to be written.
type unsavedError struct {
	error
	name    string
	content []byte
}

func (e *unsavedError) Unwrap() error { return e.error }

// Rescue is the last resort of a program that ends while writes are failing: it puts their
// games in the system's temporary folder. It returns what to tell the user, or nil.
func Rescue(failures ...error) (told error) {
	for _, failure := range failures {
		if told == nil && failure != nil {
			told = message.Err("app.left-unsaved", failure)
		}
		game, isGame := errors.AsType[*unsavedError](failure)
		if !isGame {
			continue
		}
		dir, err := os.MkdirTemp("", "tichu-bowl-")
		if path := Folder(dir).Path(game.name); err == nil && replace(path, game.content) == nil {
			told = message.Err("app.rescued", told, path)
		}
	}
	return told
}
