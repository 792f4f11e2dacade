package lanes

import (
	"slices"
	"strings"
	"sync"

	"tichu-bowl/bowling"
	"tichu-bowl/internal/bowling/history"
	"tichu-bowl/internal/calendar"
	"tichu-bowl/internal/message"
	"tichu-bowl/tui/internal/kit"
)

// averages reads the history once, and only if an average is wanted from it.
type averages struct {
	names     func() (history.Names, error)
	standings func() ([]*history.Stats, error)
}

func newAverages(stored history.History) averages {
	return averages{
		names: sync.OnceValues(stored.Names),
		standings: sync.OnceValues(func() ([]*history.Stats, error) {
			entries, err := stored.Load()
			return history.Standings(entries, calendar.Range{}), err
		}),
	}
}

// of returns the average that was typed or, if none was, the history's.
func (a averages) of(bowler bowling.Entrant, typed *kit.Input) (int, error) {
	if strings.TrimSpace(typed.Value()) != "" {
		return history.ParseScore(typed.Value())
	}
	return a.stored(bowler)
}

// stored returns a bowler's average in the history, with the games of initials
// that are about to be linked to their name.
func (a averages) stored(bowler bowling.Entrant) (int, error) {
	names, err := a.names()
	if err != nil {
		return 0, err
	}
	standings, err := a.standings()
	if err != nil {
		return 0, err
	}
	names = names.With(bowler)
	pins, games := 0, 0
	for _, s := range standings {
		if names.Same(s.Name, bowler.FullName()) {
			pins, games = pins+s.Pins, games+len(s.Scores)
		}
	}
	if games == 0 {
		return 0, message.Err("lanes.no-average", bowler.FullName())
	}
	return bowling.Average(pins, games), nil
}

// initials returns, in order, the initials of each bowler in the history who has some.
func (a averages) initials() (all []string) {
	names, _ := a.names() // The statistics report these errors.
	standings, _ := a.standings()
	for _, s := range standings {
		for _, name := range append([]string{s.Name}, names.Others(s.Name)...) {
			if _, err := bowling.NewMatch(bowling.Standard, name); err == nil {
				all = append(all, strings.ToUpper(name))
				break
			}
		}
	}
	slices.Sort(all)
	return all
}
