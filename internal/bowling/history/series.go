package history

import (
	"cmp"
	"slices"

	"tichu-bowl/bowling"
	"tichu-bowl/internal/calendar"
)

// UsualSeries is the games of a series, unless another length is asked for.
const UsualSeries = 3

// HighSeries returns the most pins in so many games in a row of one match, or
// false if the bowler has bowled no series that long.
func (s *Stats) HighSeries(games int) (int, bool) {
	if games < 1 || games > len(s.highSeries) {
		return 0, false
	}
	return s.highSeries[games-1], true
}

// matchKey tells matches apart. Where the match is not known, a day's games are one.
type matchKey struct {
	day  calendar.Day
	name string
}

// seriesGame is a game of a match. A number that comes again, as where two leagues
// bowl on one day, starts another series, which repeat counts.
type seriesGame struct{ repeat, number, score int }

// inSeriesOrder sorts a match's games. If all have one number, as when a sheet
// spelt the name two ways, they stay in the order in which they were entered.
func inSeriesOrder(games []seriesGame) []seriesGame {
	if !slices.ContainsFunc(games, func(g seriesGame) bool { return g.number != games[0].number }) {
		for i := range games {
			games[i].number = i + 1
		}
		return games
	}
	seen := map[int]int{}
	for i, game := range games {
		games[i].repeat = seen[game.number]
		seen[game.number]++
	}
	slices.SortFunc(games, func(a, b seriesGame) int {
		return cmp.Or(cmp.Compare(a.repeat, b.repeat), cmp.Compare(a.number, b.number))
	})
	return games
}

// countSeries notes the best sum of one game of a match, of two in a row, and so on.
func (s *Stats) countSeries(games []seriesGame) {
	for first, start := range inSeriesOrder(games) {
		pins := 0
		for i, game := range games[first:min(len(games), first+bowling.MaxGames)] {
			if game.repeat != start.repeat || game.number != start.number+i {
				break
			}
			if i == len(s.highSeries) {
				s.highSeries = append(s.highSeries, 0)
			}
			pins += game.score
			s.highSeries[i] = max(s.highSeries[i], pins)
		}
	}
}
