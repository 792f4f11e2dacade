package flow

import (
	"tichu-bowl/internal/message"
	"tichu-bowl/tichu"
)

// undoPoint is a person's play or pass that can still be taken back: nobody else
// has acted or uncovered a hand since.
type undoPoint struct {
	seat tichu.Seat
	// actions is how many the round had before it.
	actions int
}

func (g *Game) noteUndo(a tichu.Action, actionsBefore int) {
	round := g.record.Round()
	switch {
	case round.Phase() == tichu.Over:
		g.undo = nil
	case (a.Verb == tichu.Play || a.Verb == tichu.Pass) && g.People().Has(a.Seat):
		g.undo = &undoPoint{a.Seat, actionsBefore}
	case a.Verb == tichu.Wish:
		// It goes back with the play of the 1.
	case a.Verb == tichu.Take && g.declined&g.People() == 0:
		// Nobody chose this take, so the pass before it can still go back.
	default:
		g.undo = nil
	}
}

// TakeBack undoes a seat's last play or pass.
type TakeBack struct{ Seat tichu.Seat }

// Speakers returns the seat that takes back.
func (t TakeBack) Speakers() Seats { return Only(t.Seat) }

func (t TakeBack) apply(g *Game) error {
	if g.undo == nil || g.undo.seat != t.Seat {
		return message.Err("flow.no-take-back")
	}
	g.record = g.record.At(len(g.record.Rounds())-1, g.undo.actions)
	g.undo, g.declined = nil, 0
	g.skipOpening()
	return nil
}

// Uncover says that a seat's hand is being looked at, after which nobody else
// may take back.
type Uncover struct{ Seat tichu.Seat }

// Speakers returns the seat that looks.
func (u Uncover) Speakers() Seats { return Only(u.Seat) }

func (u Uncover) apply(g *Game) error {
	if g.undo != nil && g.undo.seat != u.Seat {
		g.undo = nil
	}
	return nil
}
