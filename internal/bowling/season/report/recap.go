package report

import (
	"slices"
	"strconv"
	"strings"

	"tichu-bowl/bowling/league"
	"tichu-bowl/internal/bowling/season"
	"tichu-bowl/internal/message"
	"tichu-bowl/internal/printed"
)

// Mark writes a score as a recap sheet does: "a140" for an absentee's, "v120" for a
// vacancy's, "160*" for a game that a substitute finished, and nothing for one to come.
func Mark(s league.Score) string {
	pins := strconv.Itoa(s.Scratch)
	switch {
	case s.Bowler == league.Nobody:
		return "v" + pins
	case s.State == league.Absent:
		return "a" + pins
	case s.State == league.Pending:
		return ""
	case s.Finisher != league.Nobody:
		return pins + "*"
	}
	return pins
}

// Versus names a match's teams, with their points once any is decided.
func Versus(words Words, l *season.League, match league.Match) string {
	left := l.TeamName(match[0].Team)
	decided := slices.ContainsFunc(match[0].Totals, func(t league.Total) bool { return t.Decided })
	switch {
	case len(match) == 1 && decided:
		return words.T("season.bye-points", left, match[0].Won, match[0].Lost)
	case len(match) == 1:
		return words.T("season.on-bye", left)
	case decided:
		return words.T("season.versus-points", left, match[0].Won, match[1].Won, l.TeamName(match[1].Team))
	}
	return words.T("season.versus", left, l.TeamName(match[1].Team))
}

// stint is the games of a night that one bowler started in one place.
type stint struct {
	first league.Score
	// games has nil for those of someone else.
	games []*league.Score
	// totals are the place's, where bowlers play for points.
	totals []league.Total
}

// won returns the bowler's points, and whether any is decided. A place's series goes to whoever bowled last in it.
func (s stint) won() (won league.Points, decided bool) {
	for at, total := range s.totals {
		if total.Decided && s.games[min(at, len(s.games)-1)] != nil {
			won, decided = won+total.Won, true
		}
	}
	return won, decided
}

// bowlersTotal sums up what the places have won in a game or, after the last, the series.
func bowlersTotal(side league.Side, at int) (sum league.Total) {
	for _, totals := range side.PlaceTotals {
		sum.Won, sum.Decided = sum.Won+totals[at].Won, sum.Decided || totals[at].Decided
	}
	return sum
}

func pairingOf(match league.Match, side int) league.Pairing {
	if len(match) == 1 {
		return league.Pairing{match[side].Team}
	}
	return league.Pairing{match[side].Team, match[1-side].Team}
}

func stints(side league.Side) []stint {
	var all []stint
	for place, games := range side.Places {
		start := len(all)
		var totals []league.Total
		if side.PlaceTotals != nil {
			totals = side.PlaceTotals[place]
		}
		for i, score := range games {
			at := slices.IndexFunc(all[start:], func(s stint) bool { return s.first.Bowler == score.Bowler })
			if at < 0 {
				at, all = len(all)-start, append(all, stint{score, make([]*league.Score, len(games)), totals})
			}
			all[start+at].games[i] = &games[i]
		}
	}
	return all
}

func (r *Report) recap() []printed.Table {
	var tables []printed.Table
	handicaps := r.handicaps()
	for i, match := range r.results.Matches {
		table := printed.Table{Title: r.words.T("season.on-lanes", r.league.Lanes(i), Versus(r.words, r.league, match)), Labels: 1}
		if days := r.ownDays(r.week, pairingOf(match, 0)); days != "" {
			table.Title += " · " + days
		}
		for _, side := range match {
			r.addSide(&table, side, handicaps)
		}
		if !handicaps {
			table.DropColumn(2)
		}
		tables = append(tables, table)
	}
	return tables
}

func (r *Report) gameHeadings() (headings []string) {
	for game := range r.league.Rules().Games {
		headings = append(headings, strconv.Itoa(game+1))
	}
	return headings
}

func (r *Report) addSide(table *printed.Table, side league.Side, handicaps bool) {
	t, name := r.words.T, r.league.TeamName(side.Team)
	bowled := slices.ContainsFunc(slices.Concat(side.Places...), func(s league.Score) bool { return s.State == league.Bowled })
	switch {
	case side.Forfeit && !bowled:
		table.Add(printed.Heading, t("season.forfeits", name))
		return
	case !r.league.Entered(r.week, side.Team):
		table.Add(printed.Heading, t("season.no-scores-from", name))
		return
	}
	heading := slices.Concat([]string{name, t("season.average-heading"), t("season.handicap-heading")}, r.gameHeadings(), []string{t("season.series")})
	if side.PlaceTotals != nil {
		heading = append(heading, t("season.points-heading"))
	}
	table.Add(printed.Heading, heading...)
	for _, s := range stints(side) {
		r.addStint(table, s, side.Totals)
	}
	r.addTotals(table, side, handicaps)
	table.Note = strings.TrimSpace(table.Note + " " + r.sideNote(side))
}

func (r *Report) addTotals(table *printed.Table, side league.Side, handicaps bool) {
	row := func(kind printed.RowKind, label message.Key, cell func(at int, total league.Total) string) {
		cells := []string{r.words.T(label), "", ""}
		for at, total := range side.Totals {
			cells = append(cells, cell(at, total))
		}
		table.Add(kind, cells...)
	}
	if handicaps {
		row(printed.Detail, "season.scratch", func(_ int, t league.Total) string { return figure(t.Scratch, t.Complete && !t.Forfeit) })
	}
	if slices.ContainsFunc(side.Totals, func(t league.Total) bool { return t.Unopposed }) {
		row(printed.Detail, "season.target", func(_ int, t league.Total) string { return figure(t.Target, t.Unopposed) })
	}
	row(printed.Sum, "season.total", func(_ int, t league.Total) string {
		if t.Forfeit {
			return r.words.T("season.forfeit-mark")
		}
		return figure(t.Pins, t.Complete)
	})
	teamPoints := func(_ int, t league.Total) string { return Points(t) }
	if side.PlaceTotals == nil {
		row(printed.Detail, "season.points", teamPoints)
		return
	}
	row(printed.Detail, "season.team-points", teamPoints)
	row(printed.Detail, "season.bowlers-points", func(at int, _ league.Total) string { return Points(bowlersTotal(side, at)) })
}

// sideNote explains the points that a team has lost without being outbowled.
func (r *Report) sideNote(side league.Side) string {
	var forfeited []string
	unbowled := false
	for game, t := range side.Totals[:len(side.Totals)-1] {
		if t.Forfeit {
			forfeited = append(forfeited, strconv.Itoa(game+1))
		}
		unbowled = unbowled || t.Unopposed && t.Decided && t.Won == 0 && t.Scratch >= t.Target
	}
	switch {
	case forfeited != nil:
		return r.words.T("season.forfeited-games", r.league.TeamName(side.Team), strings.Join(forfeited, ", "), len(forfeited))
	case unbowled && r.league.Rules().GamePoints > 0:
		return r.words.T("season.someone-must-bowl")
	}
	return ""
}

// Points writes what a game or a series has won, once that is decided.
func Points(total league.Total) string {
	if !total.Decided {
		return ""
	}
	return total.Won.String()
}

func (r *Report) addStint(table *printed.Table, s stint, team []league.Total) {
	cells := []string{r.words.Say(r.league.BowlerName(s.first.Bowler)), figure(s.first.Average, s.first.HasAverage), strconv.Itoa(s.first.Handicap)}
	series, scored := 0, false
	var finishers []string
	for game, score := range s.games {
		mark := ""
		// A forfeited game has no absent scores.
		if score != nil && (score.State == league.Bowled || !team[game].Forfeit) {
			mark = Mark(*score)
		}
		if mark != "" {
			series, scored = series+score.Scratch, true
		}
		if mark != "" && score.Finisher != league.Nobody {
			finishers = append(finishers, r.league.Bowler(score.Finisher).Name)
		}
		cells = append(cells, mark)
	}
	if cells = append(cells, figure(series, scored)); s.totals != nil {
		won, decided := s.won()
		cells = append(cells, Points(league.Total{Won: won, Decided: decided}))
	}
	table.Add(printed.Plain, cells...)
	for _, name := range finishers {
		table.Add(printed.Detail, r.words.T("season.finished-by", name))
	}
}
