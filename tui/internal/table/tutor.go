package table

import (
	"context"
	"slices"

	"tichu-bowl/internal/bot"
	"tichu-bowl/internal/lesson"
	"tichu-bowl/internal/locale"
	"tichu-bowl/internal/record"
	"tichu-bowl/internal/store"
	"tichu-bowl/tichu"
	"tichu-bowl/tui/internal/kit"
)

// tutorRows is the room above a small table for what the lesson says.
const tutorRows = 3

// tutor makes a table a lesson: the others follow a script, nothing is saved,
// and only the step that is asked for goes through.
type tutor struct {
	*lesson.Course
	syllabus *syllabus
	index    int
}

func newLesson(s *syllabus, index int) (*Model, error) {
	env, header := s.env, record.Header{NoHints: true}
	header.Players, header.Computers = Seating(env.Lang, []string{env.T("table.player")}, Levels(env, bot.Easy))
	game, course, err := s.lessons[index].Start(header)
	if err != nil {
		return nil, err
	}
	m := &Model{env: env, game: game, uncovered: lesson.Learner, tutor: &tutor{course, s, index}}
	if course.Exchanged {
		m.opening.skip()
	}
	m.advance()
	return m, nil
}

// judge lets the real rules speak first, and then the lesson.
func (t *tutor) judge(m *Model, a tichu.Action) error {
	trial := m.game.Round()
	if err := trial.Apply(a); err != nil || t.Accept(a) {
		return err
	}
	return t.wrong(m.env.Lang)
}

func (t *tutor) wrong(lang locale.Lang) error {
	step, _ := t.Current()
	return locale.Err("lesson.wrong", step.Wrong[lang])
}

// script stands in for a computer player's decision.
func (t *tutor) script() decision {
	cue, cued := t.Cue()
	return func(_ bot.Player, _ context.Context, v bot.View) (tichu.Action, bool) {
		return cue, cued && cue.Seat == v.Seat
	}
}

func (t *tutor) detail(env *kit.Env) string {
	_, number := t.Current()
	return env.T("lesson.progress", t.Title[env.Lang], number, len(t.Steps))
}

func (t *tutor) says(lang locale.Lang) string {
	if t.Over() {
		return t.Done[lang]
	}
	step, _ := t.Current()
	return step.Say[lang]
}

// draw writes the lesson beside a large table, or above a small one whose felt
// it shortens, and returns the layout that is left.
func (t *tutor) draw(env *kit.Env, c kit.Canvas) layout {
	l := newLayout(c)
	if c.Roomy() {
		l.side.Inset(0, 1).Panel(t.Title[env.Lang]).Paragraph(1, kit.Accent, t.says(env.Lang))
		l.side = kit.Canvas{}
		return l
	}
	c = c.Middle(80, 21)
	c.Sub(1, 0, c.W-2, tutorRows).Paragraph(0, kit.Accent, t.says(env.Lang))
	l.partner, l.felt, l.log = c.Sub(0, 3, 80, 1), c.Sub(17, 4, 46, 6), kit.Canvas{}
	l.left, l.right = c.Sub(0, 5, 17, 4), c.Sub(63, 5, 17, 4)
	return l
}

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
