package tui

import (
	"errors"
	"io/fs"
	"os"
	"slices"
	"time"

	"tichu-bowl/internal/locale"
	"tichu-bowl/internal/store"
	"tichu-bowl/tui/internal/kit"
	"tichu-bowl/tui/internal/lanes"
	"tichu-bowl/tui/internal/table"
)

// library is how one kind of saved game is summed up and opened.
type library struct {
	kind store.Kind
	name locale.Key
	// lastWarning is the second question before a game is deleted.
	lastWarning locale.Key
	describe    func(locale.Lang, []byte) (kit.Summary, error)
	open        kit.Opener
	// replay is nil where the game's own screen shows all of it.
	replay func(*kit.Env, []byte) (kit.Screen, error)
}

func libraries() []library {
	return []library{
		{store.Tichu, "app.tichu", "app.ask-delete-again", table.Describe, table.Resume, table.Replay},
		{store.Bowling, "app.bowling", "app.ask-delete-match", lanes.Describe, lanes.Resume, nil},
	}
}

// saved is a game on a shelf, or why it cannot be read.
type saved struct {
	kit.Summary
	id  store.ID
	err error
}

func (l library) read(env *kit.Env, id store.ID) saved {
	if game := env.HeldAs(l.kind, id); game != nil {
		return saved{Summary: game.Summary(), id: id}
	}
	shelf, game := env.Data.Shelf(l.kind), saved{id: id}
	data, err := shelf.Read(id)
	if err == nil {
		game.Summary, err = l.describe(env.Lang, data)
	}
	game.err = store.In(shelf.Path(id), err)
	return game
}

func (l library) resume(env *kit.Env, id store.ID) error { return env.Continue(l.kind, id, l.open) }

// latestUnfinished finds a game of each kind to continue, the last played first.
// It reports a damaged game that it had to pass over.
func latestUnfinished(env *kit.Env, problem *error) []resumable {
	var found []resumable
	for _, l := range libraries() {
		ids := env.Data.Shelf(l.kind).Unfinished()
		if game := env.Held(l.kind); game != nil {
			ids = slices.Insert(ids, 0, game.File().ID())
		}
		for _, id := range ids {
			game := l.read(env, id)
			if game.err == nil && !game.Finished {
				found = append(found, resumable{l, game})
				break
			}
			if game.err != nil && !errors.Is(game.err, fs.ErrNotExist) {
				*problem = game.err
			}
		}
	}
	slices.SortStableFunc(found, func(a, b resumable) int { return b.played(env).Compare(a.played(env)) })
	return found
}

func (r resumable) played(env *kit.Env) time.Time {
	info, err := os.Stat(env.Data.Shelf(r.library.kind).Path(r.saved.id))
	if err != nil {
		return time.Now() // Not on disk, so it is being played here.
	}
	return info.ModTime()
}
