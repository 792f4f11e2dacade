package season

import (
	"cmp"
	"maps"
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
			if len(scores) == 0 || maps.Equal(scores, was[week]) {
				continue
			}
			for other := range now {
				stood, sameDay := maps.Equal(scores, was[other]), l.Day(week) != 0 && l.Day(week) == l.Day(other)
				if maps.Equal(scores, now[other]) && (sameDay && (stood || other < week) || stood && len(scores) >= telling) {
					err := message.Err("season.same-night", l.TeamName(team), week, other, options.howToReplace())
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

// seriesByWeek returns the pins that a team's bowlers have bowled, in whichever places.
func (l *League) seriesByWeek(team league.TeamID) (weeks [league.MaxWeeks + 1]map[bowlersGame]int) {
	for week := l.LastWeek(); week > 0; week-- {
		weeks[week] = map[bowlersGame]int{}
		for _, games := range l.Sheet(week, team).Places {
			for game, e := range games {
				if e.State == league.Bowled {
					weeks[week][bowlersGame{e.Bowler, game}] = e.Pins
				}
			}
		}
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
		if lost > 0 && !t.forfeit {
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
