package lesson

import (
	"errors"
	"slices"

	"tichu-bowl/internal/message"
	"tichu-bowl/tichu"
)

type step struct {
	Step
	do, then []tichu.Action
}

// Course is a lesson being taken.
type Course struct {
	Lesson
	steps []step
	// done is how many steps have been taken; cues is what the others still have
	// to do after the last of them.
	done int
	cues []tichu.Action
}

func newCourse(l Lesson) (*Course, error) {
	c := &Course{Lesson: l}
	for _, s := range l.Steps {
		do, doErr := parse(s.Do)
		then, thenErr := parse(s.Then)
		if err := errors.Join(doErr, thenErr); err != nil {
			return nil, err
		}
		c.steps = append(c.steps, step{s, do, then})
	}
	return c, nil
}

// Over reports whether every step has been taken and answered.
func (c *Course) Over() bool { return c.done == len(c.steps) && len(c.cues) == 0 }

// Step returns the step to show, from 0. A step stays while the others answer it.
func (c *Course) Step() int {
	if len(c.cues) > 0 || c.Over() {
		return c.done - 1
	}
	return c.done
}

// Wrong explains what the present step wants.
func (c *Course) Wrong() error { return message.Err("lesson.wrong", c.steps[c.Step()].Wrong) }

// Cue returns the next action of the other players, if one is due.
func (c *Course) Cue() (tichu.Action, bool) {
	if len(c.cues) == 0 {
		return tichu.Action{}, false
	}
	return c.cues[0], true
}

// Accept moves the lesson on by a legal action, or says why it is a wrong try.
func (c *Course) Accept(a tichu.Action) error {
	cue, cued := c.Cue()
	learnersTurn := !cued && !c.Over()
	switch {
	case cued && a == cue:
		c.cues = c.cues[1:]
	case learnersTurn && slices.ContainsFunc(c.steps[c.done].do, func(right tichu.Action) bool { return alike(a, right) }):
		c.done, c.cues = c.done+1, c.steps[c.done].then
	// Tricks are taken without a step, unless the step is to bomb first.
	case a.Verb != tichu.Take, learnersTurn && combination(c.steps[c.done].do[0]).IsBomb():
		return c.Wrong()
	}
	return nil
}

// combination returns what an action plays, which may be nothing.
func combination(a tichu.Action) tichu.Combination {
	play, _ := tichu.Combine(a.Cards, a.Rank)
	return play
}

func alike(a, b tichu.Action) bool {
	if a.Verb != tichu.Play || b.Verb != tichu.Play {
		return a == b
	}
	one, other := combination(a), combination(b)
	return one.Kind() == other.Kind() && one.Rank() == other.Rank() && one.Len() == other.Len() && a.Cards.Has(tichu.Phoenix) == b.Cards.Has(tichu.Phoenix)
}
