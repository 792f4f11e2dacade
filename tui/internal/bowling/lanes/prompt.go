package lanes

import (
	"tichu-bowl/bowling"
	"tichu-bowl/tui/internal/kit"
)

// promptContext is all that the ball prompt and the pin deck have of the scoreboard.
type promptContext struct {
	env *kit.Env
	// game returns the game that the next ball is rolled into.
	game  func() bowling.Game
	enter func(bowling.Ball)
	// say replaces the message under the prompt.
	say func(kit.Span)
}
