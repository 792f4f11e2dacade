package lanes

import (
	"strconv"

	"tichu-bowl/bowling"
	"tichu-bowl/internal/bowling/history"
	"tichu-bowl/internal/bowling/match"
)

// Outside a league, the absent score on offer is the one that most leagues use:
// the average less usualBlind, or usualVacancy for a bowler without one.
const usualBlind, usualVacancy = 10, 120

// skip passes over whoever is up or, where the game cannot go on without them,
// asks what is to be done.
func (s *scoreboard) skip() {
	up, _ := s.match().Up()
	if !s.match().Bowlers()[up].Away {
		s.do(match.Step{Skip: &up})
		if next, _ := s.match().Up(); next != up {
			return
		}
	}
	s.env.Open(s.roster())
}

// heldUpBy returns the skipped bowler for whom the game is waiting, if it is.
func heldUpBy(match bowling.Match) (bowler int, held bool) {
	up, playing := match.Up()
	return up, playing && match.Bowlers()[up].Away
}

// markAbsent gives a line the league's absent score, or else asks for one.
func (s *scoreboard) markAbsent(line int) {
	if league := s.options.league; league != nil {
		s.do(match.Absent(line, league.AbsentScore(s.match(), line)))
		return
	}
	env, bowler := s.env, s.match().Bowlers()[line]
	usual := strconv.Itoa(s.usualAbsentScore(bowler))
	note := env.T("lanes.absent-note", usualBlind, usualVacancy)
	env.AskText(matchPage(env, s.detail()), bowler.FullName(), env.T("lanes.absent-score"), note, usual, func(typed string) error {
		pins, err := history.ParseScore(typed)
		if err != nil {
			return err
		}
		return s.try(match.Absent(line, pins))
	})
}

func (s *scoreboard) usualAbsentScore(bowler bowling.Bowler) int {
	average := bowler.Average
	if s.match().Format().Percent == 0 {
		var err error
		average, err = s.options.averages().stored(bowler.Entrant)
		if err != nil {
			return usualVacancy
		}
	}
	return max(0, average-usualBlind)
}
