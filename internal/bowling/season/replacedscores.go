package season

import (
	"slices"
	"strconv"

	"tichu-bowl/bowling"
	"tichu-bowl/bowling/league"
	"tichu-bowl/internal/calendar"
	"tichu-bowl/internal/message"
	"tichu-bowl/internal/store"
)

// KeepReplaced names the entered scores that a change replaces or drops and, if there
// are any, keeps a copy of the league as it was. It comes before the change is saved.
func (f Folder) KeepReplaced(id store.ID, before, after *League) (notes []message.Message, kept string, err error) {
	for week := 1; week <= before.LastWeek(); week++ {
		notes = append(notes, after.losses(week, before)...)
	}
	for _, bowler := range before.Bowlers() {
		// Absentees' scores and the first handicaps follow from it.
		was, now := before.Bowler(bowler), after.Bowler(bowler)
		if was.Entering != now.Entering && before.LastWeek() > 0 {
			notes = append(notes, message.New("season.average-replaced", was.Name, averageText(was), averageText(now)))
		}
		if was.Handicap != now.Handicap && before.LastWeek() > 0 {
			notes = append(notes, message.New("season.handicap-replaced", was.Name, optionalText(was.Handicap), optionalText(now.Handicap)))
		}
	}
	if len(notes) == 0 {
		return nil, "", nil
	}
	kept, err = f.KeepCopy(id, before)
	return notes, kept, err
}

// KeepDisplaced names the history's scores that a change makes the league's stand in for
// and, if there are any, keeps them as a sheet. It comes before the change is saved.
func (s *Saved) KeepDisplaced(before, after League, today calendar.Day) (notes []message.Message, kept string, err error) {
	after.dateEntered(today)
	id, past := s.File.ID(), s.past.with(before.scoresNotIn(&after))
	return s.folder.History().KeepDisplaced(before.games(id, s.past), after.games(id, past))
}

func averageText(b league.Bowler) string {
	return optionalText(league.Optional{Value: b.Entering, Set: b.Entering > 0})
}

func optionalText(number league.Optional) string {
	if !number.Set {
		return "-"
	}
	return strconv.Itoa(number.Value)
}

// losses names each bowler and forfeit that a week no longer has as an earlier state of the league had it.
func (l *League) losses(week int, before *League) (notes []message.Message) {
	for _, team := range before.Teams() {
		notes = append(notes, l.teamLosses(week, team, before)...)
	}
	return notes
}

func (l *League) teamLosses(week int, team league.TeamID, before *League) (notes []message.Message) {
	if !before.Entered(week, team) {
		return nil
	}
	was, now := before.Sheet(week, team), l.Sheet(week, team)
	if !now.Forfeit && (was.Forfeit || was.Forfeits&^now.Forfeits != 0) {
		notes = append(notes, message.New("season.forfeit-dropped", week, before.TeamName(team)))
	}
	if slices.EqualFunc(was.Places, now.Places, slices.Equal) {
		return notes
	}
	seen := map[league.BowlerID]bool{league.Nobody: true}
	for _, e := range slices.Concat(was.Places...) {
		if seen[e.Bowler] {
			continue
		}
		seen[e.Bowler] = true
		old, left := before.seriesOf(was, e.Bowler), before.seriesOf(now, e.Bowler)
		switch name := before.Bowler(e.Bowler).Name; {
		case slices.EqualFunc(old, left, func(a, b league.Entry) bool { return !begun(a) || a == b }):
		case slices.ContainsFunc(left, begun):
			notes = append(notes, message.New("season.series-replaced", week, name, seriesText(old), seriesText(left)))
		default:
			notes = append(notes, message.New("season.series-dropped", week, name, seriesText(old)))
		}
	}
	return notes
}

func begun(e league.Entry) bool { return e.State != league.Pending || e.Balls != (bowling.Game{}) }

// seriesOf returns a bowler's entry for each game of a night.
func (l *League) seriesOf(night league.Sheet, bowler league.BowlerID) []league.Entry {
	series := make([]league.Entry, l.Rules().Games)
	for _, games := range night.Places {
		for game, e := range games {
			if e.Bowler == bowler {
				series[game] = e
			}
		}
	}
	return series
}

func seriesText(series []league.Entry) (scores []message.Message) {
	for _, e := range series {
		score := message.New("season.name", "-")
		switch {
		case e.State == league.Bowled:
			score = message.New("season.name", e.Pins)
		case e.State == league.Absent:
			score = message.New("season.absent")
		case begun(e):
			score = message.New("season.name", strconv.Itoa(e.Balls.Total())+"…")
		}
		scores = append(scores, score)
	}
	return scores
}
