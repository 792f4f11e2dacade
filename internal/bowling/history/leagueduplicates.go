package history

import (
	"slices"
	"strings"

	"tichu-bowl/internal/calendar"
)

// duplicateFinder finds the rows of sheets and scoreboards that are a league's games too. A row is
// one if it has the day, the bowler, the number and the score that the league's game has
// or had. Where most of a series is, the rest is too, whatever its scores.
type duplicateFinder struct {
	names  Names
	keys   map[string]string
	nights map[night][]version
	series map[nightOf][]offered
	order  []nightOf
}

// night is a bowler's day, and nightOf their series of one match on it.
type night struct {
	day    calendar.Day
	bowler string
}

type nightOf struct {
	night
	match string
}

type version struct {
	game *LeagueGame
	pins int
}

type offered struct {
	row, number, score int
	// anyNumber is set where the number is only a count of a sheet's rows.
	anyNumber bool
}

// duplicate is the league's game that a row is, and whether it has ever had the row's score.
type duplicate struct {
	game   *LeagueGame
	agrees bool
}

func newDuplicateFinder(games []LeagueGame, names Names) *duplicateFinder {
	f := &duplicateFinder{names: names, keys: map[string]string{}, nights: map[night][]version{}, series: map[nightOf][]offered{}}
	for i := range games {
		game := &games[i]
		for _, score := range append([]Score{{game.Day, game.Bowler, game.Score}}, game.Former...) {
			at := f.nightOf(score.Day, score.Bowler)
			f.nights[at] = append(f.nights[at], version{game, score.Pins})
		}
	}
	return f
}

func (f *duplicateFinder) nightOf(day calendar.Day, name string) night {
	key, known := f.keys[name]
	if !known {
		key = strings.ToUpper(f.names.Of(name))
		f.keys[name] = key
	}
	return night{day, key}
}

func (f *duplicateFinder) offer(row int, e *Entry, anyNumber bool) {
	at := nightOf{f.nightOf(e.Day, e.Bowler), e.Match}
	if f.nights[at.night] == nil {
		return
	}
	if f.series[at] == nil {
		f.order = append(f.order, at)
	}
	f.series[at] = append(f.series[at], offered{row, e.Number, e.Score, anyNumber})
}

// has reports whether a league has or had a score.
func (f *duplicateFinder) has(e *Entry) *LeagueGame {
	for _, v := range f.nights[f.nightOf(e.Day, e.Bowler)] {
		if v.game.Number == e.Number && v.pins == e.Score {
			return v.game
		}
	}
	return nil
}

// pair returns the duplicates by their rows. A league's game is paired with one row of a series.
func (f *duplicateFinder) pair() map[int]duplicate {
	pairs := map[int]duplicate{}
	for _, at := range f.order {
		rows, versions := f.series[at], f.nights[at.night]
		var taken []*LeagueGame
		take := func(agrees bool, fits func(offered, version) bool) {
			for _, row := range rows {
				found := slices.IndexFunc(versions, func(v version) bool { return fits(row, v) && !slices.Contains(taken, v.game) })
				if found >= 0 && pairs[row.row].game == nil {
					pairs[row.row], taken = duplicate{versions[found].game, agrees}, append(taken, versions[found].game)
				}
			}
		}
		take(true, func(row offered, v version) bool { return row.number == v.game.Number && row.score == v.pins })
		take(true, func(row offered, v version) bool { return row.anyNumber && row.score == v.pins })
		agreeing := map[string]int{}
		for _, game := range taken {
			agreeing[game.Match]++
		}
		take(false, func(row offered, v version) bool {
			return row.number == v.game.Number && 2*agreeing[v.game.Match] > gamesOf(versions, v.game.Match)
		})
	}
	return pairs
}

func gamesOf(versions []version, match string) int {
	games := map[*LeagueGame]bool{}
	for _, v := range versions {
		if v.game.Match == match {
			games[v.game] = true
		}
	}
	return len(games)
}
