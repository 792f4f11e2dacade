package match

import (
	"tichu-bowl/bowling"
	"tichu-bowl/internal/message"
	"tichu-bowl/internal/text"
)

// Step is one change to a match, as a line of its saved file. One field is set;
// those that are numbers name a bowler, counted from 0.
type Step struct {
	Roll     *ball       `json:"roll,omitempty"`
	Correct  *correction `json:"correct,omitempty"`
	Join     *entrant    `json:"join,omitempty"`
	Skip     *int        `json:"skip,omitempty"`
	Withdraw *int        `json:"withdraw,omitempty"`
	NextGame bool        `json:"next_game,omitempty"`
	// Return is only read, from version 1. Unlike BringBack, it reopens a finished game.
	Return *int `json:"return,omitempty"`

	BringBack  *int          `json:"bring_back,omitempty"`
	Absent     *absence      `json:"absent,omitempty"`
	Substitute *substitution `json:"substitute,omitempty"`
	Totals     []Total       `json:"totals,omitempty"`
}

// version returns the first version of the file that could hold the step.
func (s Step) version() int {
	named := s.Join != nil && s.Join.Name != ""
	if named || s.BringBack != nil || s.Absent != nil || s.Substitute != nil || s.Totals != nil {
		return 2
	}
	return 1
}

// Total is a game's score, entered without its balls.
type Total struct {
	Game   int `json:"game"`
	Bowler int `json:"bowler"`
	Pins   int `json:"pins"`
}

type absence struct {
	Bowler int `json:"bowler"`
	Pins   int `json:"pins"`
}

type substitution struct {
	Bowler int     `json:"bowler"`
	By     entrant `json:"by"`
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
	Name     string `json:"name,omitempty"`
}

// read makes the name safe for the history and the terminal, as the file may have been edited.
func (e entrant) read() bowling.Entrant {
	e.Name = text.Safe(e.Name)
	return bowling.Entrant(e)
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

// Absent is the step that gives a bowler an absent score.
func Absent(bowler, pins int) Step { return Step{Absent: &absence{bowler, pins}} }

// Substitute is the step that hands a bowler's line to someone else.
func Substitute(bowler int, by bowling.Entrant) Step {
	return Step{Substitute: &substitution{bowler, entrant(by)}}
}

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
		return match.Join(s.Join.read())
	case s.Skip != nil:
		return match.SetAway(*s.Skip, true)
	case s.Withdraw != nil:
		return match.SetWithdrawn(*s.Withdraw, true)
	case s.Return != nil:
		return match.SetWithdrawn(*s.Return, false)
	case s.NextGame:
		return match.NextGame()
	case s.BringBack != nil:
		return match.BringBack(*s.BringBack)
	case s.Absent != nil:
		return match.SetAbsent(s.Absent.Bowler, s.Absent.Pins)
	case s.Substitute != nil:
		return match.Substitute(s.Substitute.Bowler, s.Substitute.By.read())
	case len(s.Totals) > 0:
		return setTotals(match, s.Totals)
	}
	return match, message.Err("file.damaged")
}

func setTotals(match bowling.Match, totals []Total) (bowling.Match, error) {
	var err error
	for i := 0; err == nil && i < len(totals); i++ {
		match, err = match.SetTotal(totals[i].Game, totals[i].Bowler, totals[i].Pins)
	}
	return match, err
}
