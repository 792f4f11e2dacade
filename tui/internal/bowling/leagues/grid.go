package leagues

import (
	"slices"
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"tichu-bowl/bowling/league"
	"tichu-bowl/internal/bowling/history"
	"tichu-bowl/internal/bowling/season"
	"tichu-bowl/internal/message"
	"tichu-bowl/internal/text"
	"tichu-bowl/tui/internal/kit"
)

// grid is a pairing's game totals, typed as into a spreadsheet.
type grid struct {
	*editor
	// lanes is the pairing's place among the week's.
	lanes int
	// row counts the places of both teams, and game the columns.
	row, game int
	// typed goes into the cell when the cursor leaves it.
	typed *kit.Input
}

func newGrid(e *editor, lanes int) *grid {
	g := &grid{editor: e, typed: kit.NewInput("")}
	g.open(lanes)
	return g
}

// open turns to a pairing, at its first cell that wants a score.
func (g *grid) open(lanes int) {
	g.lanes, g.row, g.game, g.note = lanes, 0, 0, kit.Span{}
	if !g.wanted() && !g.advance(g.wanted) {
		g.row, g.game = 0, 0
	}
}

func (g *grid) match() league.Match {
	matches := g.report.Results().Matches
	g.lanes = min(g.lanes, len(matches)-1)
	return matches[g.lanes]
}

// lineup is how many places a side has, which on a club's night is however many have come.
func (g *grid) lineup() int { return len(g.match()[0].Places) }

func (g *grid) rows() int { return len(g.match()) * g.lineup() }

// at returns the cursor's side and its place in that line-up.
func (g *grid) at() (league.Side, int) {
	// Undo can bring back another pairing, or other rules.
	g.row, g.game = min(g.row, g.rows()-1), min(g.game, g.Rules().Games-1)
	return g.match()[g.row/g.lineup()], g.row % g.lineup()
}

func (g *grid) cell() league.Score {
	side, place := g.at()
	return side.Places[place][g.game]
}

// takesScore reports whether the cell is of someone who bowls, and wanted whether it is still empty too.
func (g *grid) takesScore() bool {
	side, _ := g.at()
	return !marked(g.Sheet(g.week, side.Team), g.game) && g.cell().Bowler != league.Nobody && g.cell().State != league.Absent
}

// marked reports whether a game is marked as forfeited. A team that is only short of bowlers still takes scores.
func marked(sheet league.Sheet, game int) bool { return sheet.Forfeit || sheet.Forfeits.Has(game) }

func (g *grid) wanted() bool { return g.takesScore() && g.cell().State == league.Pending }

// step moves one cell along the rows, and reports whether there was one.
func (g *grid) step(by int) bool {
	games := g.Rules().Games
	next := g.row*games + g.game + by
	if next < 0 || next >= g.rows()*games {
		return false
	}
	g.row, g.game = next/games, next%games
	return true
}

// advance moves on to the next cell for which stop holds, or stays and reports that there is none.
func (g *grid) advance(stop func() bool) bool {
	row, game := g.row, g.game
	for g.step(1) {
		if stop() {
			return true
		}
	}
	g.row, g.game = row, game
	return false
}

// edit changes the sheet of the cursor's team.
func (g *grid) edit(do func(l *season.League, sheet *league.Sheet, place int) error) error {
	side, place := g.at()
	return g.change(func(l *season.League) error {
		sheet := l.Sheet(g.week, side.Team)
		if err := do(l, &sheet, place); err != nil {
			return err
		}
		return l.Enter(g.week, side.Team, sheet)
	})
}

// mark makes a change that needs nothing typed.
func (g *grid) mark(do func(sheet *league.Sheet, place int)) {
	g.typed.Set("")
	g.refuse(g.edit(func(_ *season.League, sheet *league.Sheet, place int) error {
		do(sheet, place)
		return nil
	}))
}

// commit puts what was typed into its cell, and reports whether the cursor may leave.
func (g *grid) commit() bool {
	typed := strings.TrimSpace(g.typed.Value())
	if typed == "" {
		g.note = kit.Span{}
		return true
	}
	g.typed.Set("")
	return !g.refuse(g.edit(func(_ *season.League, sheet *league.Sheet, place int) error {
		if g.cell().Bowler == league.Nobody {
			return message.Err("season.vacant-cell")
		}
		pins, err := history.ParseScore(typed)
		sheet.SetPins(place, g.game, pins)
		return err
	}))
}

// accept commits and moves on: from an empty cell to the next empty one, so that no
// score is typed over by accident, and from a full one to the next of any.
func (g *grid) accept() {
	next := g.takesScore
	if g.wanted() {
		next = g.wanted
	}
	if g.commit() {
		g.advance(next)
	}
}

// after makes a key commit what was typed before it acts.
func (g *grid) after(do func(step int)) func(int) {
	return func(step int) {
		if g.commit() {
			do(step)
		}
	}
}

func (g *grid) key(msg tea.KeyMsg) {
	g.note = kit.Span{}
	if !msg.Paste {
		g.typed.Key(msg)
		return
	}
	scores := text.Words(string(msg.Runes[:min(len(msg.Runes), 4000)]))
	was := g.League
	for i, score := range scores {
		g.typed.Set(score)
		if !g.commit() {
			return
		}
		if !g.advance(g.takesScore) && i+1 < len(scores) {
			g.refuse(message.Err("season.paste-too-long", len(scores)-i-1))
			return
		}
	}
	g.note = kit.Span{}
	g.noteMoved(&was)
}

func (g *grid) toggleAbsent() {
	absent := g.cell().State == league.Absent
	g.mark(func(sheet *league.Sheet, place int) {
		if absent {
			sheet.Substitute(place, g.game, g.cell().Bowler, false)
		} else {
			sheet.SetAbsent(place, g.game)
		}
	})
	if !absent {
		g.advance(g.takesScore)
	}
}

func (g *grid) forfeitNight() {
	g.mark(func(sheet *league.Sheet, _ int) { sheet.Forfeit, sheet.Forfeits = !sheet.Forfeit, 0 })
}

// forfeitGame marks the cursor's game or takes it back, also out of a whole night's forfeit.
func (g *grid) forfeitGame() {
	g.mark(func(sheet *league.Sheet, _ int) {
		for game := range g.Rules().Games {
			sheet.Forfeits = sheet.Forfeits.With(game, marked(*sheet, game) != (game == g.game))
		}
		sheet.Forfeit = false
	})
}

func (g *grid) addBowlers() { g.askWhoCame(func() { g.open(0) }) }

// commands are in rows, as their buttons are.
func (g *grid) commands() []kit.Commands {
	committed := func(do func()) func() { return func() { g.after(func(int) { do() })(0) } }
	figures := kit.Press("h").Command("league.figures", committed(g.askFigures))
	scoreboard := kit.Press("b").Command("season.scoreboard", committed(func() { g.openScoreboard(g.lanes) }))
	if g.singles() {
		return []kit.Commands{{
			kit.Press("a").Command("league.who-came", committed(g.addBowlers)),
			kit.Press("s").Command("league.sits-out", g.toggleAbsent), figures, scoreboard,
		}}
	}
	return []kit.Commands{{
		kit.Press("a").Command("season.absent", g.toggleAbsent),
		kit.Press("s").Command("season.substitute", committed(g.askSubstitute)),
		kit.Press("v").Command("season.vacant", func() { g.mark(func(sheet *league.Sheet, place int) { sheet.SetVacant(place, g.game) }) }),
		figures,
	}, {
		kit.Press("g").Command("league.forfeit-game", g.forfeitGame), kit.Press("f").Command("league.forfeit-night", g.forfeitNight), scoreboard,
	}}
}

func (g *grid) Page() kit.Page {
	if g.nobodyCame() { // Undo has taken them all away.
		return g.page(kit.Enter.Does("league.who-came", g.addBowlers), kit.Undo.Does("pad.undo", g.undo), kit.Redo.Does("pad.redo", g.redo))
	}
	erase := func() {
		g.mark(func(sheet *league.Sheet, place int) {
			sheet.Places[place][g.game] = league.Entry{Bowler: g.cell().Bowler}
		})
	}
	page := g.page(
		kit.Enter.Does("season.next-cell", g.accept), kit.Space.Does("season.next-cell", g.accept).Quiet(),
		kit.Tab.Steps("season.along", g.after(func(step int) { g.step(step) })).Quiet(),
		kit.UpDown.Steps("key.choose", g.after(func(step int) { g.row = max(0, min(g.row+step, g.rows()-1)) })).Quiet(),
		kit.LeftRight.Steps("key.choose", g.after(func(step int) { g.game = max(0, min(g.game+step, g.Rules().Games-1)) })).Quiet(),
		kit.Undo.Does("pad.undo", g.undo), kit.Redo.Does("pad.redo", g.redo).Quiet(),
	)
	page.Keys = append(page.Keys, kit.Quiet(slices.Concat(g.commands()...).Keys())...)
	if g.typed.Value() == "" {
		page.Keys = append(page.Keys, kit.Delete.Does("season.erase", erase).Quiet())
	} else {
		page.Keys = append(page.Keys, kit.Esc.Does("key.cancel", func() { g.typed.Set("") }))
	}
	if page.Field = g.key; !g.singles() {
		page.Detail = g.env.T("season.lanes-of", g.Name, g.Lanes(g.lanes))
		if side, _ := g.at(); g.Season.MatchDay(g.week, side.Team) != 0 {
			page.Status = kit.Line{kit.Accent.Of(g.env.T("season.week", g.week) + " · " + g.MatchDay(g.week, side.Team).String())}
		}
		page.Keys = slices.Insert(page.Keys, 1, kit.Paging.Steps("season.other-lanes", g.after(g.turn)))
	}
	return page
}

// turn goes to other lanes.
func (g *grid) turn(step int) {
	lanes := kit.Cycle(g.lanes, step, len(g.report.Results().Matches))
	g.onceDated(lanes, func() { g.open(lanes) })
}
