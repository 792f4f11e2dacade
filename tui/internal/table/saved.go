package table

import (
	"fmt"

	"tichu-bowl/internal/locale"
	"tichu-bowl/internal/record"
	"tichu-bowl/internal/store"
	"tichu-bowl/tichu"
	"tichu-bowl/tui/internal/kit"
)

// Start deals a new game.
func Start(env *kit.Env, header record.Header) kit.Screen {
	header.Seed, header.Date = env.Seed(), env.Now()
	return open(env, record.New(header), env.Data.Shelf(store.Tichu).New(env.Now()))
}

// Adopt replays a finished record from anywhere, or goes on with an unfinished
// one in a save of its own.
func Adopt(env *kit.Env, game *record.Game) kit.Screen {
	if game.Outcome() != tichu.Unfinished {
		return newReplay(env, game, 0)
	}
	if game.Date.IsZero() {
		game.Date = env.Now()
	}
	return open(env, game, env.Data.Shelf(store.Tichu).New(env.Now()))
}

// Resume goes on with a saved game, with every hand covered.
func Resume(env *kit.Env, file *store.Save, data []byte) (kit.Screen, error) {
	game, cut, err := record.ParseSave(data)
	if err != nil {
		return nil, err
	}
	m := open(env, game, file)
	if cut {
		m.message = kit.Accent.Of(env.T("file.cut-off"))
	}
	return m, nil
}

// Replay steps through the finished rounds of a saved game.
func Replay(env *kit.Env, data []byte) (kit.Screen, error) {
	game, _, err := record.ParseSave(data)
	if err != nil {
		return nil, err
	}
	if len(game.Scores()) == 0 {
		return nil, locale.Err("table.nothing-to-replay")
	}
	return newReplay(env, game, 0), nil
}

// Describe sums up a saved game.
func Describe(lang locale.Lang, data []byte) (kit.Summary, error) {
	game, _, err := record.ParseSave(data)
	if err != nil {
		return kit.Summary{}, err
	}
	return summary(lang, game), nil
}

func summary(lang locale.Lang, game *record.Game) kit.Summary {
	s := kit.Summary{
		Date:     game.Date,
		Players:  lang.T("table.versus", game.Players.Team(tichu.TeamA), game.Players.Team(tichu.TeamB)),
		Result:   fmt.Sprint(game.Total()[tichu.TeamA], " : ", game.Total()[tichu.TeamB]),
		Finished: game.Outcome() != tichu.Unfinished,
	}
	if s.Finished {
		s.Result += " · " + game.Players.Verdict(lang, game.Outcome())
	}
	return s
}

// Summary sums up the game as it stands.
func (m *Model) Summary() kit.Summary { return summary(m.env.Lang, m.game) }

// File returns where the game is saved.
func (m *Model) File() *store.Save { return m.file }

func (m *Model) save() {
	if m.file == nil {
		return
	}
	content, finished := m.game.Bytes(), m.game.Outcome() != tichu.Unfinished
	m.env.Save(m.file.Path(), func() error { return m.file.Write(content, finished) })
}
