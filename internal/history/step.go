package history

import (
	"tichu-bowl/bowling"
	"tichu-bowl/internal/message"
)

// Step is one change to a match, as a line of its saved file. One field is set;
// those that are numbers name a bowler, counted from 0.
type Step struct {
	Roll     *ball       `json:"roll,omitempty"`
	Correct  *correction `json:"correct,omitempty"`
	Join     *entrant    `json:"join,omitempty"`
	Skip     *int        `json:"skip,omitempty"`
	Withdraw *int        `json:"withdraw,omitempty"`
	Return   *int        `json:"return,omitempty"`
	NextGame bool        `json:"next_game,omitempty"`
}

// ball and entrant are the rules' types as they are saved.
type ball struct {
	Pins  int           `json:"pins"`
	Foul  bool          `json:"foul,omitempty"`
	Split bool          `json:"split,omitempty"`
	Leave bowling.Leave `json:"leave,omitempty"`
}

type entrant struct {
	Initials string `json:"initials"`
	Team     int    `json:"team,omitempty"`
	Average  int    `json:"average,omitempty"`
}

type correction struct {
	Game   int    `json:"game"`
	Bowler int    `json:"bowler"`
	Frame  int    `json:"frame"`
	Ball   int    `json:"ball"`
	With   []ball `json:"with"`
}

// Roll is the step of a ball by whoever is up.
func Roll(b bowling.Ball) Step { return Step{Roll: (*ball)(&b)} }

// Join is the step of a late bowler.
func Join(e bowling.Entrant) Step { return Step{Join: (*entrant)(&e)} }

// Correct is the step of a correction.
func Correct(at bowling.Place, balls []bowling.Ball) Step {
	c := &correction{Game: at.Game, Bowler: at.Bowler, Frame: at.Frame, Ball: at.Ball}
	for _, b := range balls {
		c.With = append(c.With, ball(b))
	}
	return Step{Correct: c}
}

func (s Step) apply(match bowling.Match) (bowling.Match, error) {
	switch {
	case s.Roll != nil:
		return match.Roll(bowling.Ball(*s.Roll))
	case s.Correct != nil:
		var balls []bowling.Ball
		for _, b := range s.Correct.With {
			balls = append(balls, bowling.Ball(b))
		}
		c := s.Correct
		return match.Correct(bowling.Place{Game: c.Game, Bowler: c.Bowler, Frame: c.Frame, Ball: c.Ball}, balls...)
	case s.Join != nil:
		return match.Join(bowling.Entrant(*s.Join))
	case s.Skip != nil:
		return match.SetAway(*s.Skip, true)
	case s.Withdraw != nil:
		return match.SetWithdrawn(*s.Withdraw, true)
	case s.Return != nil:
		return match.SetWithdrawn(*s.Return, false)
	case s.NextGame:
		return match.NextGame()
	}
	return match, message.Err("file.damaged")
}
