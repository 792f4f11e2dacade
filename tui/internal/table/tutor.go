package table

import (
	"context"

	"tichu-bowl/internal/bot"
	"tichu-bowl/internal/lesson"
	"tichu-bowl/internal/locale"
	"tichu-bowl/internal/record"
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
