package leagues

import (
	"cmp"
	"path/filepath"

	"tichu-bowl/internal/bowling/season"
	"tichu-bowl/internal/store"
	"tichu-bowl/tui/internal/kit"
	"tichu-bowl/tui/internal/saves"
)

// list is the leagues of the data folder, under an offer of a new one.
type list struct {
	env     Env
	leagues []season.Listed
	rows    kit.List
	problem error
	// news says where a deleted league is kept.
	news string
}

// New returns the list of leagues.
func New(env Env) kit.Screen { return &list{env: env} }

// Wake lets go of the league that was open, so that a command may change it.
func (l *list) Wake() {
	if l.env.Games.Unsaved() == nil {
		l.env.Games.Close(saves.Slot(store.League))
	}
	l.leagues, l.problem = l.env.folder().List()
	l.news = ""
	l.rows.Resize(len(l.leagues) + 1)
}

func (l *list) open() {
	if l.rows.At == len(l.leagues) {
		l.env.Open(newSetup(l.env))
		return
	}
	id := l.leagues[l.rows.At].ID
	if held := l.env.Games.HeldAs(store.League, id); held != nil {
		l.env.Open(held)
		return
	}
	saved, err := l.env.folder().Open(id)
	l.problem = err
	if err == nil {
		l.env.Open(newHome(l.env, saved))
	}
}

func (l *list) askDelete() {
	env, chosen, title := l.env, l.leagues[l.rows.At], l.env.T("season.title")
	env.Confirm(title, env.T("season.ask-delete", chosen.Name), func() {
		env.Confirm(title, env.T("season.ask-delete-again"), func() {
			if held := env.Games.HeldAs(store.League, chosen.ID); held != nil {
				env.Writer.Forget(held.File().Path())
				env.Games.Release(store.League)
			}
			kept, err := env.folder().Delete(chosen.ID)
			l.Wake()
			l.problem, l.news = err, env.T("stats.league-deleted", chosen.Name, filepath.Base(kept))
		})
	})
}

func (l *list) Page() kit.Page {
	keys := append(l.rows.Keys(), kit.Enter.Does("key.open", l.open),
		kit.Press("n").Does("season.new", func() { l.env.Open(newSetup(l.env)) }))
	if l.rows.At < len(l.leagues) {
		keys = append(keys, kit.Delete.Does("key.delete", l.askDelete))
	}
	return kit.Page{Title: l.env.T("season.title"), Help: "league", Keys: keys}
}

func (l *list) Draw(c kit.Canvas) {
	const noteRows = 7
	c = c.Sub(0, 3, c.W, c.H-3).Middle(70, l.rows.Count+4+noteRows)
	panel := c.Sub(0, 0, c.W, c.H-noteRows).Panel(l.env.T("app.leagues")).Inset(0, 1)
	l.rows.Draw(panel, 1, func(row kit.Canvas, i int) {
		if i == len(l.leagues) {
			row.Text(0, 0, kit.Plain.Of("+ "+l.env.T("season.new-title")))
		} else {
			row.Text(0, 0, kit.Bold.Of(l.leagues[i].Name))
		}
	}, l.open)
	problem, under := l.problem, c.Sub(2, c.H-noteRows, c.W-4, noteRows)
	if problem == nil && l.rows.At < len(l.leagues) {
		chosen := l.leagues[l.rows.At]
		problem = cmp.Or(append([]error{chosen.Err}, chosen.Conflicts...)...)
	}
	if problem != nil {
		under.Tail(kit.Bad, l.env.Error(problem))
		return
	}
	if l.news != "" {
		under.Paragraph(0, kit.Good, l.news)
		under = under.Sub(0, 3, under.W, under.H-3)
	}
	if len(l.leagues) == 0 {
		under.Paragraph(0, kit.Muted, l.env.T("season.first-league"))
	}
}
