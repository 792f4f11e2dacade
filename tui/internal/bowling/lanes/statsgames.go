package lanes

import (
	"errors"
	"io/fs"
	"path/filepath"
	"strconv"

	"tichu-bowl/bowling"
	"tichu-bowl/internal/bowling/history"
	"tichu-bowl/internal/bowling/match"
	"tichu-bowl/internal/message"
	"tichu-bowl/internal/store"
	"tichu-bowl/internal/text"
	"tichu-bowl/tui/internal/kit"
)

var errInLeague = message.Err("season.correct-in-league")

// games lists a bowler's games, the latest first, to open or delete.
type games struct {
	stats   *statsScreen
	name    string
	list    kit.List
	problem error
	// news says what was last replaced or deleted.
	news string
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
	if entry.InLeague() {
		g.problem = errInLeague
		return
	}
	g.stale, g.problem, g.news = true, nil, ""
	if id, bowledHere := entry.Scoreboard(); bowledHere {
		id, _ = env.Data.SaveDir(store.Bowling).Gather(match.Identity(), id) // Opening it reports the cause.
		screen, err := env.Games.Continue(store.Bowling, id, env.Resume)
		if err == nil {
			env.Open(screen)
			screen.(*savedMatch).moveToGame(entry)
			return
		}
		if !errors.Is(err, fs.ErrNotExist) {
			g.problem = err
			return
		}
	}
	if entry.Game.Finished() {
		env.Open(newScoreboard(env.Env, env.archive().OpenGame(entry), scoreboardOptions{single: &entry}))
		return
	}
	g.askScore(entry)
}

// askScore corrects a game of which only the total is known.
func (g *games) askScore(entry history.Entry) {
	env, title, old := g.stats.env, entry.Bowler+" · "+entry.Day.String(), strconv.Itoa(entry.Score)
	env.AskText(statsPage(env.Env), title, env.T("stats.score"), env.T("stats.total-only-note"), old, func(typed string) error {
		score, err := history.ParseScore(typed)
		if corrected := entry; err == nil && score != entry.Score {
			corrected.Score = score
			env.archive().PutGame(entry, corrected)
			g.news = env.T("stats.corrected", entry.Score, score)
		}
		return err
	})
}

func (g *games) askDelete() {
	env, entry := g.stats.env, g.entry(g.list.At)
	if entry.InLeague() {
		g.problem = errInLeague
		return
	}
	env.Confirm(env.T("stats.title"), env.T("stats.ask-delete", entry.Bowler, entry.Day, entry.Score), func() {
		kept, err := env.archive().DeleteGame(entry)
		g.problem, g.news = err, env.T("stats.deleted", entry.Score, filepath.Base(kept))
		g.stats.reload()
	})
}

func (g *games) Page() kit.Page {
	g.list.Resize(len(g.entries()))
	if g.list.Count == 0 {
		return g.stats.page(g.name)
	}
	keys := append(g.list.Keys(),
		kit.Enter.Does("stats.open-correct", g.open),
		kit.Delete.Does("key.delete", g.askDelete))
	return g.stats.page(g.name, keys...)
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
		row.Text(0, 0,
			kit.Plain.Of(e.Day.String()),
			kit.Muted.Of(text.PadLeft("#"+strconv.Itoa(e.Number), 5)),
			kit.Bold.Of(text.PadLeft(strconv.Itoa(e.Score), 6)))
		if e.Game.Finished() {
			row.Text(24, 0, kit.Plain.Of(e.Game.String()))
		} else {
			row.Text(24, 0, kit.Muted.Of(env.T("stats.total-only")))
		}
		if e.Game.Scoring() != bowling.Standard {
			row.Right(0, kit.Muted.Of(env.T(scoringName(e.Game.Scoring()))))
		}
	}, g.open)
	env.Note(c.Sub(0, c.H-2, c.W, 2), g.problem, kit.Good.Of(g.news))
}
