package season

import (
	"maps"
	"slices"
	"strings"

	"tichu-bowl/bowling/league"
	"tichu-bowl/internal/calendar"
	"tichu-bowl/internal/message"
	"tichu-bowl/internal/spreadsheet"
)

// enterNight enters what a sheet says of a week, unless it has no score for it.
func (l *League) enterNight(week int, night *sheetNight, options Options, done *summary) error {
	maps.DeleteFunc(night.teams, func(_ league.TeamID, rows *teamRows) bool {
		return !rows.forfeit && rows.forfeits == 0 && !slices.ContainsFunc(rows.lines, sheetLine.scored)
	})
	if len(night.teams) == 0 {
		return nil
	}
	before := *l
	replaced := !options.KeepOthers && l.clearReplaced(week, night, options)
	done.weeks = append(done.weeks, enteredWeek{week, len(night.teams), replaced})
	scheduled := l.Pairings(week)
	if slices.ContainsFunc(night.pairings, func(p league.Pairing) bool { return !hasPairing(scheduled, p) }) {
		_ = l.SetPairings(week, night.pairings...) // They were tried as they were read.
	}
	for _, team := range slices.Sorted(maps.Keys(night.teams)) {
		rows := night.teams[team]
		if err := l.enterTeam(week, team, rows, before.Sheet(week, team), options); err != nil {
			return spreadsheet.InRow(rows.first, l.inNight(week, team, err))
		}
		for _, id := range rows.takenAsAbsent {
			done.absent.add(l.Bowler(id).Name, week)
		}
	}
	l.dateMatches(week, night, &before)
	for _, team := range l.Teams() {
		if before.Entered(week, team) && !l.Entered(week, team) {
			done.dropped.add(l.TeamName(team), week)
		}
	}
	return l.checkDates(week, night, &before, options, done)
}

func (l *League) inNight(week int, team league.TeamID, err error) error {
	if l.Rules().Singles {
		return message.Err("season.in-week", week, err)
	}
	return message.Err("season.in-night", week, l.TeamName(team), err)
}

// clearReplaced takes out the scores of the sheet's teams, and of all who bowled the week's
// matches on the same day as they. A match of another day stays. It reports whether there were any.
func (l *League) clearReplaced(week int, night *sheetNight, options Options) (cleared bool) {
	before, days := *l, map[calendar.Day]bool{}
	for team, rows := range night.teams {
		days[rows.day] = true
		bowled := slices.ContainsFunc(slices.Concat(l.Sheet(week, team).Places...), begun)
		if rows.day == 0 || options.Replace && bowled {
			days[l.MatchDay(week, team)] = true
		}
	}
	l.ClearWeek(week)
	for _, team := range l.Teams() {
		switch {
		case !before.Entered(week, team):
		case night.teams[team] != nil, days[before.MatchDay(week, team)]:
			cleared = true
		default:
			_ = l.Enter(week, team, before.Sheet(week, team)) // It has been accepted before.
		}
	}
	return cleared
}

// enterTeam enters a team's rows. Where its night still stands, and they name only its bowlers, they amend it.
func (l *League) enterTeam(week int, team league.TeamID, rows *teamRows, before league.Sheet, options Options) (err error) {
	var night league.Sheet
	switch {
	case l.Rules().Singles:
		night, err = rows.joinClub(l, l.Sheet(week, team))
	case l.Entered(week, team) && rows.within(before):
		night, err = rows.amend(l, l.Sheet(week, team))
	default:
		night, err = rows.sheet(l.Rules())
		if err == nil && options.KeepOthers && !options.Replace && rows.empties(night, before) {
			err = message.Err("season.would-vacate", strings.Join(rows.outsiders(l, before), ", "), options.howToReplace())
		}
	}
	if err != nil {
		return err
	}
	keepDetails(night, before)
	return l.Enter(week, team, night)
}
