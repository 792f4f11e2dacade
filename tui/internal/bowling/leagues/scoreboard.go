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
	start, err := e.Scoreboard(e.week, b.match())
	if e.refuse(err) {
		return
	}
	var keeper *match.Keeper
	opened := e.League
	keeper = match.New(e.env.Now(), start, func() {
		b.refused = e.changeSince(opened, func(l *season.League) error { return l.EnterScoreboard(e.week, b.match(), keeper.Match()) })
	})
	options := lanes.League{
		Detail:      e.env.T("season.week", e.week),
		Handicap:    func(_ bowling.Match, line, game int) int { return b.place(line)[game].Handicap },
		AbsentScore: b.absentScore,
		Substitutes: b.substitutes,
		Point:       b.ownPoint,
		Status:      b.status,
	}
	for _, side := range b.sides() {
		if !e.singles() {
			options.Teams = append(options.Teams, e.TeamName(side.Team))
		}
	}
	e.note = kit.Span{}
	e.env.Open(lanes.NewLeagueBoard(e.env.Env, keeper, options))
}

func (b *board) match() league.Match  { return b.report.Results().Matches[b.lanes] }
func (b *board) sides() []league.Side { return b.Bowling(b.week, b.match()) }

// at returns the side of a line, and its place in that line-up.
func (b *board) at(line int) (league.Side, int) {
	sides := b.sides()
	return sides[line/len(sides[0].Places)], line % len(sides[0].Places)
}

func (b *board) place(line int) []league.Score {
	side, place := b.at(line)
	return side.Places[place]
}

func (b *board) absentScore(m bowling.Match, line int) int {
	if b.singles() {
		return 0
	}
	return b.Rules().AbsentScore(b.place(line)[m.GamesDone()])
}

func (b *board) ownPoint(line, game int) kit.Span {
	side, place := b.at(line)
	switch {
	case side.PlaceTotals == nil || side.PlaceTotals[place][game].Won == 0:
		return kit.Span{}
	case side.PlaceTotals[place][game].Won < b.Rules().BowlerPoints:
		return kit.Accent.Of("=")
	}
	return kit.Good.Strong().Of("✓")
}

func (b *board) substitutes(line int) []bowling.Entrant {
	before := b.Results(b.week - 1)
	var entrants []bowling.Entrant
	side, _ := b.at(line)
	for _, id := range b.Reserves(side.Team) {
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
		if b.Sheet(b.week, side.Team).Forfeit {
			continue
		}
		line := kit.Line{kit.Bold.Of(text.Pad(text.Truncate(b.TeamName(side.Team), nameWidth), nameWidth))}
		for game := max(0, last-mostGames+1); game <= last; game++ {
			sum, share := match.SoFar(i, game, game)
			line = append(line, kit.Muted.Of(" "+b.env.T("season.game-short", game+1)), b.point(sum, share, side.Totals[game].Decided))
		}
		sum, share := match.SoFar(i, 0, last)
		line = append(line, kit.Muted.Of(" "+b.env.T("season.series")), b.point(sum, share, side.Series().Decided))
		lines = append(lines, append(line, kit.Bold.Of(" "+b.env.T("season.points-short", side.Won))))
	}
	if len(lines) == 1 {
		lines = append(lines, kit.Line{kit.Muted.Of(b.env.T("season.over-target-note"))})
	}
	return lines
}

func (b *board) point(sum league.Total, share league.Points, decided bool) kit.Span {
	pins := fmt.Sprintf("%5d", sum.Pins)
	if sum.Unopposed {
		pins = fmt.Sprintf("%+5d", sum.Scratch-sum.Target)
	}
	switch {
	case sum.Forfeit:
		return kit.Bad.Of(" " + text.Pad(b.env.T("season.forfeit"), 7))
	case share == 0:
		return kit.Plain.Of(pins + "  ")
	case share < 1:
		return kit.Accent.Of(pins + "= ")
	case decided:
		return kit.Good.Strong().Of(pins + "✓ ")
	}
	return kit.Accent.Of(pins + "▲ ")
}
