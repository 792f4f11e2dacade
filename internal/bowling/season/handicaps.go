package season

import (
	"slices"

	"tichu-bowl/bowling/league"
)

// HandicapsBefore returns, by week, the handicap with which each bowler took part before a week.
func (l *League) HandicapsBefore(week int) map[league.BowlerID]map[int]int {
	handicaps := map[league.BowlerID]map[int]int{}
	for i, matches := range l.Results(week - 1).Weeks {
		for _, side := range slices.Concat(matches...) {
			for _, score := range slices.Concat(side.Places...) {
				if score.Bowler == league.Nobody || score.State == league.Pending {
					continue
				}
				if handicaps[score.Bowler] == nil {
					handicaps[score.Bowler] = map[int]int{}
				}
				handicaps[score.Bowler][i+1] = score.Handicap
			}
		}
	}
	return handicaps
}

// KeepHandicaps sets a bowler's handicaps for some weeks, so that a change to the roster leaves those as they are.
func (l *League) KeepHandicaps(id league.BowlerID, handicaps map[int]int) error {
	for week, handicap := range handicaps {
		own := l.OwnFigures(week, id)
		own.Handicap = league.Given(handicap)
		if err := l.SetFigures(week, id, own); err != nil {
			return err
		}
	}
	return nil
}

// keepBowledHandicaps leaves the nights that were bowled on a fixed handicap as they were, where it is now another.
// Giving the first, or taking one away, is a correction, and holds for the whole season.
func (l *League) keepBowledHandicaps(before *League) error {
	changed := slices.DeleteFunc(before.Bowlers(), func(id league.BowlerID) bool {
		old, now := before.Bowler(id).Handicap, l.Bowler(id).Handicap
		return !old.Set || !now.Set || old == now
	})
	if len(changed) == 0 {
		return nil
	}
	bowled := before.HandicapsBefore(before.LastWeek() + 1)
	for _, id := range changed {
		if err := l.KeepHandicaps(id, bowled[id]); err != nil {
			return err
		}
	}
	return nil
}
