package kit

import (
	"time"

	"tichu-bowl/internal/store"
)

// Summary is a game in a line, for the menu and the list of past games.
type Summary struct {
	Date     time.Time
	Players  string
	Result   string
	Finished bool
}

// Game is a screen that holds a saved game open.
type Game interface {
	Screen
	File() *store.Save
	Summary() Summary
}

// Hold keeps a game open while the menu is shown, and lets go of the one of its
// kind before it.
func (e *Env) Hold(game Game) {
	kind := game.File().Kind()
	if old := e.games[kind]; old != nil && old != game {
		old.File().Close()
	}
	if e.games == nil {
		e.games = map[store.Kind]Game{}
	}
	e.games[kind] = game
}

// Held returns the open game of a kind, or nil.
func (e *Env) Held(kind store.Kind) Game { return e.games[kind] }

// HeldAs is Held if that game has this ID, and otherwise nil.
func (e *Env) HeldAs(kind store.Kind, id store.ID) Game {
	if game := e.games[kind]; game != nil && game.File().ID() == id {
		return game
	}
	return nil
}

// Opener makes the screen of a saved game from its content.
type Opener func(*Env, *store.Save, []byte) (Screen, error)

// Continue opens a saved game: the one held, or else from its file.
func (e *Env) Continue(kind store.Kind, id store.ID, open Opener) error {
	if game := e.HeldAs(kind, id); game != nil {
		e.Open(game)
		return nil
	}
	file, data, err := e.Data.Shelf(kind).Open(id)
	if err != nil {
		return err
	}
	screen, err := open(e, file, data)
	if err != nil {
		file.Close()
		return store.In(file.Path(), err)
	}
	e.Open(screen)
	return nil
}

// Release gives up the open game of a kind, saved or not.
func (e *Env) Release(kind store.Kind) {
	if game := e.games[kind]; game != nil {
		game.File().Abandon()
		delete(e.games, kind)
	}
}
