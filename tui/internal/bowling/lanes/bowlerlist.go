package lanes

import (
	"slices"

	"tichu-bowl/bowling"
	"tichu-bowl/internal/bowling/match"
	"tichu-bowl/internal/text"
	"tichu-bowl/tui/internal/kit"
)

// roster lists a scoreboard's bowlers, to change who bowls.
type roster struct {
	board *scoreboard
	match bowling.Match

	list   kit.List
	button int
}

// roster opens on the bowler who holds up the game, if one does.
func (s *scoreboard) roster() kit.Screen {
	r := &roster{board: s, match: s.match()}
	if bowler, held := heldUpBy(r.match); held {
		r.list.At = bowler
	}
	return r
}

// commands are those that the rules allow for the chosen bowler.
func (r *roster) commands() kit.Commands {
	board, line := r.board, r.list.At
	bowler, inLeague := r.match.Bowlers()[line], board.options.league != nil
	_, backErr := r.match.BringBack(line)
	_, absentErr := r.match.SetAbsent(line, 0)
	hasGamesLeft := absentErr == nil
	_, held := heldUpBy(r.match)

	substitute := kit.Press("s").Command("lanes.substitute", r.closing(func() { board.askSubstitute(line) }))
	back := kit.Press("b").Command("lanes.bring-back", r.stepper(match.Step{BringBack: &line}))
	if board.vacant(bowler.Entrant) {
		return kit.Commands{substitute} // Nobody has a vacancy, so nobody can come back to it.
	}
	var commands kit.Commands
	if backErr == nil && !held {
		commands = append(commands, back)
	}
	if backErr != nil && hasGamesLeft && !bowler.Withdrawn {
		commands = append(commands, kit.Press("k").Command("lanes.skip", r.stepper(match.Step{Skip: &line})))
	}
	if hasGamesLeft && !isAbsent(r.match, bowler) {
		commands = append(commands, kit.Press("x").Command(board.absentLabel(bowler.Entrant), r.closing(func() { board.markAbsent(line) })))
	}
	if hasGamesLeft && !board.atClub() {
		commands = append(commands, substitute)
	}
	if !inLeague && !bowler.Left() {
		commands = append(commands, kit.Press("w").Command("lanes.withdraw", r.askWithdraw))
	}
	if backErr == nil && held {
		commands = append(commands, back)
	}
	return commands
}

// isAbsent says whether the bowler is marked absent to the end of the series.
func isAbsent(match bowling.Match, bowler bowling.Bowler) bool {
	return bowler.Results()[match.Format().Games-1].Kind == bowling.Absent
}

// closing returns do, done back at the scoreboard.
func (r *roster) closing(do func()) func() {
	return func() {
		r.board.env.Back()
		do()
	}
}

func (r *roster) stepper(step match.Step) func() { return r.closing(func() { r.board.do(step) }) }

func (r *roster) askWithdraw() {
	env, line := r.board.env, r.list.At
	question := env.T("lanes.ask-withdraw", r.match.Bowlers()[line].FullName())
	env.Confirm(env.T("lanes.title"), question, r.stepper(match.Step{Withdraw: &line}))
}

func (r *roster) add() kit.Commands {
	if r.board.options.league != nil {
		return nil
	}
	return kit.Commands{kit.Press("a").Command("lanes.add-late", r.closing(r.board.askLatecomer))}
}

func (r *roster) Page() kit.Page {
	r.list.Count = len(r.match.Bowlers())
	commands := r.commands()
	r.button = max(0, min(r.button, len(commands)-1))
	keys := slices.Concat(r.list.Keys(), kit.ButtonKeys(&r.button, commands.Buttons(r.board.env)))
	keys = append(keys, kit.Quiet(slices.Concat(commands, r.add()).Keys())...)
	return matchPage(r.board.env, r.board.detail(), keys...)
}

func (r *roster) Draw(c kit.Canvas) {
	const rowsUnderList = 7
	env, bowlers := r.board.env, r.match.Bowlers()
	c = c.Middle(76, len(bowlers)+2+rowsUnderList)
	list := c.Sub(0, 0, c.W, c.H-rowsUnderList).Panel(env.T("lanes.bowlers-title"))
	r.list.Draw(list, 1, func(row kit.Canvas, i int) { r.drawBowler(row, bowlers[i]) }, func() {})
	c = c.Sub(0, c.H-rowsUnderList, c.W, rowsUnderList)
	kit.Buttons(c.Sub(0, 1, c.W, 1), r.button, r.commands().KeyedButtons(env))
	kit.Buttons(c.Sub(0, 2, c.W, 1), -1, r.add().KeyedButtons(env))
	note := r.note()
	c.Inset(2, 0).Paragraph(4, note.Style, note.Text)
}

func (r *roster) drawBowler(row kit.Canvas, bowler bowling.Bowler) {
	env := r.board.env
	row.Text(0, 0, kit.Bold.Of(bowler.Initials))
	row.Text(7, 0, kit.Plain.Of(text.Truncate(bowler.Name, 20)))
	if bowler.Team > 0 {
		row.Text(28, 0, teamStyle(bowler.Team).Of(text.Truncate(r.board.teams().of(env.Lang, bowler.Team), 14)))
	}
	if bowler.Result().Kind == bowling.ByBall {
		row.Text(43, 0, kit.Plain.Of(env.T("lanes.frames-done", bowler.Game.FramesDone())))
	}
	switch {
	case bowler.Returning:
		row.Right(0, kit.Good.Of(env.T("lanes.returning")))
	case isAbsent(r.match, bowler):
		row.Right(0, kit.Accent.Of(env.T(r.board.absentLabel(bowler.Entrant))))
	default:
		row.Right(0, absence(env.Lang, bowler))
	}
}

func (r *roster) note() kit.Span {
	env := r.board.env
	if bowler, held := heldUpBy(r.match); held {
		return kit.Accent.Of(env.T("lanes.held-up", r.match.Bowlers()[bowler].Initials))
	}
	if r.board.atClub() {
		return kit.Muted.Of(env.T("league.club-board-note"))
	}
	return kit.Muted.Of(env.T("lanes.roster-note"))
}
