package table

import (
	"tichu-bowl/tichu"
	"tichu-bowl/tui/internal/kit"
)

// slip is a play or pass that can still be taken back: nobody else has acted or
// uncovered a hand since.
type slip struct {
	seat tichu.Seat
	// actions is how many the round had before it.
	actions int
}

func (m *Model) noteSlip(a tichu.Action, before int) {
	switch a.Verb {
	case tichu.Play, tichu.Pass:
		m.slip = &slip{a.Seat, before}
	case tichu.Wish: // It goes back with the play of the 1.
	default:
		m.slip = nil
	}
}

func (m *Model) takeBack() {
	slip := *m.slip
	m.game, m.slip = m.game.At(len(m.game.Rounds())-1, slip.actions), nil
	m.opening.skip()
	m.save()
	m.advance()
	m.message = kit.Plain.Of(m.env.T("table.taken-back", m.scene.players[slip.seat]))
}
