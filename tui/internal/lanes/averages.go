package lanes

import (
	"strings"
	"sync"

	"tichu-bowl/internal/league"
	"tichu-bowl/internal/message"
	"tichu-bowl/tui/internal/kit"
)

// averages reads the history once, and only if an average is wanted from it.
type averages func() ([]*league.Stats, error)

func newAverages(env Env) averages {
	return sync.OnceValues(func() ([]*league.Stats, error) {
		entries, err := league.History{Folder: env.Data}.Load()
		return league.Standings(entries, league.Range{}), err
	})
}

// of returns the average that was typed or, if none was, the history's.
func (a averages) of(name string, typed *kit.Input) (int, error) {
	if strings.TrimSpace(typed.Value()) != "" {
		return league.ParseScore(typed.Value())
	}
	standings, err := a()
	if err != nil {
		return 0, err
	}
	if s := league.Find(standings, strings.TrimSpace(name)); s != nil && len(s.Scores) > 0 {
		return s.Average(), nil
	}
	return 0, message.Err("lanes.no-average", name)
}
