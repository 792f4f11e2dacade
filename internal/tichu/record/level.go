package record

import "tichu-bowl/internal/message"

// Level is how well a computer player plays.
type Level string

// The levels. Random is only a yardstick.
const (
	Random Level = "random"
	Easy   Level = "easy"
	Normal Level = "normal"
	Strong Level = "strong"
)

// Levels returns the levels, from the weakest.
func Levels() []Level { return []Level{Random, Easy, Normal, Strong} }

// Label names a computer player of the level.
func (l Level) Label() message.Key {
	switch l {
	case Random:
		return "setup.level-random"
	case Easy:
		return "setup.easy"
	case Normal:
		return "setup.normal"
	}
	return "setup.strong"
}
