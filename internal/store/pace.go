package store

import "time"

// Pace is how fast computer players play.
type Pace string

// The paces.
const (
	Slow   Pace = "slow"
	Steady Pace = ""
	Fast   Pace = "fast"
)

// Duration returns the time that each move of a computer player takes.
func (p Pace) Duration() time.Duration {
	switch p {
	case Slow:
		return 1600 * time.Millisecond
	case Fast:
		return 350 * time.Millisecond
	}
	return 850 * time.Millisecond
}
