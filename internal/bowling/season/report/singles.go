package report

import (
	"math"
	"slices"
	"strconv"

	"tichu-bowl/bowling/league"
	"tichu-bowl/internal/printed"
)

// placed is a bowler's rank with its place, which those who are level share.
type placed struct {
	league.Rank
	place int
}

func places(ranks []league.Rank, level func(a, b league.Rank) bool) []placed {
	all := make([]placed, len(ranks))
	for i, rank := range ranks {
		if all[i] = (placed{rank, i + 1}); i > 0 && level(ranks[i-1], rank) {
			all[i].place = all[i-1].place
		}
	}
	return all
}

func (r *Report) seasonPlaces() []placed {
	return places(r.results.Ranking, func(a, b league.Rank) bool {
		return a.Pins*b.Games == b.Pins*a.Games && a.Scratch*b.Games == b.Scratch*a.Games
	})
}

func (r *Report) nightPlaces() []placed {
	return places(r.results.Night, func(a, b league.Rank) bool { return a.Pins == b.Pins && a.Scratch == b.Scratch })
}

// mean is to two decimals, which tell apart all but the closest.
func (p placed) mean() float64 { return math.Round(100*p.Mean()) / 100 }

// ranking is the standings of singles.
func (r *Report) ranking() printed.Table {
	t, table := r.words.T, printed.Table{Labels: 2, Ranked: true, Note: r.standingsNote()}
	table.Add(printed.Heading, "#", t("season.bowler"), t("season.nights"), t("season.games"), t("season.pins"), t("season.scratch"), t("season.mean"))
	for _, p := range r.seasonPlaces() {
		table.Add(printed.Plain, strconv.Itoa(p.place), r.league.Bowler(p.Bowler).Name, strconv.Itoa(p.Nights), strconv.Itoa(p.Games),
			strconv.Itoa(p.Pins), strconv.Itoa(p.Scratch), strconv.FormatFloat(p.mean(), 'f', 2, 64))
	}
	if !r.handicaps() {
		table.DropColumn(5)
	}
	return table
}

// ownGames returns each bowler's games of a night of singles, in whichever places.
func (r *Report) ownGames() map[league.BowlerID]stint {
	own := map[league.BowlerID]stint{}
	for _, side := range slices.Concat(r.results.Matches...) {
		for _, games := range side.Places {
			for game, score := range games {
				if !score.Own() {
					continue
				}
				if own[score.Bowler].games == nil {
					own[score.Bowler] = stint{first: score, games: make([]*league.Score, len(games))}
				}
				own[score.Bowler].games[game] = &games[game]
			}
		}
	}
	return own
}

// night is the recap of singles.
func (r *Report) night() printed.Table {
	t, table, own := r.words.T, printed.Table{Labels: 2, Ranked: true}, r.ownGames()
	table.Add(printed.Heading, slices.Concat([]string{"#", t("season.bowler"), t("season.handicap-heading")},
		r.gameHeadings(), []string{t("season.scratch"), t("season.total")})...)
	for _, p := range r.nightPlaces() {
		cells := []string{strconv.Itoa(p.place), r.league.Bowler(p.Bowler).Name, strconv.Itoa(own[p.Bowler].first.Handicap)}
		for _, score := range own[p.Bowler].games {
			if cells = append(cells, ""); score != nil {
				cells[len(cells)-1] = Mark(*score)
			}
		}
		table.Add(printed.Plain, append(cells, strconv.Itoa(p.Scratch), strconv.Itoa(p.Pins))...)
	}
	if !r.handicaps() {
		table.DropColumn(3 + r.league.Rules().Games)
		table.DropColumn(2)
	}
	return table
}

// nights is the schedule of singles, which has only dates.
func (r *Report) nights() printed.Table {
	table := printed.Table{Labels: 1}
	table.Add(printed.Heading, r.words.T("season.nights"))
	for week := 1; week <= max(r.league.Weeks, r.league.LastWeek()); week++ {
		table.Add(printed.Plain, r.scheduledWeek(week))
	}
	return table
}

type rankJSON struct {
	Bowler string `json:"bowler"`
	// Singles have no points. These keep the shape of a team's line.
	Won     int     `json:"won"`
	Lost    int     `json:"lost"`
	Pins    int     `json:"pins"`
	Scratch int     `json:"scratch"`
	Place   int     `json:"place"`
	Nights  int     `json:"nights"`
	Games   int     `json:"games"`
	Mean    float64 `json:"mean"`
	highsJSON
}

type nightJSON struct {
	Week  int    `json:"week"`
	Date  string `json:"date,omitempty"`
	Place int    `json:"place"`
	stintJSON
	Scratch int `json:"scratch"`
	Pins    int `json:"pins"`
}

func (r *Report) rankingJSON() (ranks []rankJSON) {
	for _, p := range r.seasonPlaces() {
		ranks = append(ranks, rankJSON{
			Bowler: r.league.Bowler(p.Bowler).Name, Pins: p.Pins, Scratch: p.Scratch, Place: p.place,
			Nights: p.Nights, Games: p.Games, Mean: p.mean(), highsJSON: highsJSON(r.results.Records[p.Bowler-1].Highs),
		})
	}
	return ranks
}

func (r *Report) nightJSON() (night []nightJSON) {
	own, day := r.ownGames(), r.league.MatchDay(r.week, league.Club).Text()
	for _, p := range r.nightPlaces() {
		night = append(night, nightJSON{r.week, day, p.place, r.stintJSON(own[p.Bowler]), p.Scratch, p.Pins})
	}
	return night
}
