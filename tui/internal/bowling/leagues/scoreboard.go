package leagues

import (
	"fmt"

	"tichu-bowl/bowling"
	"tichu-bowl/bowling/league"
	"tichu-bowl/internal/bowling/match"
	"tichu-bowl/internal/bowling/season"
	"tichu-bowl/internal/message"
	"tichu-bowl/internal/text"
	"tichu-bowl/tui/internal/bowling/lanes"
	"tichu-bowl/tui/internal/kit"
)

// board ties a scoreboard to one of the week's pairings. The league is its only save.
type board struct {
	*editor
	lanes int
	// refused is why the league has not taken the scoreboard's last change.
	refused error
}

func (e *editor) openScoreboard(pairing int) {
	b := &board{editor: e, lanes: pairing}
	if len(b.sides()) == 0 {
		e.refuse(message.Err("season.nobody-bowls"))
		return
	}
	start, err := e.Scoreboard(b.match())
	if e.refuse(err) {
		return
	}
	var keeper *match.Keeper
	keeper = match.New(e.env.Now(), start, func() {
		b.refused = e.change(func(l *season.League) error { return l.EnterScoreboard(e.week, b.match(), keeper.Match()) })
	})
	options := lanes.League{
		Detail:      e.env.T("season.week", e.week),
		Handicap:    func(_ bowling.Match, line, game int) int { return b.place(line)[game].Handicap },
		AbsentScore: func(m bowling.Match, line int) int { return e.Rules().AbsentScore(b.place(line)[m.GamesDone()]) },
		Substitutes: b.substitutes,
		Status:      b.status,
	}
	for _, side := range b.sides() {
		options.Teams = append(options.Teams, e.TeamName(side.Team))
	}
	e.note = kit.Span{}
	e.env.Open(lanes.NewLeagueBoard(e.env.Env, keeper, options))
}

func (b *board) match() league.Match  { return b.report.Results().Matches[b.lanes] }
func (b *board) sides() []league.Side { return season.Bowling(b.match()) }

func (b *board) place(line int) []league.Score {
	lineup := b.Rules().Lineup
	return b.sides()[line/lineup].Places[line%lineup]
}

func (b *board) substitutes(line int) []bowling.Entrant {
	before := b.Results(b.week - 1)
	var entrants []bowling.Entrant
	for _, id := range b.Reserves(b.sides()[line/b.Rules().Lineup].Team) {
		entrants = append(entrants, b.Entrant(id, before))
	}
	return entrants
}

// status has a line for each team: its pins in the latest games and in the series, marked
// where it has won the point or leads for it.
func (b *board) status(m bowling.Match) []kit.Line {
	const nameWidth, mostGames = 14, 3
	if b.refused != nil {
		return []kit.Line{{kit.Alarm.Of(b.env.T("app.not-saved-briefly", b.refused))}}
	}
	var lines []kit.Line
	match, last := b.match(), m.GamesDone()
	for i, side := range match {
		if side.Forfeit {
			continue
		}
		line := kit.Line{kit.Bold.Of(text.Pad(text.Truncate(b.TeamName(side.Team), nameWidth), nameWidth))}
		for game := max(0, last-mostGames+1); game <= last; game++ {
			sum, share := match.SoFar(i, game, game)
			line = append(line, kit.Muted.Of(" "+b.env.T("season.game-short", game+1)), point(side, sum, share, side.Totals[game].Decided))
		}
		sum, share := match.SoFar(i, 0, last)
		line = append(line, kit.Muted.Of(" "+b.env.T("season.series")), point(side, sum, share, side.Series().Decided))
		lines = append(lines, append(line, kit.Bold.Of(" "+b.env.T("season.points-short", side.Won))))
	}
	if len(lines) == 1 {
		lines = append(lines, kit.Line{kit.Muted.Of(b.env.T("season.over-target-note"))})
	}
	return lines
}

func point(side league.Side, sum league.Total, share league.Points, decided bool) kit.Span {
	pins := fmt.Sprintf("%5d", sum.Pins)
	if side.Unopposed {
		pins = fmt.Sprintf("%+5d", sum.Scratch-sum.Target)
	}
	switch {
	case share == 0:
		return kit.Plain.Of(pins + "  ")
	case share < 1:
		return kit.Accent.Of(pins + "= ")
	case decided:
		return kit.Good.Strong().Of(pins + "✓ ")
	}
	return kit.Accent.Of(pins + "▲ ")
}
