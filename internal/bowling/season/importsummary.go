package season

import (
	"fmt"
	"slices"
	"strings"

	"tichu-bowl/bowling/league"
	"tichu-bowl/internal/message"
	"tichu-bowl/internal/spreadsheet"
	"tichu-bowl/internal/text"
)

// mentions are names, each with the rows or weeks in which something was found.
type mentions struct {
	names []string
	at    map[string][]string
}

func (m *mentions) add(name string, at int) {
	if m.at == nil {
		m.at = map[string][]string{}
	}
	if m.at[name] == nil {
		m.names = append(m.names, name)
	}
	m.at[name] = append(m.at[name], fmt.Sprint(at))
}

// note names each once, with the first places where it was found. Without names it is no note.
func (m *mentions) note(key message.Key) []message.Message {
	const mostPlaces, mostNames = 3, 50
	if m.names == nil {
		return nil
	}
	var listed []string
	for _, name := range m.names {
		listed = append(listed, text.Excerpt(name)+" ("+spreadsheet.List(slices.Compact(m.at[name]), mostPlaces)+")")
	}
	return []message.Message{message.New(key, spreadsheet.List(listed, mostNames))}
}

type enteredWeek struct {
	week, teams int
	replaced    bool
}

// summary gathers what an import has done, so that each kind of thing is said once.
type summary struct {
	weeks                                       []enteredWeek
	absent, dropped, ownDates, redated, waiting mentions
	shortHanded                                 mentions
}

func (s *summary) notes(l *League) []message.Message {
	last := s.weeks[len(s.weeks)-1].week
	played, undated := l.Results(last).Weeks, false
	for _, w := range s.weeks {
		undated = undated || l.Day(w.week) == 0
		for _, side := range slices.Concat(played[w.week-1]...) {
			s.doubt(l, w.week, side)
		}
	}
	notes := slices.Concat(s.entered(l), s.ownDates.note("season.own-dates"), s.redated.note("season.dates-replaced"),
		s.absent.note("season.taken-as-absent"), s.shortHanded.note("season.short-handed"),
		s.dropped.note("season.scores-dropped"), s.waiting.note("season.scores-missing"))
	if last > l.Weeks {
		notes = append(notes, message.New("season.past-the-end", l.Weeks))
	}
	if undated {
		notes = append(notes, message.New("season.dated-today"))
	}
	return notes
}

// doubt notes a team whose points wait, or that has forfeited a game without the sheet saying so.
func (s *summary) doubt(l *League, week int, side league.Side) {
	if !l.Rules().Singles && !side.Series().Complete {
		s.waiting.add(l.TeamName(side.Team), week)
	}
	for game, total := range side.Totals[:len(side.Totals)-1] {
		if !total.Forfeit {
			continue
		}
		if sheet := l.Sheet(week, side.Team); !sheet.Forfeit && !sheet.Forfeits.Has(game) {
			s.shortHanded.add(l.TeamName(side.Team), week)
			return
		}
	}
}

// entered has a line for each of a few weeks, and otherwise one for all that were new and one for the rest.
func (s *summary) entered(l *League) (notes []message.Message) {
	const mostListed = 2
	weeks := map[bool][]int{}
	for _, w := range s.weeks {
		weeks[w.replaced] = append(weeks[w.replaced], w.week)
		switch {
		case len(s.weeks) > mostListed:
		case l.Rules().Singles:
			notes = append(notes, message.New("season.night-entered", w.week, len(l.Sheet(w.week, league.Club).Places)))
		case w.replaced:
			notes = append(notes, message.New("season.week-replaced", w.week, w.teams))
		default:
			notes = append(notes, message.New("season.week-entered", w.week, w.teams))
		}
	}
	if notes != nil {
		return notes
	}
	if fresh := weeks[false]; fresh != nil {
		notes = append(notes, message.New("season.weeks-entered", len(fresh), weekRuns(fresh)))
	}
	if again := weeks[true]; again != nil {
		notes = append(notes, message.New("season.weeks-replaced", len(again), weekRuns(again)))
	}
	return notes
}

// weekRuns writes rising weeks as "1-3, 5".
func weekRuns(weeks []int) string {
	var runs []string
	first := 0
	for i, week := range weeks {
		if i+1 == len(weeks) || weeks[i+1] != week+1 {
			runs, first = append(runs, weekRange(weeks[first], week)), i+1
		}
	}
	return strings.Join(runs, ", ")
}

func weekRange(first, last int) string {
	if first == last {
		return fmt.Sprint(first)
	}
	return fmt.Sprint(first, "-", last)
}
