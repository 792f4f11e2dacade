package room

import (
	"tichu-bowl/internal/tichu/flow"
	"tichu-bowl/tichu"
)

// Script makes a game a lesson. The room calls it under its lock.
type Script interface {
	// Cue returns the next action of the other players, if one is due.
	Cue() (tichu.Action, bool)
	// Accept moves the script on by a legal action, or says why it is a wrong try.
	Accept(tichu.Action) error
	// Wrong says why doing nothing is a wrong try.
	Wrong() error
	// Step returns the step to show, from 0.
	Step() int
	Over() bool
}

// Progress is how far a script is.
type Progress struct {
	Step int
	Over bool
}

func (r *Room) scriptOver() bool { return r.scriptProgress().Over }

func (r *Room) scriptProgress() Progress {
	if r.options.Script == nil {
		return Progress{}
	}
	return Progress{r.options.Script.Step(), r.options.Script.Over()}
}

func (r *Room) scriptedAnswer(asked flow.Asked) flow.Command {
	if cue, due := r.options.Script.Cue(); due && asked.Seats.Has(cue.Seat) {
		return flow.Act{Action: cue}
	}
	return flow.Proceed(asked)
}

// askScript lets the real rules speak first, and then the script.
func (r *Room) askScript(command flow.Command) error {
	script := r.options.Script
	if script == nil {
		return nil
	}
	switch command := command.(type) {
	case flow.Act:
		return r.tryOnScript(command.Action)
	case flow.CallSmall:
		if len(command) > 0 {
			return r.tryOnScript(tichu.Action{Verb: tichu.CallSmall, Seat: command[0]})
		}
	case flow.Proceed:
		if command.Seats&r.game.People() != 0 {
			return r.proceedOnScript(command.Question)
		}
	}
	return nil
}

func (r *Room) tryOnScript(action tichu.Action) error {
	trial := r.game.Record().Round()
	if err := trial.Apply(action); err != nil {
		return r.game.Record().Players.Refused(err)
	}
	return r.options.Script.Accept(action)
}

// proceedOnScript refuses to let go by what a lesson stops for: the call at the
// first look, or the bomb before a trick is taken.
func (r *Room) proceedOnScript(question flow.Question) error {
	if question == flow.FirstLook {
		return r.options.Script.Wrong()
	}
	return r.options.Script.Accept(tichu.Action{Verb: tichu.Take})
}
