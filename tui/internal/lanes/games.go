package lanes

import (
	"errors"
	"io/fs"
	"strconv"

	"tichu-bowl/bowling"
	"tichu-bowl/internal/history"
	"tichu-bowl/internal/store"
	"tichu-bowl/internal/text"
	"tichu-bowl/tui/internal/kit"
)

// games lists a bowler's games, the latest first, to open or delete.
type games struct {
	stats   *statsScreen
	name    string
	list    kit.List
	problem error
	// stale is set once a game has been opened, and may have been corrected.
	stale bool
}

func (g *games) Wake() {
	if g.stale {
		g.stale = false
		g.stats.reload()
	}
}

func (g *games) entries() []*history.Entry {
	if s := history.Find(g.stats.standings, g.name); s != nil {
		return s.Entries
	}
	return nil
}

func (g *games) entry(row int) history.Entry {
	entries := g.entries()
	return *entries[len(entries)-1-row]
}

// open shows a game on the scoreboard of its match where that is still saved, so
// that a correction reaches both.
func (g *games) open() {
	if g.stats.loading {
		return
	}
	env, entry := g.stats.env, g.entry(g.list.At)
	g.stale, g.problem = true, nil
	if id, bowledHere := entry.Scoreboard(); bowledHere {
		if screen, err := env.Games.Continue(store.Bowling, id, env.Resume); err == nil {
			env.Open(screen)
			screen.(*Model).show(entry)
			return
		} else if !errors.Is(err, fs.ErrNotExist) {
			g.problem = err
			return
		}
	}
	if entry.Game.Finished() {
		env.Open(openLone(env, entry))
		return
	}
	score := kit.NewInput(strconv.Itoa(entry.Score))
	rows := []kit.Row{{Label: env.T("stats.score"), Note: env.T("stats.total-only-note"), Input: score}}
	env.Ask(kit.Page{Title: env.T("stats.title"), Help: "stats"}, entry.Bowler+" · "+entry.Day.String(), rows, func() (_ *kit.Input, err error) {
		if entry.Score, err = history.ParseScore(score.Value()); err == nil {
			putEntry(env, entry)
		}
		return score, err
	})
}

// show puts the cursor on the first ball of a game of the history.
func (m *Model) show(entry history.Entry) {
	for i, bowler := range m.log.Match().Bowlers() {
		at := bowling.Place{Game: entry.Number - 1, Bowler: i}
		if games := bowler.Games(); bowler.Initials == entry.Bowler && at.Game >= 0 && at.Game < len(games) && games[at.Game].Finished() {
			m.moveTo(at)
		}
	}
}

func (g *games) askDelete() {
	env, entry := g.stats.env, g.entry(g.list.At)
	env.Confirm(env.T("stats.title"), env.T("stats.ask-delete", entry.Bowler, entry.Day, entry.Score), func() {
		env.Writer.Forget("history/" + entry.ID)
		g.problem = history.History{Folder: env.Data}.Delete(entry)
		g.stats.reload()
	})
}

func (g *games) Page() kit.Page {
	if g.list.Count = len(g.entries()); g.list.Count == 0 {
		return g.stats.page(g.name)
	}
	g.list.Move(0)
	return g.stats.page(g.name, append(g.list.Keys(), kit.Enter.Does("stats.open-correct", g.open), kit.Delete.Does("key.delete", g.askDelete))...)
}

func (g *games) Draw(c kit.Canvas) {
	env := g.stats.env
	if len(g.entries()) == 0 {
		g.stats.drawNothing(c)
		return
	}
	c = c.Middle(78, c.H)
	g.list.Draw(c.Sub(0, 0, c.W, c.H-2), 1, func(row kit.Canvas, i int) {
		e := g.entry(i)
		row.Text(0, 0, kit.Plain.Of(e.Day.String()), kit.Muted.Of(text.PadLeft("#"+strconv.Itoa(e.Number), 5)), kit.Bold.Of(text.PadLeft(strconv.Itoa(e.Score), 6)))
		if row.Text(24, 0, kit.Plain.Of(e.Game.String())); !e.Game.Finished() {
			row.Text(24, 0, kit.Muted.Of(env.T("stats.total-only")))
		}
		if e.Game.Scoring() != bowling.Standard {
			row.Right(0, kit.Muted.Of(env.T(scoringName(e.Game.Scoring()))))
		}
	}, g.open)
	if g.problem != nil {
		c.Sub(0, c.H-2, c.W, 2).Tail(kit.Bad, env.Error(g.problem))
	}
}
