package leagues

import (
	"tichu-bowl/bowling/league"
	"tichu-bowl/internal/bowling/season"
	"tichu-bowl/internal/bowling/season/report"
	"tichu-bowl/internal/message"
	"tichu-bowl/internal/store"
	"tichu-bowl/tui/internal/kit"
	"tichu-bowl/tui/internal/saves"
)

// tab is one of the views of a league.
type tab interface {
	title() message.Key
	keys() []kit.Binding
	draw(kit.Canvas)
}

// home is a league's main screen: a row of tabs, all of which show the same week.
type home struct {
	*editor
	tabs []tab
	at   int
	// steppedBack says that a report has left the week that wants scores.
	steppedBack bool
}

func newHome(env Env, saved *season.Saved) *home {
	e := newEditor(env, saved)
	h := &home{editor: e, tabs: []tab{&tonight{editor: e}}}
	parts := []report.Part{report.Standings, report.Recap, report.Averages, report.Highs, report.Schedule}
	if e.singles() {
		h.tabs[0] = &clubNight{tables{editor: e, part: report.Recap}}
		parts = []report.Part{report.Standings, report.Averages, report.Highs}
	}
	for _, part := range parts {
		h.tabs = append(h.tabs, &tables{editor: e, part: part})
	}
	h.tabs = append(h.tabs, &rosters{editor: e})
	if len(saved.Bowlers()) == 0 && !e.singles() {
		h.at = len(h.tabs) - 1
	}
	env.Games.Hold(h)
	return h
}

// choose opens a tab. Reports open on the last week with scores, if the week in view is the one after it.
func (h *home) choose(at int) {
	_, wasReport := h.tabs[h.at].(*tables)
	_, isReport := h.tabs[at].(*tables)
	h.at, h.note = at, kit.Span{}
	switch last := h.LastWeek(); {
	case isReport && !wasReport && last > 0 && h.week == last+1:
		h.show(last)
		h.steppedBack = true
	case !isReport && h.steppedBack:
		h.show(h.weekToEnter())
		h.steppedBack = false
	}
}

func (h *home) stepWeek(step int) {
	h.note, h.steppedBack = kit.Span{}, false
	h.show(max(1, min(h.week+step, league.MaxWeeks)))
}

func (h *home) Page() kit.Page {
	keys := append(h.tabs[h.at].keys(),
		kit.Tab.Steps("season.next-tab", func(step int) { h.choose(kit.Cycle(h.at, step, len(h.tabs))) }),
		kit.Digits(len(h.tabs)).Steps("season.tab-by-number", func(number int) { h.choose(number - 1) }).Quiet(),
		kit.LeftRight.Steps("season.other-week", h.stepWeek),
		kit.Undo.Does("pad.undo", h.undo).Quiet(), kit.Redo.Does("pad.redo", h.redo).Quiet())
	page := h.page(keys...)
	page.Status = kit.Line{kit.Muted.Of("◂ "), page.Status[0], kit.Muted.Of(" ▸")}
	return page
}

func (h *home) Draw(c kit.Canvas) {
	c = c.Inset(1, 0)
	lines := make([]kit.Line, len(h.tabs))
	for i, t := range h.tabs {
		lines[i] = kit.Line{kit.Plain.Of(" " + h.env.T(t.title()) + " ")}
		if i == h.at {
			lines[i] = kit.Line{kit.Selected.Of("▸" + h.env.T(t.title()) + " ")}
		}
	}
	kit.Bar(c.Sub(0, 0, c.W-1, 1), lines, h.choose)
	h.tabs[h.at].draw(h.drawNote(c.Sub(0, 2, c.W, c.H-2)))
}

// drawNote draws the note at the foot of a canvas, and returns the room above it.
func (e *editor) drawNote(c kit.Canvas) kit.Canvas {
	if e.note.Text == "" {
		return c
	}
	lines := kit.Lines(e.note.Style, e.note.Text, c.W)
	if most := max(1, c.H*2/3); len(lines) > most {
		lines = append(lines[:most-1], kit.Line{e.note.Style.Of("…")})
	}
	c.Rows(0, c.H-len(lines), lines)
	return c.Sub(0, 0, c.W, c.H-len(lines))
}

func (h *home) Summary() saves.Summary { return saves.Summary{Players: h.Name, Finished: true} }
func (h *home) File() *store.Save      { return h.Saved.File }
func (h *home) Close()                 { h.Saved.File.Close() }
func (h *home) Abandon()               { h.Saved.File.Abandon() }
