package flow

import (
	"slices"

	"tichu-bowl/internal/message"
	"tichu-bowl/tichu"
)

// undoPoint is a person's decision that can still be taken back. Someone alone with
// computer players can go back through the whole round. Among people it is only a
// play or a pass, until another person acts or uncovers a hand.
type undoPoint struct {
	seat tichu.Seat
	// actions is how many the round had before it.
	actions int
}

func (g *Flow) alone() bool { return g.People().Len() == 1 }

// noteUndo follows an action. One that was due is nobody's decision.
func (g *Flow) noteUndo(a tichu.Action, actionsBefore int, due bool) {
	round, point := g.record.Round(), undoPoint{a.Seat, actionsBefore}
	decided := !due && g.People().Has(a.Seat)
	switch {
	case g.alone():
		if decided {
			g.undos = append(g.undos, point)
		}
	case round.Phase() == tichu.Over, g.declined&g.People() != 0 && a.Verb == tichu.Take:
		g.undos = nil
	case !decided, a.Verb == tichu.Wish:
		// It goes back with the play before it.
	case a.Verb == tichu.Play || a.Verb == tichu.Pass:
		g.undos = []undoPoint{point}
	default:
		g.undos = nil
	}
}

// mayTakeBack returns the seat that may, or Nobody.
func (g *Flow) mayTakeBack() tichu.Seat {
	if len(g.undos) == 0 {
		return Nobody
	}
	return g.undos[len(g.undos)-1].seat
}

// TakeBack goes back to a seat's last decision.
type TakeBack struct{ Seat tichu.Seat }

// Speakers returns the seat that takes back.
func (t TakeBack) Speakers() Seats { return Only(t.Seat) }

func (t TakeBack) apply(g *Flow) error {
	if t.Seat == Nobody || g.mayTakeBack() != t.Seat {
		return message.Err("flow.no-take-back")
	}
	last := len(g.undos) - 1
	point := g.undos[last]
	undone := g.record.Latest().Actions[point.actions:]
	marked := g.record.TakenBack || g.taught(undone)
	g.record = g.record.At(len(g.record.Rounds())-1, point.actions)
	g.record.TakenBack = marked
	g.undos, g.looked, g.heard, g.declined = g.undos[:last], 0, 0, 0
	if undone[0].Verb >= tichu.Play {
		g.skipOpening()
	}
	return nil
}

// taught reports whether undone actions have shown anything: more cards, the
// count, or a computer player's answer.
func (g *Flow) taught(undone []tichu.Action) bool {
	round := g.record.Round()
	return undone[0].Verb < tichu.CallSmall || round.Phase() == tichu.Over ||
		slices.ContainsFunc(undone, func(a tichu.Action) bool { return !g.People().Has(a.Seat) })
}

// Uncover says that a seat's hand is being looked at, after which nobody else
// may take back.
type Uncover struct{ Seat tichu.Seat }

// Speakers returns the seat that looks.
func (u Uncover) Speakers() Seats { return Only(u.Seat) }

func (u Uncover) apply(g *Flow) error {
	if g.mayTakeBack() != u.Seat {
		g.undos = nil
	}
	return nil
}
