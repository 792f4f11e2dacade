package host

import (
	"cmp"

	"tichu-bowl/internal/record"
	"tichu-bowl/tichu"
)

// Order is a table as the command line asks for it: a record, or else a new game.
type Order struct {
	Choices
	Headless bool

	// Game, if set, was read from the file at Path.
	Game *record.Game
	Path string
	// Players and Rules, if set, are those of a new game.
	Players []string
	Rules   *tichu.Rules
}

// Over returns the choices, with older ones where none was made.
func (c Choices) Over(old Choices) Choices {
	return Choices{
		Listen: cmp.Or(c.Listen, old.Listen), Code: cmp.Or(c.Code, old.Code), Level: cmp.Or(c.Level, old.Level),
		Hints: c.Hints || old.Hints, TurnSeconds: cmp.Or(c.TurnSeconds, old.TurnSeconds), BombWait: cmp.Or(c.BombWait, old.BombWait),
	}
}
