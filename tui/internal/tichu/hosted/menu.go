package hosted

import (
	"slices"

	"tichu-bowl/internal/locale"
	"tichu-bowl/internal/message"
	"tichu-bowl/internal/text"
	"tichu-bowl/internal/tichu/flow"
	"tichu-bowl/tichu"
	"tichu-bowl/tui/internal/kit"
)

// exit is a way out of the table.
type exit struct {
	label, note message.Key
	take        func()
}

// menu has one screen's own language and display, what can be done about absent
// players, and the ways out. The game goes on behind it.
type menu struct {
	*screen
	form kit.Form
	// watcher is a place among the spectators: who would be given a seat.
	watcher int
}

func (m *menu) rows() []kit.Row {
	env, t := m.env, m.env.T
	colour := env.Theme.Coloured()
	rows := []kit.Row{
		{Label: "Language · 언어", Value: t("app.this-language"), Note: t("host.own-display"), Step: func(int) {
			env.Lang = locale.Other(env.Lang)
		}},
		kit.Toggle(t("app.colour"), t("host.own-display"), &colour, t("app.off"), t("app.on")),
		kit.Toggle(t("app.ascii"), t("app.ascii-note"), &env.Theme.ASCII, t("app.off"), t("app.on")),
		kit.Toggle(t("host.bell"), t("host.bell-note"), &m.bell, t("app.off"), t("app.on")),
	}
	rows[1].Step = func(int) { env.Theme.SetColour(!colour) }
	rows = slices.Concat(rows, m.ownSeatRows(), m.seatRows())
	for _, w := range m.exits {
		rows = append(rows, kit.Row{Label: t(w.label), Note: t(w.note), Press: func() {
			env.Back()
			w.take()
		}})
	}
	return rows
}

// ownSeatRows move one's seat to a phone and back, or take a computer player's.
func (m *menu) ownSeatRows() (rows []kit.Row) {
	t, view := m.env.T, &m.view
	switch {
	case view.Seat != flow.Nobody && m.pageLink(view.Code) != "":
		return []kit.Row{m.action(t("host.move"), t("host.move-menu-note"), func() error {
			m.invitation = &invitation{screen: m.screen, code: view.Code}
			return nil
		})}
	case view.MovedHost != "":
		return []kit.Row{m.action(t("host.take-back", view.MovedHost), t("host.take-back-note"), m.connection.TakeSeatBack)}
	case view.Booked():
		return []kit.Row{m.action(t("host.stay-spectator"), "", func() error { return m.connection.Sit(flow.Nobody) })}
	}
	for s := range flow.Where(view.MaySitLate).All() {
		if !m.mustName() {
			rows = append(rows, m.action(t("host.sit-late", view.Seats[s].Name), t("host.sit-late-note"), func() error { return m.sit(s) }))
		}
	}
	return rows
}

func (m *menu) seatRows() []kit.Row {
	if !m.view.Leads || m.view.Game == nil {
		return nil
	}
	var rows, gifts []kit.Row
	t, watchers := m.env.T, m.view.Watchers
	m.watcher = min(m.watcher, max(0, len(watchers)-1))
	for s, seat := range m.view.Seats {
		s, absent := tichu.Seat(s), seat.Computer == "" && !seat.Present
		if m.view.MayStandIn(s) {
			rows = append(rows, m.action(t("host.stand-in-for", seat.Name), t("host.stand-in-note"), func() error { return m.connection.StandIn(s) }))
		}
		if m.view.Host && len(watchers) > 0 && (absent || slices.Contains(watchers, seat.Name)) {
			to := watchers[m.watcher]
			gifts = append(gifts, m.action(t("host.give-seat", seat.Name, to), t("host.give-note"), func() error { return m.connection.GiveSeat(s, to) }))
		}
	}
	if gifts != nil && len(watchers) > 1 {
		rows = append(rows, kit.Row{Label: t("host.which-watcher"), Value: watchers[m.watcher], Step: func(step int) {
			m.watcher = kit.Cycle(m.watcher, step, len(watchers))
		}})
	}
	return append(rows, gifts...)
}

func (m *menu) action(label, note string, do func() error) kit.Row {
	return kit.Row{Label: label, Note: note, Press: func() {
		if err := do(); err != nil {
			m.form.Say(m.env.Error(err))
		} else {
			m.env.Back()
			m.refresh()
		}
	}}
}

func (m *menu) Page() kit.Page {
	page := kit.Page{Title: m.env.T("table.title"), Detail: m.env.T("key.menu"), Help: "hosted"}
	if m.view.Requests != nil {
		page.Banner, page.Keys = m.banner(), []kit.Binding{requestKey.Does("host.answer", func() {
			m.env.Back()
			m.openRequest()
		})}
	}
	m.form.Bind(&page, m.rows())
	page.Keys = append(page.Keys, kit.Enter.Does("key.back", m.env.Back).Quiet(), kit.Esc.Does("key.back", m.env.Back))
	return page
}

func (m *menu) Draw(c kit.Canvas) {
	t, rows := m.env.T, m.rows()
	c = c.Middle(76, len(rows)+10)
	label, code := t("host.friends-type")+":", m.choices.Code
	if m.view.NeedsCode {
		label, code = t("host.come-back"), m.view.Code
	}
	c.Text(2, 0, kit.Muted.Of(label+" "), kit.Bold.Of(m.line(code)))
	if len(m.view.Watchers) > 0 {
		c.Text(2, 1, kit.Muted.Of(text.Truncate(m.watchers(), c.W-4)))
	}
	m.form.Draw(c.Sub(0, 2, c.W, c.H-2), t("host.this-table"), rows)
}
