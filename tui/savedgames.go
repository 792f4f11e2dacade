package tui

import (
	"errors"
	"io/fs"
	"os"
	"slices"
	"time"

	"tichu-bowl/internal/bowling/match"
	"tichu-bowl/internal/locale"
	"tichu-bowl/internal/message"
	"tichu-bowl/internal/store"
	"tichu-bowl/internal/tichu/host"
	"tichu-bowl/internal/tichu/importer"
	"tichu-bowl/tui/internal/bowling/lanes"
	"tichu-bowl/tui/internal/kit"
	"tichu-bowl/tui/internal/saves"
	"tichu-bowl/tui/internal/tichu/evenings"
	"tichu-bowl/tui/internal/tichu/scorepad"
	"tichu-bowl/tui/internal/tichu/setup"
)

// library is how one kind of saved game is summed up and opened.
type library struct {
	kind store.Kind
	name message.Key
	// lastWarning is the second question before a game is deleted.
	lastWarning message.Key
	describe    func(locale.Lang, []byte) (saves.Summary, error)
	open        saves.Opener
	identity    store.Identity
	// replay is nil where the game's own screen shows all of it.
	replay func([]byte) (kit.Screen, error)
}

func libraries(env *Services) []library {
	return []library{
		{store.Tichu, "app.tichu", "app.ask-delete-again", setup.Describe, env.tichu().Resume, importer.Identity(store.Tichu), env.tichu().Replay},
		{store.Pad, "app.pad", "app.ask-delete-again", scorepad.Describe, env.pad().Resume, importer.Identity(store.Pad), nil},
		{store.Evening, "evening.menu", "evening.ask-delete", evenings.Describe, env.evening().Resume, evenings.Identity(), nil},
		{store.Bowling, "app.bowling", "app.ask-delete-match", lanes.Describe, env.lanes().Resume, match.Identity(), nil},
	}
}

// saved is a game in the data folder, or why it cannot be read.
type saved struct {
	saves.Summary
	id  store.ID
	err error
}

func (l library) read(env *Services, id store.ID) saved {
	if game := env.Games.HeldAs(l.kind, id); game != nil {
		return saved{Summary: game.Summary(), id: id}
	}
	dir, game := env.Data.SaveDir(l.kind), saved{id: id}
	data, err := dir.Read(id)
	if err == nil {
		game.Summary, err = l.describe(env.Lang, data)
	}
	game.err = store.In(dir.Path(id), err)
	return game
}

func (l library) resume(env *Services, id store.ID) error {
	id, err := l.gather(env, id)
	if err != nil {
		return err
	}
	return env.TryOpen(env.Games.Continue(l.kind, id, l.open))
}

// gather leaves a game that is open here as it is.
func (l library) gather(env *Services, id store.ID) (store.ID, error) {
	if env.Games.HeldAs(l.kind, id) != nil {
		return id, nil
	}
	env.Games.CloseGame(l.kind, id.Original())
	return env.Data.SaveDir(l.kind).Gather(l.identity, id)
}

// latestUnfinished finds a game of each kind to continue, the last played first.
// It reports a damaged game that it had to pass over.
func latestUnfinished(env *Services, problem *error) []resumable {
	var found []resumable
	for _, l := range libraries(env) {
		ids := env.Data.SaveDir(l.kind).Unfinished()
		if game := env.Games.Held(l.kind); game != nil {
			ids = slices.Insert(ids, 0, game.File().ID())
		}
		for _, id := range ids {
			game := l.read(env, id)
			if game.err == nil && !game.Finished {
				_, hosted := host.Remembered(env.Data, id)
				found = append(found, resumable{l, game, hosted})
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

func (r resumable) played(env *Services) time.Time {
	info, err := os.Stat(env.Data.SaveDir(r.library.kind).Path(r.saved.id))
	if err != nil {
		return time.Now() // Not on disk, so it is being played here.
	}
	return info.ModTime()
}
