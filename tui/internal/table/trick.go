package table

import (
	"slices"

	"tichu-bowl/internal/bot"
	"tichu-bowl/tichu"
	"tichu-bowl/tui/internal/kit"
)

// trickWait is the pause, before a trick is taken, in which anyone may bomb.
type trickWait struct{ m *Model }

func (w *trickWait) commands() kit.Commands {
	m := w.m
	return slices.Concat(kit.Commands{kit.Enter.Command("table.take-trick", func() { m.takeTrick(nil) })}, m.interruptions(nobody),
		m.hint(m.alone(), bot.Player.Advise, w.prepare))
}

func (w *trickWait) prepare(a tichu.Action) {
	switch m := w.m; {
	case a.Verb == tichu.Play && m.askBomb(a.Seat) == nil:
		m.prompt.(*bombPrompt).prepare(a)
	case a.Verb == tichu.GiveDragon:
		q := newDragonPrompt(m)
		q.line.Set(m.scene.players[a.To])
		m.public(q)
	}
}

func (w *trickWait) bind(page *kit.Page) { page.Keys = w.commands().Keys() }

func (w *trickWait) draw(c kit.Canvas) {
	m := w.m
	l := m.drawTable(c, kit.Plain.Of(m.env.T("table.last-chance", m.scene.players[m.scene.Turn()])))
	m.drawOpenHand(l)
	kit.Buttons(l.buttons, 0, w.commands().Buttons(m.env))
}
