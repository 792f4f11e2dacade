package season

import (
	"cmp"
	"slices"

	"tichu-bowl/bowling/league"
	"tichu-bowl/internal/bowling/scoresheet"
	"tichu-bowl/internal/message"
	"tichu-bowl/internal/spreadsheet"
)

func (o Options) howToReplace() message.Key { return cmp.Or(o.HowToReplace, "season.replace-by-flag") }

// checkRepeats refuses a team's night that the sheet has newly given to a second week.
func (l *League) checkRepeats(nights map[int]*sheetNight, before *League, options Options) error {
	// Fewer scores than this may well come again on another day.
	const telling = 3
	for _, team := range l.Teams() {
		now, was := l.seriesByWeek(team), before.seriesByWeek(team)
		for week, scores := range now {
			if len(scores) == 0 || slices.Equal(scores, was[week]) {
				continue
			}
			for other := range now {
				if other == week || !slices.Equal(scores, now[other]) {
					continue
				}
				day := l.MatchDay(week, team)
				stood, sameDay := slices.Equal(scores, was[other]), day != 0 && day == l.MatchDay(other, team)
				if sameDay && (stood || other < week) || stood && len(scores) >= telling {
					err := message.Err("season.same-night", l.sideName(team), week, other, options.howToReplace())
					return spreadsheet.InRow(nights[week].teams[team].first, err)
				}
			}
		}
	}
	return nil
}

type bowlersGame struct {
	bowler league.BowlerID
	game   int
}

type bowlersScore struct {
	bowlersGame
	pins int
}

// seriesByWeek returns the pins that a team's bowlers have bowled, in an order that their places do not change.
func (l *League) seriesByWeek(team league.TeamID) (weeks [league.MaxWeeks + 1][]bowlersScore) {
	for week := l.LastWeek(); week > 0; week-- {
		if !l.Entered(week, team) {
			continue
		}
		for _, games := range l.Sheet(week, team).Places {
			for game, e := range games {
				if e.State == league.Bowled {
					weeks[week] = append(weeks[week], bowlersScore{bowlersGame{e.Bowler, game}, e.Pins})
				}
			}
		}
		slices.SortFunc(weeks[week], func(a, b bowlersScore) int { return cmp.Or(cmp.Compare(a.bowler, b.bowler), a.game-b.game) })
	}
	return weeks
}

// empties reports whether the rows' night has fewer scores in some game than the one
// before it, beyond the vacancies that the rows ask for.
func (t *teamRows) empties(night, before league.Sheet) bool {
	scores := func(sheet league.Sheet, game int) int {
		return len(slices.DeleteFunc(gameOf(sheet, game), func(e league.Entry) bool { return !begun(e) }))
	}
	for game := range night.Places[0] {
		lost := scores(before, game) - scores(night, game)
		for _, line := range t.lines {
			if line.scores[game].Kind == scoresheet.Vacant {
				lost--
			}
		}
		if lost > 0 && !t.forfeit && !t.forfeits.Has(game) {
			return true
		}
	}
	return false
}

// outsiders names the rows' bowlers who are not in an entered line-up.
func (t *teamRows) outsiders(l *League, night league.Sheet) (names []string) {
	for _, line := range t.lines {
		if line.scored() && placeOf(slices.Concat(night.Places...), line.bowler) < 0 {
			names = append(names, cmp.Or(l.Bowler(line.bowler).Name, "-"))
		}
	}
	return names
}
