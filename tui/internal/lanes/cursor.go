package lanes

import (
	"slices"

	"tichu-bowl/bowling"
	"tichu-bowl/internal/history"
	"tichu-bowl/tui/internal/kit"
)

// places lists every ball of a bowler, through the whole series.
func places(match bowling.Match, bowler int) []bowling.Place {
	var all []bowling.Place
	for number, game := range match.Bowlers()[bowler].Games() {
		for frame, box := range game.Frames() {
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
	up, playing := s.keeper.Match().Up()
	if !playing {
		up = min(s.rolledLast, len(s.keeper.Match().Bowlers())-1)
	}
	return bowling.Place{Game: s.keeper.Match().GamesDone(), Bowler: up, Frame: bowling.GameFrames}
}

// moveAlong steps through a bowler's balls. Past the last, the correction ends.
func (s *scoreboard) moveAlong(step int) {
	all := places(s.keeper.Match(), s.cursor().Bowler)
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

// moveAcross goes to the nearest ball of the next bowler who has one in the game.
func (s *scoreboard) moveAcross(step int) {
	match, from := s.keeper.Match(), s.cursor()
	bowler := from.Bowler
	for range match.Bowlers() {
		bowler = kit.Cycle(bowler, step, len(match.Bowlers()))
		for _, at := range slices.Backward(places(match, bowler)) {
			later := at.Frame > from.Frame || at.Frame == from.Frame && at.Ball > from.Ball
			if at.Game == from.Game && !later {
				s.moveTo(at)
				return
			}
		}
	}
}

// moveToGame puts the cursor on the first ball of a game of the history.
func (s *scoreboard) moveToGame(entry history.Entry) {
	number := entry.Number - 1
	for i, bowler := range s.keeper.Match().Bowlers() {
		games := bowler.Games()
		if bowler.Initials == entry.Bowler && number >= 0 && number < len(games) && games[number].Finished() {
			s.moveTo(bowling.Place{Game: number, Bowler: i})
		}
	}
}
