package setup

import (
	"slices"
	"strconv"

	"tichu-bowl/internal/store"
	"tichu-bowl/internal/tichu/flow"
	"tichu-bowl/internal/tichu/lesson"
	"tichu-bowl/internal/tichu/record"
	"tichu-bowl/internal/tichu/room"
	"tichu-bowl/tui/internal/kit"
	"tichu-bowl/tui/internal/tichu/table"
)

// lessonList lists the lessons.
type lessonList struct {
	env     Env
	lessons []lesson.Lesson
	list    kit.List
	problem error
	// room is that of the lesson last opened.
	room *room.Room
}

// Lessons returns the list of lessons.
func (e Env) Lessons() kit.Screen {
	s := &lessonList{env: e}
	s.lessons, s.problem = lesson.All()
	s.list.Count = len(s.lessons)
	return s
}

func (s *lessonList) learnt(l lesson.Lesson) bool {
	return slices.Contains(s.env.Settings.Lessons, l.ID)
}

// Wake moves on to the next lesson not taken yet, so one left halfway stays chosen.
func (s *lessonList) Wake() {
	if s.room != nil {
		s.room.Close()
	}
	s.list.At += max(0, slices.IndexFunc(s.lessons[s.list.At:], func(l lesson.Lesson) bool { return !s.learnt(l) }))
}

func (s *lessonList) start(index int) {
	s.list.At = index
	s.problem = s.env.TryOpen(s.open(index))
}

// open sets a lesson's table up. The others follow its script, and nothing is saved.
func (s *lessonList) open(index int) (kit.Screen, error) {
	env, chosen, header := s.env, s.lessons[index], record.Header{NoHints: true}
	header.Players, header.Computers = record.Seating(env.Lang, []string{env.T("table.player")}, env.Levels(record.Easy))
	game, course, err := chosen.Start(header)
	if err != nil {
		return nil, err
	}
	order := flow.Options{SkipOpening: chosen.Exchanged, AskAtOnce: true}
	options := room.Options{Flow: order, Pace: env.Settings.Pace.Duration(), Script: course, Schedule: env.Schedule}
	if s.room, err = room.Open(game, options); err != nil {
		return nil, err
	}
	shown := &table.Lesson{Lesson: chosen, Finished: func() []kit.Button { return s.finish(index) }}
	return table.New(env.Env, s.room.Join(flow.Only(lesson.Learner)), table.Options{Lesson: shown}), nil
}

// finish notes that a lesson has been taken, and returns the ways on from it.
func (s *lessonList) finish(index int) []kit.Button {
	env, id := s.env, s.lessons[index].ID
	env.Settings.Remember("lesson/"+id, func(settings *store.Settings) {
		if !slices.Contains(settings.Lessons, id) {
			settings.Lessons = append(settings.Lessons, id)
		}
	})
	take := func(index int) func() {
		return func() {
			env.Back()
			s.start(index)
		}
	}
	onward := kit.Button{Label: env.T("lesson.next"), Press: take(index + 1)}
	if index+1 == len(s.lessons) {
		onward = kit.Button{Label: env.T("app.play-now"), Press: func() {
			env.Back()
			env.Replace(env.PlayNow())
		}}
	}
	return []kit.Button{onward, {Label: env.T("lesson.again"), Press: take(index)}}
}

func (s *lessonList) Page() kit.Page {
	return s.env.page(s.env.T("app.learn"), append(s.list.Keys(),
		kit.Enter.Does("key.start", func() { s.start(s.list.At) }),
		kit.Digits(len(s.lessons)).Steps("app.by-number", func(number int) { s.start(number - 1) }))...)
}

func (s *lessonList) Draw(c kit.Canvas) {
	env := s.env
	c = c.Middle(60, len(s.lessons)+8)
	s.list.Draw(c.Sub(0, 0, c.W, c.H-4).Panel(env.T("lesson.title")).Inset(0, 1), 1, func(row kit.Canvas, i int) {
		row.Text(0, 0, kit.Muted.Of(strconv.Itoa(i+1)+" "), kit.Bold.Of(s.lessons[i].Title[env.Lang]))
		if s.learnt(s.lessons[i]) {
			row.Right(0, kit.Good.Of("✓ "+env.T("lesson.learnt")))
		}
	}, func() { s.start(s.list.At) })
	env.Note(c.Sub(2, c.H-4, c.W-4, 4), s.problem, kit.Muted.Of(env.T("lesson.note")))
}
