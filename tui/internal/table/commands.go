package table

import (
	"tichu-bowl/internal/locale"
	"tichu-bowl/tichu"
	"tichu-bowl/tui/internal/kit"
)

// command is something that has both a key and a button.
type command struct {
	key   kit.Key
	label locale.Key
	do    func()
}

type commands []command

func (cs commands) keys() []kit.Binding {
	keys := make([]kit.Binding, len(cs))
	for i, c := range cs {
		keys[i] = c.key.Does(c.label, c.do)
	}
	return keys
}

func (cs commands) buttons(env *kit.Env) []kit.Button {
	buttons := make([]kit.Button, len(cs))
	for i, c := range cs {
		buttons[i] = kit.Button{Label: env.T(c.label), Press: c.do}
	}
	return buttons
}

// interruptions are what may be done out of turn, offered to the seat whose hand
// is open, or to nobody in particular. They depend on public facts alone.
func (m *Model) interruptions(seat tichu.Seat) commands {
	var offered commands
	if m.scene.BombWindow() && m.nearestPerson(func(s tichu.Seat) bool { return m.scene.Left(s) > 0 }) != nobody {
		offered = append(offered, command{kit.Press("b"), "table.bomb", m.askWhoBombs})
	}
	if seat == nobody && m.nearestPerson(m.scene.MayCallSmall) != nobody || seat != nobody && m.scene.MayCallSmall(seat) {
		offered = append(offered, command{kit.Press("ctrl+t"), "table.small", func() { m.askWhoCalls(seat) }})
	}
	return offered
}
