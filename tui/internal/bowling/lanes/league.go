package lanes

import (
	"tichu-bowl/bowling"
	"tichu-bowl/internal/bowling/match"
	"tichu-bowl/internal/message"
	"tichu-bowl/tui/internal/kit"
)

// leagueStatusRows is the room under the board for a league's status.
const leagueStatusRows = 2

// League is what a league decides for the scoreboard of one of its pairings.
// Lines and games count from 0, and every function is required.
type League struct {
	// Detail goes in the title.
	Detail string
	// Teams are the names of team 1 and those after it.
	Teams []string
	// Handicap is asked for every line and game, several times for each drawing.
	Handicap func(match bowling.Match, line, game int) int
	// AbsentScore is without the handicap.
	AbsentScore func(match bowling.Match, line int) int
	// Substitutes are offered for a line, but for those who are on the board.
	Substitutes func(line int) []bowling.Entrant
	// Status is up to two lines, drawn under the board.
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

func (s *scoreboard) absentLabel(entrant bowling.Entrant) message.Key {
	if s.vacant(entrant) {
		return "season.vacant"
	}
	return "lanes.absent"
}
