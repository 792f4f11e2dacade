package tui

import (
	"tichu-bowl/internal/message"
	"tichu-bowl/internal/store"
	"tichu-bowl/tui/internal/bowling/lanes"
	"tichu-bowl/tui/internal/bowling/sheetimport"
	"tichu-bowl/tui/internal/kit"
	"tichu-bowl/tui/internal/questions"
	"tichu-bowl/tui/internal/saves"
	"tichu-bowl/tui/internal/tichu/standings"
)

// entry is a line of the menu.
type entry struct {
	// key opens it from anywhere in the menu. Games to continue have none.
	key         string
	label, note string
	open        func()
}

// groups are the entries that are always there.
func (m *menu) groups() [][]entry {
	env := m.env
	opens := func(key string, label, note message.Key, screen func() kit.Screen) entry {
		return entry{key, env.T(label), env.T(note), func() { env.Open(screen()) }}
	}
	pastOf := func(title message.Key, kinds ...store.Kind) func() kit.Screen {
		return func() kit.Screen { return &past{env: env, title: title, kinds: kinds} }
	}
	return [][]entry{{
		opens("1", "app.new-game", "app.tichu-note", func() kit.Screen { return Tichu(nil, nil, "")(env) }),
		opens("p", "app.play-now", "app.play-now-note", func() kit.Screen { return env.tichu().PlayNow() }),
		opens("h", "app.host", "app.host-note", env.hostNew),
		opens("s", "app.pad", "app.pad-note", func() kit.Screen { return Pad(nil)(env) }),
		opens("l", "app.learn", "app.learn-note", func() kit.Screen { return env.tichu().Lessons() }),
		opens("t", "app.standings", "app.standings-note", func() kit.Screen { return standings.New(standings.Env(env.Shared)) }),
		opens("g", "app.past", "app.past-note", pastOf("app.past", store.Tichu, store.Pad, store.Evening)),
	}, {
		opens("2", "app.new-match", "app.bowling-note", func() kit.Screen { return lanes.NewSetup(env.lanes()) }),
		opens("e", "app.leagues", "app.leagues-note", func() kit.Screen { return Leagues()(env) }),
		opens("a", "app.stats", "app.stats-note", func() kit.Screen { return lanes.NewStats(env.lanes()) }),
		opens("m", "app.past-matches", "app.past-matches-note", pastOf("app.past-matches", store.Bowling)),
		opens("i", "sheetimport.title", "sheetimport.menu-note", func() kit.Screen { return sheetimport.New(sheetimport.Env(env.Shared)) }),
	}, {
		opens("3", "app.board", "app.board-note", func() kit.Screen { return questions.New(questions.Env(env.Shared), m.drafts) }),
		opens("v", "evening.menu", "evening.menu-note", env.newEvening),
	}, {
		opens("o", "app.settings", "app.settings-note", func() kit.Screen { return newSettings(env) }),
		{"k", env.T("app.other-language"), env.T("app.language-note"), m.switchLanguage},
	}}
}

// continuing are the entries for the open table and the unfinished games.
func (m *menu) continuing() []entry {
	var entries []entry
	env := m.env
	add := func(label string, game saves.Summary, open func()) {
		entries = append(entries, entry{label: label, note: game.Result + " · " + game.Players, open: open})
	}
	open := env.Games.HeldIn(saves.HostedSlot)
	if open != nil {
		add(env.T("app.hosted-table"), open.Summary(), func() { env.Open(open) })
	}
	for _, game := range m.unfinished {
		id := game.saved.id
		if open != nil && open.File().ID() == id {
			continue
		}
		if game.hosted && open == nil {
			add(env.T("app.continue-hosting"), game.saved.Summary, func() { m.problem = env.openHosted(id) })
		}
		add(env.T("app.continue", game.library.name), game.saved.Summary, func() { m.problem = game.library.resume(env, id) })
	}
	// No more fit in a small window. The rest are among the past games.
	const mostRows = 4
	return entries[:min(len(entries), mostRows)]
}
