package season

import (
	"slices"

	"tichu-bowl/bowling/league"
	"tichu-bowl/internal/bowling/history"
	"tichu-bowl/internal/calendar"
)

// mostFormer keeps corrections from filling a league's file.
const mostFormer = 20_000

// leaguePast is what a league's file keeps of its past.
type leaguePast struct {
	// id is shared by the file's copies. Leagues of earlier releases have none.
	id string
	// former is the scores that were corrected or dropped, the earliest first. They tell a
	// corrected file from a different one, and a sheet's row from another game.
	former []score
}

// score is a finished game of a team's night.
type score struct {
	Week   int           `json:"week"`
	Team   league.TeamID `json:"team"`
	Day    calendar.Day  `json:"day"`
	Bowler string        `json:"bowler"`
	Game   int           `json:"game"`
	Pins   int           `json:"pins"`
}

type teamNight struct {
	week int
	team league.TeamID
}

func (p leaguePast) with(dropped []score) leaguePast {
	if len(dropped) > 0 {
		p.former = slices.Concat(p.former, dropped)
		p.former = p.former[max(0, len(p.former)-mostFormer):]
	}
	return p
}

func (p leaguePast) byNight() map[teamNight][]score {
	nights := map[teamNight][]score{}
	for _, s := range p.former {
		nights[teamNight{s.Week, s.Team}] = append(nights[teamNight{s.Week, s.Team}], s)
	}
	return nights
}

// addTo gives a former score to the game of its night that it became, by a change of
// its pins, its day or its bowler's name.
func (s score) addTo(games []history.LeagueGame) {
	at := slices.IndexFunc(games, func(g history.LeagueGame) bool {
		return g.Number == s.Game && g.Bowler == s.Bowler && (g.Day == s.Day || g.Score == s.Pins)
	})
	if at < 0 {
		at = slices.IndexFunc(games, func(g history.LeagueGame) bool {
			return g.Number == s.Game && g.Day == s.Day && g.Score == s.Pins
		})
	}
	if at >= 0 {
		games[at].Former = append(games[at].Former, history.Score{Day: s.Day, Bowler: s.Bowler, Pins: s.Pins})
	}
}

func (l *League) nightScores(week int, team league.TeamID) (scores []score) {
	if !l.Entered(week, team) {
		return nil
	}
	day := l.MatchDay(week, team)
	for _, entries := range l.Sheet(week, team).Places {
		for game, e := range entries {
			if e.State == league.Bowled {
				scores = append(scores, score{week, team, day, l.Bowler(e.Bowler).Name, game + 1, e.Pins})
			}
		}
	}
	return scores
}

// scoresNotIn returns the scores that another state of the league lacks.
func (l *League) scoresNotIn(other *League) (lacking []score) {
	for week, last := 1, l.LastWeek(); week <= last; week++ {
		for _, team := range l.Teams() {
			own, others := l.nightScores(week, team), other.nightScores(week, team)
			if !slices.Equal(own, others) {
				lacking = append(lacking, slices.DeleteFunc(own, func(s score) bool { return slices.Contains(others, s) })...)
			}
		}
	}
	return lacking
}
