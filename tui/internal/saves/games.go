package saves

import (
	"time"

	"tichu-bowl/internal/store"
	"tichu-bowl/tui/internal/kit"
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
	kit.Screen
	File() *store.Save
	Summary() Summary
	// Close lets go of the game, and Abandon does so even if it is not saved.
	Close()
	Abandon()
}

// selfSaving is a Game that does not save through the Writer.
type selfSaving interface {
	Unsaved() error
	Retry()
}

// Games is the games that stay open behind the menu, one of each kind.
type Games struct {
	folder store.Folder
	writer *Writer
	held   map[store.Kind]Game
}

// NewGames returns a folder's open games, which are none yet.
func NewGames(folder store.Folder, writer *Writer) *Games {
	return &Games{folder, writer, map[store.Kind]Game{}}
}

// Create names a new game's file.
func (g *Games) Create(kind store.Kind, now time.Time) *store.Save {
	return g.folder.SaveDir(kind).New(now)
}

// Hold keeps a game open, and lets go of the one of its kind before it.
func (g *Games) Hold(game Game) {
	kind := game.File().Kind()
	if old := g.held[kind]; old != nil && old != game {
		old.Close()
		g.saveLast(old)
	}
	g.held[kind] = game
}

// saveLast hands the writer whatever a game has failed to save itself.
func (g *Games) saveLast(game Game) {
	if own, ok := game.(selfSaving); ok {
		g.writer.Save(game.File().Path(), func() error {
			own.Retry()
			return own.Unsaved()
		})
	}
}

// CloseAll lets go of every game, at the end of the program.
func (g *Games) CloseAll() {
	for kind, game := range g.held {
		game.Close()
		g.saveLast(game)
		delete(g.held, kind)
	}
}

// Unsaved returns why a game or any other write is failing to be saved, or nil.
func (g *Games) Unsaved() error {
	for _, game := range g.held {
		if own, ok := game.(selfSaving); ok && own.Unsaved() != nil {
			return own.Unsaved()
		}
	}
	return g.writer.Failure()
}

// Held returns the open game of a kind, or nil.
func (g *Games) Held(kind store.Kind) Game { return g.held[kind] }

// HeldAs is Held if that game has this ID, and otherwise nil.
func (g *Games) HeldAs(kind store.Kind, id store.ID) Game {
	if game := g.held[kind]; game != nil && game.File().ID() == id {
		return game
	}
	return nil
}

// Opener makes the screen of a saved game from its content.
type Opener func(*store.Save, []byte) (kit.Screen, error)

// Continue returns the screen of a saved game: the one held, or else one from its file.
func (g *Games) Continue(kind store.Kind, id store.ID, open Opener) (kit.Screen, error) {
	if game := g.HeldAs(kind, id); game != nil {
		return game, nil
	}
	file, data, err := g.folder.SaveDir(kind).Open(id)
	if err != nil {
		return nil, err
	}
	screen, err := open(file, data)
	if err != nil {
		file.Close()
	}
	return screen, store.In(file.Path(), err)
}

// Release gives up the open game of a kind, saved or not.
func (g *Games) Release(kind store.Kind) {
	if game := g.held[kind]; game != nil {
		game.Abandon()
		delete(g.held, kind)
	}
}
