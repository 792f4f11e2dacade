package tui

import (
	"cmp"
	"slices"

	"tichu-bowl/internal/message"
	"tichu-bowl/internal/store"
	"tichu-bowl/internal/text"
	"tichu-bowl/tui/internal/kit"
)

// pastRow is a row of the list. It is read only once it comes into view, so the
// list opens as fast with a thousand games as with ten.
type pastRow struct {
	library *library
	id      store.ID
	read    *saved
	// conflict is set for each version of a game whose files differ. Those that do not count have differs.
	conflict error
	differs  bool
}

// past lists the saved games of some kinds, the newest first.
type past struct {
	env     *Services
	title   message.Key
	kinds   []store.Kind
	games   []pastRow
	list    kit.List
	button  int
	problem error
}

func (p *past) Wake() {
	p.games, p.problem = nil, nil
	for _, l := range libraries(p.env) {
		if !slices.Contains(p.kinds, l.kind) {
			continue
		}
		dir := p.env.Data.SaveDir(l.kind)
		games, err := dir.Games(l.identity)
		p.problem = cmp.Or(p.problem, err)
		for _, game := range games {
			conflicts := dir.Conflicts(game)
			p.games = append(p.games, pastRow{library: &l, id: game.ID, conflict: cmp.Or(conflicts...)})
			for i, id := range game.Differing {
				p.games = append(p.games, pastRow{library: &l, id: id, conflict: conflicts[i], differs: true})
			}
		}
	}
	slices.SortFunc(p.games, func(a, b pastRow) int { return cmp.Compare(b.id, a.id) })
	p.list.Resize(len(p.games))
	p.button = 0
}

func (p *past) game(i int) saved {
	row := &p.games[i]
	if row.read == nil {
		game := row.library.read(p.env, row.id)
		row.read = &game
	}
	return *row.read
}

func (p *past) chosen() (*library, store.SaveDir, saved) {
	l := p.games[p.list.At].library
	return l, p.env.Data.SaveDir(l.kind), p.game(p.list.At)
}

func (p *past) buttons() []kit.Button {
	l, _, game := p.chosen()
	var buttons []kit.Button
	resume := func() { p.problem = l.resume(p.env, game.id) }
	switch {
	case game.err != nil:
	case !game.Finished:
		buttons = append(buttons, kit.Button{Label: p.env.T("app.go-on"), Press: resume})
	case l.replay == nil:
		buttons = append(buttons, kit.Button{Label: p.env.T("key.open"), Press: resume})
	}
	if l.kind == store.Tichu && game.err == nil && !game.Finished {
		buttons = append(buttons, kit.Button{Label: p.env.T("host.host-it"), Press: func() { p.problem = p.env.openHosted(game.id) }})
	}
	if l.replay != nil && game.err == nil {
		buttons = append(buttons, kit.Button{Label: p.env.T("table.replay"), Press: p.replay})
	}
	return append(buttons, kit.Button{Label: p.env.T("key.delete"), Press: p.askDelete})
}

func (p *past) replay() {
	l, dir, game := p.chosen()
	data, err := dir.Read(game.id)
	if err == nil {
		err = p.env.TryOpen(l.replay(data))
	}
	p.problem = err
}

func (p *past) askDelete() {
	l, dir, game := p.chosen()
	env, title := p.env, p.env.T(p.title)
	env.Confirm(title, env.T("app.ask-delete", cmp.Or(game.Players, string(game.id))), func() {
		env.Confirm(title, env.T(l.lastWarning), func() {
			env.Writer.Forget(dir.Path(game.id))
			if open := env.Games.Held(l.kind); open != nil && open.File().ID() == game.id {
				env.Games.Release(l.kind)
			}
			id, err := l.gather(env, game.id)
			if err == nil {
				err = dir.Delete(id)
			}
			p.Wake()
			p.problem = err
		})
	})
}

func (p *past) Page() kit.Page {
	page := kit.Page{Title: p.env.T(p.title), Detail: p.env.T("app.saved-games", len(p.games)), Help: "menu"}
	if len(p.games) > 0 {
		p.button = min(p.button, len(p.buttons())-1)
		page.Keys = slices.Concat(p.list.Keys(), kit.ButtonKeys(&p.button, p.buttons()), []kit.Binding{kit.Delete.Does("key.delete", p.askDelete)})
	}
	return page
}

func (p *past) Draw(c kit.Canvas) {
	const footRows = 7
	c = c.Middle(100, c.H).Inset(1, 0)
	foot := c.Sub(0, c.H-footRows+3, c.W, footRows-3)
	if len(p.games) == 0 {
		c.Centre(c.H/2-1, kit.Plain.Of(p.env.T("app.no-games")))
		p.env.Note(foot, p.problem, kit.Span{})
		return
	}
	p.list.Draw(c.Sub(0, 0, c.W, c.H-footRows), 2, p.drawGame, func() { p.buttons()[0].Press() })
	_, dir, game := p.chosen()
	c.Rule(c.H - footRows)
	kit.Buttons(c.Sub(0, c.H-footRows+1, c.W, 1), p.button, p.buttons())
	problem := cmp.Or(p.problem, game.err, p.games[p.list.At].conflict)
	p.env.Note(foot, problem, kit.Muted.Of(p.env.T("app.saved-at", dir.Path(game.id))))
}

func (p *past) drawGame(c kit.Canvas, i int) {
	const indent = 18
	game := p.game(i)
	c.Text(0, 1, kit.Muted.Of(p.env.T(p.games[i].library.name)))
	if game.err != nil {
		c.Text(0, 0, kit.Plain.Of(string(game.id)))
		c.Text(indent, 1, kit.Bad.Of(p.env.T("app.unreadable")))
		return
	}
	c.Text(0, 0, kit.Plain.Of(game.Date.Format("2006-01-02 15:04")))
	c.Text(indent, 0, kit.Bold.Of(text.Truncate(game.Players, c.W-indent)))
	result := kit.Line{kit.Plain.Of(game.Result)}
	if p.games[i].differs {
		result = slices.Insert(result, 0, kit.Bad.Of(p.env.T("app.not-counted")+"  "))
	} else if !game.Finished {
		result = slices.Insert(result, 0, kit.Accent.Of(p.env.T("app.unfinished")+"  "))
	}
	c.Text(indent, 1, result...)
}
