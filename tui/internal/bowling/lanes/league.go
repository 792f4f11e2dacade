package lanes

import (
	"slices"

	"tichu-bowl/bowling"
	"tichu-bowl/internal/bowling/match"
	"tichu-bowl/internal/message"
	"tichu-bowl/tui/internal/kit"
)

// leagueStatusRows is the room under the board for a league's status.
const leagueStatusRows = 2

// League is what a league decides for the scoreboard of one of its pairings.
// Lines and games count from 0.
type League struct {
	// Detail goes in the title.
	Detail string
	// Teams are the names of team 1 and those after it. A club's night has none, and nor has it substitutes.
	Teams []string
	// Handicap is asked for every line and game, several times for each drawing.
	Handicap func(match bowling.Match, line, game int) int
	// AbsentScore is without the handicap.
	AbsentScore func(match bowling.Match, line int) int
	// Substitutes are offered for a line, but for those who are on the board.
	Substitutes func(line int) []bowling.Entrant
	// Point marks a game that has won or split its bowler's own point. It is one column wide, or empty.
	Point func(line, game int) kit.Span
	// Status is up to two lines about the teams, drawn under the board.
	Status func(match bowling.Match) []kit.Line
}

// NewLeagueBoard returns the scoreboard of a league's pairing. Its keeper does
// all the saving. Nobody can join or withdraw, and there is no rematch.
func NewLeagueBoard(env *kit.Env, keeper *match.Keeper, league League) kit.Screen {
	return newScoreboard(env, keeper, scoreboardOptions{league: &league})
}

// match returns the match as it is shown, with a league's own handicaps.
func (s *scoreboard) match() bowling.Match {
	match, league := s.keeper.Match(), s.options.league
	if league == nil {
		return match
	}
	return match.WithHandicaps(func(line, game int) int { return league.Handicap(match, line, game) })
}

func (s *scoreboard) teams() teamNames {
	if s.options.league == nil {
		return nil
	}
	return s.options.league.Teams
}

// vacant reports whether an entrant only holds a league's empty place. Its bowlers all have names.
func (s *scoreboard) vacant(entrant bowling.Entrant) bool {
	return s.options.league != nil && entrant.Name == ""
}

// atClub reports whether the board is of a club's night without teams.
func (s *scoreboard) atClub() bool { return s.options.league != nil && s.teams() == nil }

func (s *scoreboard) absentLabel(entrant bowling.Entrant) message.Key {
	switch {
	case s.vacant(entrant):
		return "season.vacant"
	case s.atClub():
		return "league.sits-out"
	}
	return "lanes.absent"
}

// handicapped reports whether a match has handicaps. A scratch league's roster may still state some.
func handicapped(match bowling.Match) bool {
	return match.Format().Percent > 0 || slices.ContainsFunc(match.Bowlers(), func(b bowling.Bowler) bool {
		return slices.ContainsFunc(b.Results(), func(r bowling.Result) bool { return r.Handicap > 0 })
	})
}
