package league

import (
	"cmp"
	"maps"
	"slices"

	"tichu-bowl/bowling"
)

// Figures are a bowler's average and handicap for a night, where they have them.
type Figures struct{ Average, Handicap Optional }

// SetFigures overrides what the rules would give a bowler for one week. What is not set follows the rules.
func (s *Season) SetFigures(week int, id BowlerID, figures Figures) error {
	if !s.hasBowler(id) {
		return Refusal{Reason: NoSuchEntry}
	}
	if !isScore(figures.Average.Value) || !isScore(figures.Handicap.Value) {
		return Refusal{Reason: BadScore, High: bowling.PerfectGame}
	}
	return s.changeWeek(week, func(n *night) {
		if n.figures[id] = figures; figures == (Figures{}) {
			delete(n.figures, id)
		}
	})
}

// OwnFigures returns what SetFigures has set.
func (s *Season) OwnFigures(week int, id BowlerID) Figures { return s.night(week).figures[id] }

// dropFigures follows the removal of a bowler.
func (s *Season) dropFigures(removed BowlerID) {
	for week := range s.weeks {
		s.changeNight(week+1, func(n *night) {
			old := n.figures
			n.figures = map[BowlerID]Figures{}
			for id, figures := range old {
				if id < removed {
					n.figures[id] = figures
				} else if id > removed {
					n.figures[id-1] = figures
				}
			}
		})
	}
}

// pinfall is some of a bowler's own games.
type pinfall struct{ games, pins int }

// carried returns the average that a bowler takes into a night: the league's once it is
// established, and until then the entering one.
func (s *Season) carried(id BowlerID, before pinfall) Optional {
	if before.games >= max(1, s.rules.Establish) {
		return Given(bowling.Average(before.pins, before.games))
	}
	return Optional{s.bowlers[id-1].Entering, s.bowlers[id-1].Entering > 0}
}

// figures completes an average with the handicap, and with what the secretary has set for the week.
func (s *Season) figures(week int, id BowlerID, average Optional) Figures {
	own := s.OwnFigures(week, id)
	if own.Average.Set {
		average = own.Average
	}
	return Figures{average, cmp.Or(own.Handicap, s.bowlers[id-1].Handicap, Optional{s.rules.Handicap(average.Value), average.Set})}
}

// outing is one team's night.
type outing struct {
	week int
	team TeamID
}

// turn orders outings in time. One with a date of its own follows the regular night of that date.
type turn struct {
	day           Day
	ownDate, week int
}

func (t turn) compare(other turn) int {
	return cmp.Or(cmp.Compare(t.day, other.day), t.ownDate-other.ownDate, t.week-other.week)
}

// turns groups the outings up to a week as they are bowled together. It also returns the turn
// of each week's regular night, from week 1. One without a date follows all of the earlier weeks.
func (s *Season) turns(lastWeek int) (together map[turn][]outing, regular []turn) {
	together = map[turn][]outing{}
	var latest turn
	for week := 1; week <= lastWeek; week++ {
		night := turn{s.Day(week), 0, week}
		if night.day == 0 {
			night.day, night.ownDate = latest.day, latest.ownDate
		}
		regular = append(regular, night)
		for _, team := range s.Teams() {
			at := night
			if own := s.MatchDay(week, team); own != 0 && own != s.Day(week) {
				at = turn{own, 1, week}
			}
			if together[at] = append(together[at], outing{week, team}); at.compare(latest) > 0 {
				latest = at
			}
		}
	}
	return together, regular
}

// sides scores the outings up to a week, each with the averages from the games that were bowled
// before it. It also returns the games that each bowler takes into the next week, by their ID.
func (s *Season) sides(week int) (sides map[outing]Side, next []pinfall) {
	sides = make(map[outing]Side, week*len(s.teams))
	before := make([]pinfall, len(s.bowlers)+1)
	together, regular := s.turns(max(len(s.weeks), week+1))
	for _, now := range slices.SortedFunc(maps.Keys(together), turn.compare) {
		if next == nil && now.compare(regular[week]) >= 0 {
			next = slices.Clone(before)
		}
		tonight := s.ownGames(together[now])
		for _, at := range together[now] {
			if at.week == week || at.week < week && len(s.night(at.week).sheets) > 0 {
				sides[at] = s.side(at, before, tonight)
			}
		}
		for id, own := range tonight {
			before[id] = pinfall{before[id].games + own.games, before[id].pins + own.pins}
		}
	}
	if next == nil {
		next = before
	}
	return sides, next
}

func (s *Season) side(at outing, before, tonight []pinfall) Side {
	sheet, entered := s.night(at.week).sheets[at.team]
	if !entered {
		sheet = s.Sheet(at.week, at.team)
	}
	return s.rules.side(at.team, sheet, entered, func(id BowlerID) Figures {
		own := Optional{bowling.Average(tonight[id].pins, tonight[id].games), tonight[id].games > 0}
		return s.figures(at.week, id, cmp.Or(s.carried(id, before[id]), own))
	})
}

// ownGames sums up each bowler's games in some outings, by their ID.
func (s *Season) ownGames(outings []outing) []pinfall {
	own := make([]pinfall, len(s.bowlers)+1)
	for _, at := range outings {
		for _, games := range s.night(at.week).sheets[at.team].Places {
			for _, e := range games {
				if e.Own() {
					own[e.Bowler] = pinfall{own[e.Bowler].games + 1, own[e.Bowler].pins + e.Pins}
				}
			}
		}
	}
	return own
}
