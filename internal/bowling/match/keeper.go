// Package match owns a bowling match in play: it takes each step, reads and writes the
// match's file, and keeps its finished games in the history. It knows no screen and no
// language, and leaves scoring to package bowling.
package match

import (
	"time"

	"tichu-bowl/bowling"
	"tichu-bowl/internal/bowling/history"
)

// Keeper is the only way to change a match. It holds every step, so that any can be
// undone, and is for one goroutine.
type Keeper struct {
	date          time.Time
	steps, undone []Step
	// matches[i] is the match after i steps.
	matches []bowling.Match
	save    func()
	// bests is each bowler's best game outside this match, or nil until that is known.
	bests map[string]int
	names history.Names
}

// New returns the keeper of a match that begins now, which calls save after every change.
func New(now time.Time, start bowling.Match, save func()) *Keeper {
	return &Keeper{date: now, matches: []bowling.Match{start}, save: save}
}

// Match returns the match as it stands.
func (k *Keeper) Match() bowling.Match { return k.matches[len(k.steps)] }

// Date returns when the match began.
func (k *Keeper) Date() time.Time { return k.date }

// Do takes a step and saves it, or returns why the rules refuse it and changes nothing.
func (k *Keeper) Do(step Step) error { return k.take(step, nil) }

func (k *Keeper) take(step Step, stillUndone []Step) error {
	next, err := step.apply(k.Match())
	if err != nil {
		return err
	}
	k.steps, k.matches, k.undone = append(k.steps, step), append(k.matches, next), stillUndone
	k.save()
	return nil
}

// Undo takes back the last step, and reports whether there was one.
func (k *Keeper) Undo() bool {
	last := len(k.steps) - 1
	if last < 0 {
		return false
	}
	k.undone = append(k.undone, k.steps[last])
	k.steps, k.matches = k.steps[:last], k.matches[:last+1]
	k.save()
	return true
}

// Redo takes again the step last undone, and reports whether there was one.
func (k *Keeper) Redo() bool {
	last := len(k.undone) - 1
	return last >= 0 && k.take(k.undone[last], k.undone[:last]) == nil
}

// Join adds a late bowler. One who comes between two games starts the next.
func (k *Keeper) Join(entrant bowling.Entrant) error {
	match := k.Match()
	if _, err := match.Join(entrant); err != nil {
		return err
	}
	if _, playing := match.Up(); !playing && !match.Finished() {
		if err := k.Do(Step{NextGame: true}); err != nil {
			return err
		}
	}
	return k.Do(Join(entrant))
}

// Rematch returns a new match of the same format, for those who have not withdrawn.
func (k *Keeper) Rematch() (bowling.Match, error) {
	var entrants []bowling.Entrant
	for _, bowler := range k.Match().Bowlers() {
		if !bowler.Left() {
			entrants = append(entrants, bowler.Entrant)
		}
	}
	return bowling.NewSeries(k.Match().Format(), entrants...)
}
