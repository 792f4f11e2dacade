package league

import (
	"cmp"
	"maps"
	"slices"
)

// Rank is a bowler's own games in singles, over a night or a season.
type Rank struct {
	Bowler        BowlerID
	Nights, Games int
	// Pins is Scratch with the handicaps.
	Scratch, Pins int
}

// Mean returns the pins with handicap a game.
func (r Rank) Mean() float64 { return float64(r.Pins) / float64(max(1, r.Games)) }

// rank fills in the rankings. Level ones go by their pins without handicap.
func (r *Results) rank(first int) {
	r.Night = slices.SortedFunc(maps.Values(ranks(r.Matches)), func(a, b Rank) int {
		return cmp.Or(b.Pins-a.Pins, b.Scratch-a.Scratch, cmp.Compare(a.Bowler, b.Bowler))
	})
	weeks := r.Weeks[min(max(first, 1)-1, len(r.Weeks)):]
	r.Ranking = slices.SortedFunc(maps.Values(ranks(weeks...)), func(a, b Rank) int {
		return cmp.Or(b.Pins*a.Games-a.Pins*b.Games, b.Scratch*a.Games-a.Scratch*b.Games, cmp.Compare(a.Bowler, b.Bowler))
	})
}

func ranks(weeks ...[]Match) map[BowlerID]Rank {
	all := map[BowlerID]Rank{}
	for _, matches := range weeks {
		came := map[BowlerID]bool{}
		for _, side := range slices.Concat(matches...) {
			for _, score := range slices.Concat(side.Places...) {
				if !score.Own() {
					continue
				}
				rank := all[score.Bowler]
				if !came[score.Bowler] {
					came[score.Bowler] = true
					rank.Nights++
				}
				all[score.Bowler] = Rank{score.Bowler, rank.Nights, rank.Games + 1, rank.Scratch + score.Pins, rank.Pins + score.Pins + score.Handicap}
			}
		}
	}
	return all
}
