package saves

import (
	"maps"
	"slices"
	"time"

	"tichu-bowl/internal/retry"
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

// Open is a screen that holds a saved game open.
type Open interface {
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

// Slot is a place for one open game. Each kind of game has one of its own name.
type Slot string

// HostedSlot keeps a hosted table open beside a game at this keyboard.
const HostedSlot Slot = "hosted"

// Games is the games that stay open behind the menu.
type Games struct {
	folder store.Folder
	writer *retry.Writer
	held   map[Slot]Open
}

// NewGames returns a folder's open games, which are none yet.
func NewGames(folder store.Folder, writer *retry.Writer) *Games {
	return &Games{folder, writer, map[Slot]Open{}}
}

// Hold keeps a game open, and lets go of the one of its kind before it.
func (g *Games) Hold(game Open) { g.HoldIn(Slot(game.File().Kind()), game) }

// HoldIn is Hold for a given slot.
func (g *Games) HoldIn(slot Slot, game Open) {
	if g.held[slot] != game {
		g.Close(slot)
	}
	g.held[slot] = game
}

// Close lets go of the game in a slot, if there is one.
func (g *Games) Close(slot Slot) {
	if game := g.held[slot]; game != nil {
		game.Close()
		g.saveLast(game)
		delete(g.held, slot)
	}
}

// CloseGame lets go of a game that is played at this keyboard, to host it or to gather its files.
func (g *Games) CloseGame(kind store.Kind, id store.ID) {
	if game := g.Held(kind); game != nil && game.File().ID() == id {
		g.Close(Slot(kind))
	}
}

// saveLast hands the writer whatever a game has failed to save itself.
func (g *Games) saveLast(game Open) {
	if own, ok := game.(selfSaving); ok {
		g.writer.Save(game.File().Path(), func() error {
			own.Retry()
			return own.Unsaved()
		})
	}
}

// CloseAll lets go of every game, at the end of the program.
func (g *Games) CloseAll() {
	for slot := range g.held {
		g.Close(slot)
	}
}

// All returns the open games.
func (g *Games) All() []Open { return slices.Collect(maps.Values(g.held)) }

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
func (g *Games) Held(kind store.Kind) Open { return g.held[Slot(kind)] }

// HeldIn returns the open game in a slot, or nil.
func (g *Games) HeldIn(slot Slot) Open { return g.held[slot] }

// HeldAs returns the open game that has an ID, or nil.
func (g *Games) HeldAs(kind store.Kind, id store.ID) Open {
	for _, game := range g.held {
		if file := game.File(); file.Kind() == kind && file.ID() == id {
			return game
		}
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
	if game := g.Held(kind); game != nil {
		game.Abandon()
		delete(g.held, Slot(kind))
	}
}
