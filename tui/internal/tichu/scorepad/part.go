package scorepad

import (
	"slices"

	"tichu-bowl/tui/internal/kit"
)

// Part makes a pad one table of something larger, which decides what is played next.
type Part struct {
	Title string
	// Commands are offered throughout, and Back in place of a rematch.
	Commands kit.Commands
	Back     kit.Command
}

// Lend makes an open pad a part or, with nil, its own again.
func Lend(open kit.Screen, part *Part) {
	if s, isPad := open.(*screen); isPad {
		s.part = part
	}
}

// goal words what ends the game.
func (s *screen) goal() string {
	if s.pad.Limit() > 0 {
		return s.env.T("pad.limit", s.pad.Limit())
	}
	return s.env.T("pad.target", s.pad.Rules.Target)
}

func (s *screen) title() string {
	if s.part != nil {
		return s.part.Title
	}
	return s.env.T("pad.title")
}

// commands leads to no other table during a correction, which leaving would drop.
func (s *screen) commands() kit.Commands {
	if s.part != nil && s.correction == nil {
		return slices.Concat(s.part.Commands, s.padCommands())
	}
	return s.padCommands()
}
