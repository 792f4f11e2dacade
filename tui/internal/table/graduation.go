package table

import (
	"slices"

	"tichu-bowl/internal/store"
	"tichu-bowl/tichu"
	"tichu-bowl/tui/internal/kit"
)

// graduation is the end of a lesson.
type graduation struct {
	m     *Model
	focus int
}

func graduate(m *Model) *graduation {
	id := m.tutor.ID
	m.env.Remember("lesson/"+id, func(s *store.Settings) {
		if !slices.Contains(s.Lessons, id) {
			s.Lessons = append(s.Lessons, id)
		}
	})
	return &graduation{m: m}
}

func (g *graduation) buttons() []kit.Button {
	env, t := g.m.env, g.m.tutor
	take := func(index int) func() {
		return func() {
			env.Back()
			t.syllabus.start(index)
		}
	}
	onward := kit.Button{Label: env.T("lesson.next"), Press: take(t.index + 1)}
	if t.index+1 == len(t.syllabus.lessons) {
		onward = kit.Button{Label: env.T("app.play-now"), Press: func() {
			env.Back()
			env.Replace(PlayNow(env))
		}}
	}
	return []kit.Button{onward, {Label: env.T("lesson.again"), Press: take(t.index)}}
}

func (g *graduation) bind(page *kit.Page) { page.Keys = kit.ButtonKeys(&g.focus, g.buttons()) }

func (g *graduation) draw(c kit.Canvas) {
	m := g.m
	if m.scene.Phase() != tichu.Over {
		l := m.drawTable(c, kit.Good.Of("✓ "+m.env.T("lesson.done")))
		m.drawOpenHand(l)
		kit.Buttons(l.buttons, g.focus, g.buttons())
		return
	}
	c = c.Middle(100, 24)
	c.Sub(1, 0, c.W-2, tutorRows).Paragraph(0, kit.Accent, m.tutor.says(m.env.Lang))
	m.scene.drawSheet(m.scene.drawCount(c.Sub(0, tutorRows, c.W, c.H-tutorRows-2)))
	kit.Buttons(c.Sub(0, c.H-2, c.W, 1), g.focus, g.buttons())
}
