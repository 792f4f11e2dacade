package league

import (
	"tichu-bowl/bowling"
	"tichu-bowl/internal/locale"
)

// Step is one change to a match, as a line of its saved file. One field is set.
type Step struct {
	Roll *Ball `json:"roll,omitempty"`
}

// Ball is a bowling.Ball as it is saved.
type Ball struct {
	Pins  int           `json:"pins"`
	Foul  bool          `json:"foul,omitempty"`
	Split bool          `json:"split,omitempty"`
	Leave bowling.Leave `json:"leave,omitempty"`
}

// Roll is the step of a ball by whoever is up.
func Roll(ball bowling.Ball) Step { return Step{Roll: (*Ball)(&ball)} }

func (s Step) apply(match bowling.Match) (bowling.Match, error) {
	if s.Roll != nil {
		return match.Roll(bowling.Ball(*s.Roll))
	}
	return match, locale.Err("file.damaged")
}
