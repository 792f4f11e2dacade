package seat

import "tichu-bowl/internal/tichu/flow"

// Aiming keeps the table that some picked cards are meant for. If another play lands
// first, they are refused once, with the reason.
type Aiming struct {
	flow.Aim
	// hadTurn says that it has been this seat's turn since its last move.
	hadTurn bool
	// line is the cards as they stood at the last view.
	line string
}

// Follow is told of each view. It aims cards that were picked ahead at the table of their turn.
func (a *Aiming) Follow(v *View, line string) {
	if !a.hadTurn || line == "" {
		a.Aim, a.hadTurn = v.Aim(), v.IsTurn()
	}
	a.line = line
}

// Reaim takes cards that were changed since the last view to be meant for it.
func (a *Aiming) Reaim(v *View, line string) {
	if line != a.line {
		a.Aim = v.Aim()
	}
}

// Sent follows a move. One that was refused has shown the table as it lies now.
func (a *Aiming) Sent(v *View, accepted bool) {
	a.Aim = v.Aim()
	if accepted {
		a.hadTurn = v.IsTurn()
	}
}

// Missed reports whether the table has changed under the cards.
func (a *Aiming) Missed(v *View) bool { return a.Aim != flow.Aim{} && a.Aim != v.Aim() }
