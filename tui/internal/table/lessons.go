package table

import (
	"slices"
	"strconv"

	"tichu-bowl/internal/lesson"
	"tichu-bowl/tui/internal/kit"
)

// syllabus lists the lessons.
type syllabus struct {
	env     *kit.Env
	lessons []lesson.Lesson
	list    kit.List
	problem error
}

// NewSyllabus returns the list of lessons.
func NewSyllabus(env *kit.Env) kit.Screen {
	s := &syllabus{env: env}
	s.lessons, s.problem = lesson.All()
	s.list.Count = len(s.lessons)
	return s
}

func (s *syllabus) learnt(l lesson.Lesson) bool { return slices.Contains(s.env.Settings.Lessons, l.ID) }

// Wake moves on to the next lesson not taken yet, so one left halfway stays chosen.
func (s *syllabus) Wake() {
	s.list.At += max(0, slices.IndexFunc(s.lessons[s.list.At:], func(l lesson.Lesson) bool { return !s.learnt(l) }))
}

func (s *syllabus) start(index int) {
	var m *Model
	s.list.At = index
	if m, s.problem = newLesson(s, index); s.problem == nil {
		s.env.Open(m)
	}
}

func (s *syllabus) Page() kit.Page {
	return kit.Page{Title: s.env.T("table.title"), Detail: s.env.T("app.learn"), Help: "tichu", Keys: append(s.list.Keys(),
		kit.Enter.Does("key.start", func() { s.start(s.list.At) }),
		kit.Digits(len(s.lessons)).Steps("app.by-number", func(number int) { s.start(number - 1) }))}
}

func (s *syllabus) Draw(c kit.Canvas) {
	env := s.env
	c = c.Middle(60, len(s.lessons)+8)
	s.list.Draw(c.Sub(0, 0, c.W, c.H-4).Panel(env.T("lesson.title")).Inset(0, 1), 1, func(row kit.Canvas, i int) {
		row.Text(0, 0, kit.Muted.Of(strconv.Itoa(i+1)+" "), kit.Bold.Of(s.lessons[i].Title[env.Lang]))
		if s.learnt(s.lessons[i]) {
			row.Right(0, kit.Good.Of("✓ "+env.T("lesson.learnt")))
		}
	}, func() { s.start(s.list.At) })
	note := kit.Muted.Of(env.T("lesson.note"))
	if s.problem != nil {
		note = kit.Bad.Of(env.Error(s.problem))
	}
	c.Inset(2, 0).Paragraph(c.H-4, note.Style, note.Text)
}
