package lanes

import (
	"slices"
	"strconv"
	"strings"

	"tichu-bowl/bowling"
	"tichu-bowl/internal/bowling/history"
	"tichu-bowl/internal/bowling/match"
	"tichu-bowl/tui/internal/kit"
)

// totalsForm enters games of which only the score is known, and corrects them.
type totalsForm struct {
	*kit.Question
	env   *kit.Env
	board *scoreboard

	game int
	// fields are by game and line. A game that was finished ball by ball has none.
	fields [][]*kit.Input
}

func (s *scoreboard) totalsForm() *totalsForm {
	match := s.match()
	f := &totalsForm{env: s.env, board: s, game: match.GamesDone()}
	f.Question = s.env.Question(matchPage(s.env, ""), s.env.T("lanes.totals-title"), "key.confirm", f.rows, f.next)
	for game := range match.GamesDone() + 1 {
		fields := make([]*kit.Input, len(match.Bowlers()))
		for line := range fields {
			switch r := f.result(game, line); {
			case r.Kind == bowling.TotalAlone:
				fields[line] = kit.NewInput(strconv.Itoa(r.Pins))
			case r.Kind == bowling.Absent || !r.Finished():
				fields[line] = kit.NewInput("")
			}
		}
		f.fields = append(f.fields, fields)
	}
	if up, playing := match.Up(); playing {
		f.at(f.game, up)
	}
	return f
}

// at puts the cursor on a line's field.
func (f *totalsForm) at(game, line int) *totalsForm {
	f.game = game
	f.At = slices.IndexFunc(f.rows(), func(row kit.Row) bool { return row.Input == f.fields[game][line] })
	return f
}

// takesTotals says whether any game so far can be given a total.
func takesTotals(match bowling.Match) bool {
	for _, bowler := range match.Bowlers() {
		for _, r := range bowler.Results()[:match.GamesDone()+1] {
			if r.Kind != bowling.ByBall || !r.Finished() {
				return true
			}
		}
	}
	return false
}

func (f *totalsForm) result(game, line int) bowling.Result {
	return f.board.keeper.Match().Bowlers()[line].Results()[game]
}

func (f *totalsForm) rows() []kit.Row {
	var rows []kit.Row
	if games := len(f.fields); games > 1 {
		rows = append(rows, kit.Choice(f.env.T("lanes.which-game"), f.env.T("lanes.which-game-note"), strconv.Itoa(f.game+1), &f.game, games))
	}
	for line, field := range f.fields[f.game] {
		if field != nil {
			r := f.result(f.game, line)
			rows = append(rows, kit.Row{Label: bothNames(r.Bowler()), Note: f.note(r), Input: field})
		}
	}
	return rows
}

func (f *totalsForm) note(r bowling.Result) string {
	switch {
	case r.Kind == bowling.Absent:
		return f.env.T("lanes.total-for-absent", r.Pins)
	case r.Kind == bowling.ByBall && r.Begun():
		return f.env.T("lanes.total-for-balls", r.Game.String())
	}
	return f.env.T("lanes.total-note")
}

// next saves what has been typed, and goes on as a spreadsheet does. The last
// field, or an empty one, leads back to the board.
func (f *totalsForm) next() (*kit.Input, error) {
	if field, err := f.save(); err != nil {
		return field, err
	}
	rows := f.rows()
	field := rows[f.At].Input
	if f.At == len(rows)-1 || field != nil && strings.TrimSpace(field.Value()) == "" {
		f.env.Back()
	} else {
		f.At++
	}
	return nil, nil
}

// save enters the totals that have changed, or returns the field to blame.
func (f *totalsForm) save() (*kit.Input, error) {
	var totals []match.Total
	for game, fields := range f.fields {
		for line, field := range fields {
			r := f.result(game, line)
			if field == nil || r.Kind != bowling.TotalAlone && strings.TrimSpace(field.Value()) == "" {
				continue
			}
			pins, err := history.ParseScore(field.Value())
			if err != nil {
				f.game = game
				return field, err
			}
			if r.Kind != bowling.TotalAlone || pins != r.Pins {
				totals = append(totals, match.Total{Game: game, Bowler: line, Pins: pins})
			}
		}
	}
	if totals == nil {
		return nil, nil
	}
	return f.rows()[f.At].Input, f.board.try(match.Step{Totals: totals})
}

func (f *totalsForm) Page() kit.Page {
	page := f.Question.Page()
	page.Detail = f.env.T("lanes.game", f.game+1)
	return page
}
