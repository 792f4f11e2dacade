package table

import (
	"tichu-bowl/tichu"
	"tichu-bowl/tui/internal/kit"
)

// interruptions are what may be done out of turn, offered to the seat whose hand
// is open, or to nobody in particular. They depend on public facts alone.
func (m *Model) interruptions(seat tichu.Seat) kit.Commands {
	var offered kit.Commands
	if m.scene.BombWindow() && m.nearestPerson(func(s tichu.Seat) bool { return m.scene.Left(s) > 0 }) != nobody {
		offered = append(offered, kit.Press("b").Command("table.bomb", m.askWhoBombs))
	}
	if seat == nobody && m.nearestPerson(m.scene.MayCallSmall) != nobody || seat != nobody && m.scene.MayCallSmall(seat) {
		offered = append(offered, kit.Press("ctrl+t").Command("table.small", func() { m.askWhoCalls(seat) }))
	}
	return offered
}
