// Package leagues is the screens on which a bowling league's season is run. It
// leaves the rules to package league, and the files to package season.
package leagues

import (
	"tichu-bowl/internal/bowling/season"
	"tichu-bowl/internal/bowling/season/report"
	"tichu-bowl/internal/calendar"
	"tichu-bowl/internal/message"
	"tichu-bowl/tui/internal/kit"
	"tichu-bowl/tui/internal/saves"
)

// Env is what a league's screens need.
type Env saves.Shared

func (e Env) folder() season.Folder { return season.Folder{Data: e.Data} }

// editor is an open league, which all its screens share. Each change is saved at once.
type editor struct {
	env Env
	*season.Saved
	// before and after are the league as undo and redo would bring it back.
	before, after []season.League
	// week is the one in view, and the standings count from firstWeek.
	week, firstWeek int
	// report is the league's results up to that week.
	report *report.Report
	// note says what the last key did, or why it was refused.
	note kit.Span
}

func newEditor(env Env, saved *season.Saved) *editor {
	e := &editor{env: env, Saved: saved, firstWeek: 1}
	e.show(e.weekToEnter())
	if conflicts := env.folder().Conflicts(saved.File.ID()); len(conflicts) > 0 {
		e.refuse(conflicts[0])
	}
	return e
}

// weekToEnter is the week that wants scores. A club's night that is unfinished stays so for the day.
func (e *editor) weekToEnter() int {
	last := e.LastWeek()
	if e.singles() && last > 0 && e.Day(last) == calendar.DayOf(e.env.Now()) && !e.Results(last).Matches[0].Decided() {
		return last
	}
	return e.Tonight()
}

func (e *editor) show(week int) {
	if week < e.firstWeek {
		e.firstWeek = 1
	}
	e.week, e.report = week, report.NewFrom(e.env.Lang, &e.League, e.firstWeek, week)
}

func (e *editor) save() {
	today := calendar.DayOf(e.env.Now())
	e.env.Writer.Save(e.File.Path(), func() error { return e.Write(today) })
	e.show(e.week)
}

// change changes and saves the league, or returns why it cannot and changes nothing.
func (e *editor) change(do func(*season.League) error) error { return e.changeSince(e.League, do) }

// changeSince is change for one of several steps, whose moved points are listed together.
func (e *editor) changeSince(start season.League, do func(*season.League) error) error {
	changed := e.League
	if err := do(&changed); err != nil {
		return err
	}
	was := e.League
	if err := e.become(changed); err != nil {
		return err
	}
	e.before, e.after, e.note = append(e.before, was), nil, kit.Span{}
	e.noteMoved(&start)
	return nil
}

// noteMoved lists the points that have gone to someone else since an earlier state, if any have.
func (e *editor) noteMoved(was *season.League) {
	const mostMatches = 4
	if moved := e.MovedPoints(was, mostMatches); len(moved) > 0 {
		e.note = kit.Accent.Of(e.env.T("season.name", moved))
	}
}

func (e *editor) singles() bool { return e.Rules().Singles }

// become saves another state of the league, unless its name has been taken.
func (e *editor) become(next season.League) error {
	was := e.League
	e.League = next
	if next.Name != was.Name {
		if err := e.env.takeName(e.Saved); err != nil {
			e.League = was
			return err
		}
	}
	e.save()
	return nil
}

// takeName saves a league under a new name, or says that another window was first. Any
// other failure is left to the next save, which is tried until it works.
func (e Env) takeName(saved *season.Saved) error {
	if saved.Write(calendar.DayOf(e.Now())) == nil {
		return nil
	}
	return e.folder().CheckFree(saved.Name, saved.File.ID())
}

// refuse shows an error, if there is one, and reports whether there was.
func (e *editor) refuse(err error) bool {
	if err != nil {
		e.note = kit.Bad.Of(e.env.Error(err))
	}
	return err != nil
}

// restore takes the league from one of before and after, and leaves the present one on the other.
func (e *editor) restore(from, to *[]season.League, done message.Key) {
	if len(*from) == 0 {
		e.note = kit.Bad.Of(e.env.T("season.nothing-to-undo"))
		return
	}
	last, was := len(*from)-1, e.League
	if !e.refuse(e.become((*from)[last])) {
		*to, *from, e.note = append(*to, was), (*from)[:last], kit.Good.Of(e.env.T(done))
		e.noteMoved(&was)
	}
}

func (e *editor) undo() { e.restore(&e.before, &e.after, "pad.undone") }
func (e *editor) redo() { e.restore(&e.after, &e.before, "pad.redone") }

// page starts the page of any of the league's screens.
func (e *editor) page(keys ...kit.Binding) kit.Page {
	week := kit.Line{kit.Bold.Of(report.Week(e.env.Lang, &e.League, e.week))}
	return kit.Page{Title: e.env.T("season.title"), Detail: e.Name, Status: week, Help: "league", Keys: keys}
}
