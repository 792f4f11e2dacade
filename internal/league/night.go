// Package league keeps bowling as a club does: the record of a match, the
// history of games, their statistics and CSV. It leaves scoring to package
// bowling, and knows no screen.
package league

import (
	"slices"
	"time"

	"tichu-bowl/bowling"
)

// Night is a match with every step that led to it, so that any can be undone.
type Night struct {
	Date  time.Time
	steps []Step
	// matches[i] is the match after i steps.
	matches []bowling.Match
	undone  []Step
}

// NewNight starts the record of a match in which no ball has been rolled.
func NewNight(date time.Time, match bowling.Match) *Night {
	return &Night{Date: date, matches: []bowling.Match{match}}
}

// Match returns the match as it stands.
func (n *Night) Match() bowling.Match { return n.matches[len(n.steps)] }

// Do takes a step, or returns why the rules refuse it and changes nothing.
func (n *Night) Do(step Step) error {
	next, err := step.apply(n.Match())
	if err != nil {
		return err
	}
	n.steps, n.matches, n.undone = append(n.steps, step), append(n.matches, next), nil
	return nil
}

// Undo takes back the last step, and reports whether there was one.
func (n *Night) Undo() bool {
	last := len(n.steps) - 1
	if last < 0 {
		return false
	}
	n.undone = append(n.undone, n.steps[last])
	n.steps, n.matches = n.steps[:last], n.matches[:last+1]
	return true
}

// Redo takes again the step last undone, and reports whether there was one.
func (n *Night) Redo() bool {
	last := len(n.undone) - 1
	if last < 0 {
		return false
	}
	rest := slices.Clone(n.undone[:last])
	err := n.Do(n.undone[last])
	n.undone = rest
	return err == nil
}
