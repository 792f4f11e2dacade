package tui

import (
	"time"

	"tichu-bowl/internal/store"
	"tichu-bowl/tui/internal/kit"
	"tichu-bowl/tui/internal/tichu/evenings"
)

// Evening goes on with tonight's unfinished evening, or opens the set-up of a new one.
func Evening() Start {
	return func(env *Services) kit.Screen {
		front := env.Top().(*menu)
		for _, game := range latestUnfinished(env, &front.problem) {
			if game.library.kind == store.Evening && env.Now().Sub(game.saved.Date) < 18*time.Hour {
				var screen kit.Screen
				screen, front.problem = env.Games.Continue(store.Evening, game.saved.id, game.library.open)
				return screen
			}
		}
		return env.newEvening()
	}
}

func (s *Services) evening() evenings.Env { return evenings.Env(s.Shared) }

func (s *Services) newEvening() kit.Screen { return s.evening().NewSetup(s.tichu().Remembered().Rules) }
