package lanes

import (
	"slices"

	"tichu-bowl/bowling"
	"tichu-bowl/internal/bowling/history"
	"tichu-bowl/internal/bowling/match"
	"tichu-bowl/tui/internal/kit"
)

// places lists every ball of a bowler, through the whole series.
func places(match bowling.Match, bowler int) []bowling.Place {
	var all []bowling.Place
	for number, r := range match.Bowlers()[bowler].Results()[:match.GamesDone()+1] {
		if r.Kind != bowling.ByBall {
			continue
		}
		for frame, box := range r.Game.Frames() {
			for ball := range box.Balls {
				all = append(all, bowling.Place{Game: number, Bowler: bowler, Frame: frame, Ball: ball})
			}
		}
	}
	return all
}

func (s *scoreboard) moveTo(at bowling.Place) {
	s.clearPrompts()
	s.correction = &correction{at: at}
}

// cursor returns where the cursor is or, before any correction, the place just
// after the last ball of whoever is up, or else rolled last.
func (s *scoreboard) cursor() bowling.Place {
	if s.correction != nil {
		return s.correction.at
	}
	up, playing := s.match().Up()
	if !playing {
		up = min(s.rolledLast, len(s.match().Bowlers())-1)
	}
	return bowling.Place{Game: s.match().GamesDone(), Bowler: up, Frame: bowling.GameFrames}
}

// moveAlong steps through a bowler's balls. Past the last, the correction ends.
func (s *scoreboard) moveAlong(step int) {
	all := places(s.match(), s.cursor().Bowler)
	at := slices.Index(all, s.cursor())
	switch {
	case at < 0 && len(all) == 0:
		s.moveAcross(-1)
	case at < 0:
		s.moveTo(all[len(all)-1])
	case at+step == len(all):
		s.reset()
	default:
		s.moveTo(all[max(0, at+step)])
	}
}

// moveAcross goes to the next bowler who has a ball: to their last one up to the
// cursor's place, or else to their first.
func (s *scoreboard) moveAcross(step int) {
	match, from := s.match(), s.cursor()
	later := func(at bowling.Place) bool {
		return slices.Compare([]int{at.Game, at.Frame, at.Ball}, []int{from.Game, from.Frame, from.Ball}) > 0
	}
	bowler := from.Bowler
	for range match.Bowlers() {
		bowler = kit.Cycle(bowler, step, len(match.Bowlers()))
		if all := places(match, bowler); all != nil {
			upToCursor := len(slices.DeleteFunc(slices.Clone(all), later))
			s.moveTo(all[max(0, upToCursor-1)])
			return
		}
	}
}

// moveToGame puts the cursor on the first ball of a game of the history, or opens
// its total.
func (s *savedMatch) moveToGame(entry history.Entry) {
	for line, bowler := range s.match().Bowlers() {
		for game, r := range bowler.Results() {
			switch {
			case !r.Counts() || match.EntryID(s.Name(), r.Starter, game+1) != entry.ID:
			case r.Kind == bowling.TotalAlone:
				s.env.Open(s.totalsForm().at(game, line))
			default:
				s.moveTo(bowling.Place{Game: game, Bowler: line})
			}
		}
	}
}
