package tui

import (
	"slices"

	"tichu-bowl/internal/text"
	"tichu-bowl/tui/internal/kit"
	"tichu-bowl/tui/internal/questions"
)

// resumable is an unfinished game that the menu offers.
type resumable struct {
	library library
	saved   saved
	// hosted says that the game has been hosted before.
	hosted bool
}

// menu has the games to continue on top, and under them a box for each group of entries.
type menu struct {
	env *Services
	// at is a place among all the entries.
	at         int
	unfinished []resumable
	problem    error
	drafts     questions.Drafts
}

func newMenu(env *Services) *menu { return &menu{env: env, drafts: questions.Drafts{}} }

// Wake looks again for games to continue, and opens on the first.
func (m *menu) Wake() {
	_, m.problem = m.env.Data.Settings()
	m.unfinished = latestUnfinished(m.env, &m.problem)
	if len(m.continuing()) > 0 {
		m.at = 0
	}
}

func (m *menu) switchLanguage() {
	switchLanguage(m.env)
	m.unfinished = latestUnfinished(m.env, &m.problem)
}

func (m *menu) entries() []entry { return append(m.continuing(), slices.Concat(m.groups()...)...) }

// stepGroup moves to the same row of the next group, or the one before.
func (m *menu) stepGroup(step int) {
	groups, first := m.groups(), len(m.continuing())
	group, row := 0, m.at-first
	if row < 0 {
		m.at = first
		return
	}
	for row >= len(groups[group]) {
		group, row = group+1, row-len(groups[group])
	}
	group = kit.Cycle(group, step, len(groups))
	m.at = first + len(slices.Concat(groups[:group]...)) + min(row, len(groups[group])-1)
}

func (m *menu) Page() kit.Page {
	entries := m.entries()
	m.at = min(m.at, len(entries)-1)
	keys := []kit.Binding{
		kit.UpDown.Steps("key.choose", func(step int) { m.at = kit.Cycle(m.at, step, len(entries)) }),
		kit.LeftRight.Steps("app.by-group", m.stepGroup),
		kit.Tab.Steps("app.by-group", m.stepGroup).Quiet(),
		kit.HomeEnd.Steps("key.ends", func(step int) { m.at = max(0, step*(len(entries)-1)) }).Quiet(),
		kit.Enter.Does("key.open", entries[m.at].open),
	}
	var shortcuts []string
	for _, e := range entries[len(m.continuing()):] {
		shortcuts = append(shortcuts, e.key)
	}
	keys = append(keys, kit.AnyOf("1-3, a-z", shortcuts).Steps("app.by-key", func(number int) {
		m.at = len(entries) - len(shortcuts) + number - 1
		entries[m.at].open()
	}))
	return kit.Page{Title: "tichu-bowl", Detail: m.env.T("app.tagline"), Help: "menu", Keys: keys}
}

func (m *menu) Draw(c kit.Canvas) {
	const logoRows, footRows, boxWidth, labelWidth = 5, 3, 26, 22
	continuing, groups, gap := m.continuing(), m.groups(), 0
	if c.Roomy() {
		gap = 1
	}
	rows := func(group int) int { return len(groups[group]) + 2 + 2*gap }
	boxRows, boardRows := max(rows(0), rows(2)+rows(3)), rows(2)
	c = c.Middle(3*boxWidth, logoRows+1+2*gap+len(continuing)+boxRows+footRows)
	drawLogo(m.env.Env, c)
	top := c.H - footRows - boxRows
	for i, e := range continuing {
		row := c.Sub(2, top-gap-len(continuing)+i, c.W-4, 1)
		m.drawEntry(row, i, e, kit.Bold)
		row.Text(labelWidth+4, 0, kit.Muted.Of(text.Truncate(e.note, row.W-labelWidth-4)))
	}
	boxes := []kit.Canvas{
		c.Sub(0, top, boxWidth, boxRows), c.Sub(boxWidth, top, boxWidth, boxRows),
		c.Sub(2*boxWidth, top, boxWidth, boardRows), c.Sub(2*boxWidth, top+boardRows, boxWidth, boxRows-boardRows),
	}
	index, headings := len(continuing), []kit.Span{
		kit.Pink.Strong().Of(m.env.T("app.tichu")), kit.Blue.Strong().Of(m.env.T("app.bowling")), kit.Good.Strong().Of(m.env.T("app.club")),
	}
	for g, group := range groups {
		inside := boxes[g].Panel("").Inset(0, gap)
		if g < len(headings) {
			boxes[g].Text(2, 0, kit.Plain.Of(" "), headings[g], kit.Plain.Of(" "))
		}
		for y, e := range group {
			m.drawEntry(inside.Sub(0, y, inside.W, 1), index, e, kit.Plain)
			index++
		}
	}
	m.drawFoot(c.Sub(1, c.H-footRows, c.W-2, footRows), len(continuing))
}

func (m *menu) drawEntry(row kit.Canvas, index int, e entry, style kit.Style) {
	if index == m.at {
		style = kit.Accent
		row.Text(0, 0, style.Of("▸"))
	}
	row.Text(2, 0, kit.Muted.Of(text.Pad(e.key, 2)), style.Of(e.label))
	row.OnClick(func() {
		if m.at == index {
			e.open()
		} else {
			m.at = index
		}
	})
}

func (m *menu) drawFoot(c kit.Canvas, continuing int) {
	if m.problem != nil {
		c.Tail(kit.Bad, m.env.Error(m.problem))
	} else if m.at >= continuing {
		c.Centre(0, kit.Muted.Of(m.entries()[m.at].note))
	}
}
