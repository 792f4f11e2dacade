package lanes

import (
	"strings"
	"sync"

	"tichu-bowl/internal/calendar"
	"tichu-bowl/internal/history"
	"tichu-bowl/internal/message"
	"tichu-bowl/tui/internal/kit"
)

// averages reads the history once, and only if an average is wanted from it.
type averages func() ([]*history.Stats, error)

func newAverages(stored history.History) averages {
	return sync.OnceValues(func() ([]*history.Stats, error) {
		entries, err := stored.Load()
		return history.Standings(entries, calendar.Range{}), err
	})
}

// of returns the average that was typed or, if none was, the history's.
func (a averages) of(name string, typed *kit.Input) (int, error) {
	if strings.TrimSpace(typed.Value()) != "" {
		return history.ParseScore(typed.Value())
	}
	return a.stored(name)
}

// stored returns a bowler's average in the history.
func (a averages) stored(name string) (int, error) {
	standings, err := a()
	if err != nil {
		return 0, err
	}
	if s := history.Find(standings, strings.TrimSpace(name)); s != nil && len(s.Scores) > 0 {
		return s.Average(), nil
	}
	return 0, message.Err("lanes.no-average", name)
}
