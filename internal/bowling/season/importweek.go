package season

import (
	"maps"
	"slices"
	"strings"

	"tichu-bowl/bowling/league"
	"tichu-bowl/internal/message"
	"tichu-bowl/internal/spreadsheet"
)

// enterNight enters what a sheet says of a week, unless it has no score for it.
func (l *League) enterNight(week int, night *sheetNight, options Options) ([]message.Message, error) {
	maps.DeleteFunc(night.teams, func(_ league.TeamID, rows *teamRows) bool {
		return !rows.forfeit && !slices.ContainsFunc(rows.lines, sheetLine.scored)
	})
	if len(night.teams) == 0 {
		return nil, nil
	}
	before, done := *l, message.Key("season.week-entered")
	if l.HasSheets(week) && !options.KeepOthers {
		done = "season.week-replaced"
		l.ClearWeek(week)
	}
	if night.day != 0 {
		l.SetDay(week, night.day)
	}
	scheduled := l.Pairings(week)
	if slices.ContainsFunc(night.pairings, func(p league.Pairing) bool { return !hasPairing(scheduled, p) }) {
		_ = l.SetPairings(week, night.pairings...) // They were tried as they were read.
	}
	notes := []message.Message{message.New(done, week, len(night.teams))}
	for _, team := range slices.Sorted(maps.Keys(night.teams)) {
		rows := night.teams[team]
		if err := l.enterTeam(week, team, rows, before.Sheet(week, team), options); err != nil {
			return nil, spreadsheet.InRow(rows.first, message.Err("season.in-night", week, l.TeamName(team), err))
		}
		for _, id := range rows.takenAsAbsent {
			notes = append(notes, message.New("season.taken-as-absent", l.Bowler(id).Name))
		}
		if rows.date.differs(night.writtenDate) {
			notes = append(notes, message.New("season.one-date", l.TeamName(team), l.Day(week).String()))
		}
	}
	if was, now := before.Day(week), l.Day(week); before.HasSheets(week) && was != 0 && was != now {
		if !options.Replace && (l.losses(week, &before) != nil || before.losses(week, l) != nil) {
			return nil, spreadsheet.InRow(night.row, message.Err("season.another-night", week, was.String(), now.String(), options.howToReplace()))
		}
		notes = append(notes, message.New("season.date-replaced", was.String(), now.String()))
	}
	if dropped := l.teamsWithout(week, &before.Season); dropped != nil {
		notes = append(notes, message.New("season.scores-dropped", strings.Join(dropped, ", ")))
	}
	return append(notes, l.doubts(week)...), nil
}

// enterTeam enters a team's rows. Where its night still stands, and they name only its bowlers, they amend it.
func (l *League) enterTeam(week int, team league.TeamID, rows *teamRows, before league.Sheet, options Options) (err error) {
	var night league.Sheet
	if l.Entered(week, team) && rows.within(before) {
		night, err = rows.amend(l, l.Sheet(week, team))
	} else {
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

// teamsWithout names the teams that had a week's sheet before, and no longer do.
func (l *League) teamsWithout(week int, before *league.Season) (names []string) {
	for _, team := range l.Teams() {
		if before.Entered(week, team) && !l.Entered(week, team) {
			names = append(names, l.TeamName(team))
		}
	}
	return names
}

// doubts says what may be wrong with a week that has just been entered.
func (l *League) doubts(week int) (notes []message.Message) {
	if week > l.Weeks {
		notes = append(notes, message.New("season.past-the-end", l.Weeks))
	}
	var waiting []string
	for _, match := range l.Results(week).Matches {
		for _, side := range match {
			if !side.Forfeit && !side.Series().Complete {
				waiting = append(waiting, l.TeamName(side.Team))
			}
		}
	}
	if waiting != nil {
		notes = append(notes, message.New("season.scores-missing", strings.Join(waiting, ", ")))
	}
	return notes
}
