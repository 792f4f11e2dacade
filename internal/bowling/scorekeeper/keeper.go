// Package scorekeeper owns a bowling match in play: it takes each step, saves the
// match, and keeps its finished games in the history. It knows no screen and no
// language, and leaves scoring to package bowling.
package scorekeeper

import (
	"time"

	"tichu-bowl/bowling"
	"tichu-bowl/internal/bowling/history"
)

// Keeper is the only way to change a match. It is for one goroutine.
type Keeper struct {
	log  *history.MatchLog
	save func()
	// bests is each bowler's best game outside this match, or nil until that is known.
	bests map[string]int
	names history.Names
}

// New returns the keeper of a match, which calls save after every change.
func New(log *history.MatchLog, save func()) *Keeper { return &Keeper{log: log, save: save} }

// Match returns the match as it stands.
func (k *Keeper) Match() bowling.Match { return k.log.Match() }

// Date returns when the match began.
func (k *Keeper) Date() time.Time { return k.log.Date }

// Do takes a step and saves it, or returns why the rules refuse it and changes nothing.
func (k *Keeper) Do(step history.Step) error {
	if err := k.log.Do(step); err != nil {
		return err
	}
	k.save()
	return nil
}

// Undo takes back the last step, if there is one.
func (k *Keeper) Undo() {
	if k.log.Undo() {
		k.save()
	}
}

// Redo takes again the step last undone, if there is one.
func (k *Keeper) Redo() {
	if k.log.Redo() {
		k.save()
	}
}

// Join adds a late bowler. One who comes between two games starts the next.
func (k *Keeper) Join(entrant bowling.Entrant) error {
	match := k.Match()
	if _, err := match.Join(entrant); err != nil {
		return err
	}
	if _, playing := match.Up(); !playing && !match.Finished() {
		if err := k.Do(history.Step{NextGame: true}); err != nil {
			return err
		}
	}
	return k.Do(history.Join(entrant))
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
