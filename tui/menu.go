package tui

import (
	"strconv"

	"tichu-bowl/internal/message"
	"tichu-bowl/internal/text"
	"tichu-bowl/tui/internal/kit"
	"tichu-bowl/tui/internal/lanes"
	"tichu-bowl/tui/internal/questions"
	"tichu-bowl/tui/internal/saves"
)

type entry struct {
	label, note string
	open        func()
}

// resumable is an unfinished game that the menu offers.
type resumable struct {
	library library
	saved   saved
	// hosted says that the game has been hosted before.
	hosted bool
}

type menu struct {
	env        *services
	list       kit.List
	unfinished []resumable
	problem    error
	drafts     questions.Drafts
}

func newMenu(env *services) *menu { return &menu{env: env, drafts: questions.Drafts{}} }

// Wake looks again for games to continue, and opens on the first.
func (m *menu) Wake() {
	_, m.problem = m.env.Data.Settings()
	m.unfinished = latestUnfinished(m.env, &m.problem)
	if len(m.entries()) > len(m.fixed()) {
		m.list.At = 0
	}
}

// fixed are the entries that are always there, each on its digit.
func (m *menu) fixed() []entry {
	env := m.env
	opens := func(label, note message.Key, screen func() kit.Screen) entry {
		return entry{env.T(label), env.T(note), func() { env.Open(screen()) }}
	}
	return []entry{
		opens("app.tichu", "app.tichu-note", func() kit.Screen { return Tichu(nil, nil, "")(env) }),
		opens("app.bowling", "app.bowling-note", func() kit.Screen { return lanes.NewSetup(env.lanes()) }),
		opens("app.board", "app.board-note", func() kit.Screen { return questions.New(env.questions(), m.drafts) }),
		opens("app.play-now", "app.play-now-note", func() kit.Screen { return env.tichu().PlayNow() }),
		opens("app.learn", "app.learn-note", func() kit.Screen { return env.tichu().Lessons() }),
		opens("app.past", "app.past-note", func() kit.Screen { return &past{env: env} }),
		opens("app.stats", "app.stats-note", func() kit.Screen { return lanes.NewStats(env.lanes()) }),
		opens("app.settings", "app.settings-note", func() kit.Screen { return &settings{env: env} }),
		{env.T("app.other-language"), env.T("app.language-note"), m.switchLanguage},
		opens("app.host", "app.host-note", env.hostNew),
	}
}

func (m *menu) switchLanguage() {
	switchLanguage(m.env)
	m.unfinished = latestUnfinished(m.env, &m.problem)
}

func (m *menu) entries() []entry {
	var entries []entry
	env, note := m.env, func(s saves.Summary) string { return s.Result + " · " + s.Players }
	open := env.Games.HeldIn(saves.HostedSlot)
	if open != nil {
		entries = append(entries, entry{env.T("app.hosted-table"), note(open.Summary()), func() { env.Open(open) }})
	}
	for _, game := range m.unfinished {
		id := game.saved.id
		if open != nil && open.File().ID() == id {
			continue
		}
		if game.hosted && open == nil {
			entries = append(entries, entry{env.T("app.continue-hosting"), note(game.saved.Summary), func() { m.problem = env.openHosted(id) }})
		}
		entries = append(entries, entry{
			env.T("app.continue", game.library.name), note(game.saved.Summary), func() { m.problem = game.library.resume(env, id) },
		})
	}
	return append(entries, m.fixed()...)
}

func (m *menu) open() { m.entries()[m.list.At].open() }

func (m *menu) Page() kit.Page {
	m.list.Count = len(m.entries())
	m.list.Move(0)
	keys := append(m.list.Keys(), kit.Enter.Does("key.open", m.open), kit.Digits(len(m.fixed())).Steps("app.by-number", func(digit int) {
		m.list.At = len(m.entries()) - len(m.fixed()) + digit - 1
		m.open()
	}))
	return kit.Page{Title: "tichu-bowl", Detail: m.env.T("app.tagline"), Help: "menu", Keys: keys}
}

func (m *menu) Draw(c kit.Canvas) {
	const logoRows, problemRows, labelWidth = 5, 3, 22
	entries, spacing := m.entries(), 1
	if c.Roomy() {
		spacing = 2
	}
	c = c.Middle(78, logoRows+1+spacing*len(entries)+problemRows)
	drawLogo(m.env.Env, c)
	m.list.Draw(c.Sub(3, logoRows+1, c.W-3, spacing*len(entries)), spacing, func(row kit.Canvas, i int) {
		label, note := kit.Plain, kit.Muted
		if i == m.list.At {
			label, note = kit.Accent, kit.Plain
		}
		if digit := i - len(entries) + len(m.fixed()) + 1; digit > 0 {
			row.Text(0, 0, kit.Muted.Of(strconv.Itoa(digit%10)))
		}
		row.Text(2, 0, label.Of(text.Pad(entries[i].label, labelWidth)), note.Of(text.Truncate(entries[i].note, row.W-labelWidth-2)))
	}, m.open)
	if m.problem != nil {
		c.Sub(1, c.H-problemRows, c.W-2, problemRows).Tail(kit.Bad, m.env.Error(m.problem))
	}
}
