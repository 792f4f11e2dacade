// Package history keeps what has been bowled: the record of a match, the
// history of games, their statistics and CSV. It leaves scoring to package
// bowling, and knows no screen.
package history

import (
	"slices"
	"time"

	"tichu-bowl/bowling"
)

// MatchLog is a match with every step that led to it, so that any can be undone.
type MatchLog struct {
	Date  time.Time
	steps []Step
	// matches[i] is the match after i steps.
	matches []bowling.Match
	undone  []Step
}

// NewMatchLog starts the record of a match in which no ball has been rolled.
func NewMatchLog(date time.Time, match bowling.Match) *MatchLog {
	return &MatchLog{Date: date, matches: []bowling.Match{match}}
}

// Match returns the match as it stands.
func (l *MatchLog) Match() bowling.Match { return l.matches[len(l.steps)] }

// Do takes a step, or returns why the rules refuse it and changes nothing.
func (l *MatchLog) Do(step Step) error {
	next, err := step.apply(l.Match())
	if err != nil {
		return err
	}
	l.steps = append(l.steps, step)
	l.matches = append(l.matches, next)
	l.undone = nil
	return nil
}

// Undo takes back the last step, and reports whether there was one.
func (l *MatchLog) Undo() bool {
	last := len(l.steps) - 1
	if last < 0 {
		return false
	}
	l.undone = append(l.undone, l.steps[last])
	l.steps, l.matches = l.steps[:last], l.matches[:last+1]
	return true
}

// Redo takes again the step last undone, and reports whether there was one.
func (l *MatchLog) Redo() bool {
	last := len(l.undone) - 1
	if last < 0 {
		return false
	}
	rest := slices.Clone(l.undone[:last])
	err := l.Do(l.undone[last])
	l.undone = rest
	return err == nil
}
