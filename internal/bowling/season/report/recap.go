package report

import (
	"slices"
	"strconv"

	"tichu-bowl/bowling/league"
	"tichu-bowl/internal/bowling/season"
	"tichu-bowl/internal/message"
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
}

func stints(side league.Side) []stint {
	var all []stint
	for _, games := range side.Places {
		start := len(all)
		for i, score := range games {
			at := slices.IndexFunc(all[start:], func(s stint) bool { return s.first.Bowler == score.Bowler })
			if at < 0 {
				at, all = len(all)-start, append(all, stint{score, make([]*league.Score, len(games))})
			}
			all[start+at].games[i] = &games[i]
		}
	}
	return all
}

func (r *Report) recap() []Table {
	var tables []Table
	for i, match := range r.results.Matches {
		table := Table{Title: r.words.T("season.on-lanes", r.league.Lanes(i), Versus(r.words, r.league, match)), Labels: 1}
		for _, side := range match {
			r.addSide(&table, side)
		}
		if !r.handicaps() {
			table.dropColumn(2)
		}
		tables = append(tables, table)
	}
	return tables
}

func (r *Report) addSide(table *Table, side league.Side) {
	t, name := r.words.T, r.league.TeamName(side.Team)
	switch {
	case side.Forfeit:
		table.add(Heading, t("season.forfeits", name))
		return
	case !r.league.Entered(r.week, side.Team):
		table.add(Heading, t("season.no-scores-from", name))
		return
	}
	heading := []string{name, t("season.average-heading"), t("season.handicap-heading")}
	for game := range r.league.Rules().Games {
		heading = append(heading, strconv.Itoa(game+1))
	}
	table.add(Heading, append(heading, t("season.series"))...)
	for _, s := range stints(side) {
		r.addStint(table, s)
	}
	row := func(kind RowKind, label message.Key, cell func(league.Total) string) {
		cells := []string{t(label), "", ""}
		for _, total := range side.Totals {
			cells = append(cells, cell(total))
		}
		table.add(kind, cells...)
	}
	if r.handicaps() {
		row(Detail, "season.scratch", func(total league.Total) string { return figure(total.Scratch, total.Complete) })
	}
	if side.Unopposed {
		row(Detail, "season.target", func(total league.Total) string { return strconv.Itoa(total.Target) })
	}
	row(Sum, "season.total", func(total league.Total) string { return figure(total.Pins, total.Complete) })
	row(Detail, "season.points", Points)
	unbowled := func(total league.Total) bool { return total.Decided && total.Won == 0 && total.Scratch >= total.Target }
	if side.Unopposed && r.league.Rules().GamePoints > 0 && slices.ContainsFunc(side.Totals[:len(side.Totals)-1], unbowled) {
		table.Note = t("season.someone-must-bowl")
	}
}

// Points writes what a game or a series has won, once that is decided.
func Points(total league.Total) string {
	if !total.Decided {
		return ""
	}
	return total.Won.String()
}

func (r *Report) addStint(table *Table, s stint) {
	cells := []string{r.words.Say(r.league.BowlerName(s.first.Bowler)), figure(s.first.Average, s.first.HasAverage), strconv.Itoa(s.first.Handicap)}
	series, scored := 0, false
	var finishers []string
	for _, score := range s.games {
		mark := ""
		if score != nil {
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
	table.add(Plain, append(cells, figure(series, scored))...)
	for _, name := range finishers {
		table.add(Detail, r.words.T("season.finished-by", name))
	}
}
