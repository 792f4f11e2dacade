// Package lanes is the bowling screens: set-up, the scoreboard and the
// statistics. It draws a match and sends steps to its keeper, and leaves all
// scoring to package bowling.
package lanes

import (
	"tichu-bowl/internal/bowling/history"
	"tichu-bowl/internal/bowling/match"
	"tichu-bowl/internal/bowling/season"
	"tichu-bowl/tui/internal/kit"
	"tichu-bowl/tui/internal/saves"
)

// Env is what set-up and the statistics need to open matches. The scoreboard
// itself gets only the kit's part.
type Env saves.Shared

func (env Env) history() history.History { return season.Folder{Data: env.Data}.History() }

func (env Env) archive() match.Archive {
	return match.Archive{History: env.history(), Writer: env.Writer}
}

// matchPage starts the page of any screen about a match.
func matchPage(env *kit.Env, detail string, keys ...kit.Binding) kit.Page {
	return kit.Page{Title: env.T("lanes.title"), Detail: detail, Help: "bowling", Keys: keys}
}
