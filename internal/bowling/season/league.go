// Package season keeps a bowling league: its calendar and lanes, its file, its
// games in the history, and the sheets that fill it. It leaves the rules to package
// league, and knows no screen.
package season

import (
	"cmp"
	"fmt"
	"slices"

	"tichu-bowl/bowling/league"
	"tichu-bowl/internal/alias"
	"tichu-bowl/internal/message"
	"tichu-bowl/internal/text"
)

const (
	// UsualWeeks is the length of a season that states none.
	UsualWeeks = 36
	// LastLane is the highest number that a league's first lane may have.
	LastLane = 199

	nameWidth = 60
	weekDays  = 7
)

// League is a season with its name, dates and lanes. A copy can be kept to go back to.
type League struct {
	Name string
	league.Season
	// Weeks is how many the schedule shows. More may be entered.
	Weeks     int
	FirstLane int
}

// FromTeams starts a league on lane 1, with empty rosters.
func FromTeams(name string, rules league.Rules, teams []string) (*League, error) {
	name, err := ParseName(name)
	if err != nil {
		return nil, err
	}
	var tidied []string
	for _, team := range teams {
		tidied = append(tidied, alias.Tidy(team))
	}
	s, err := league.NewSeason(rules, tidied...)
	return &League{Name: name, Season: s, Weeks: UsualWeeks, FirstLane: 1}, err
}

// ParseName reads a league's name.
func ParseName(typed string) (string, error) {
	name := alias.Tidy(typed)
	if name == "" {
		return "", league.Refusal{Reason: league.NoName}
	}
	if text.Width(name) > nameWidth {
		return "", league.Refusal{Reason: league.NameTooLong, Text: name, High: nameWidth}
	}
	return name, nil
}

// HasSheets reports whether any team has been entered for a week.
func (l *League) HasSheets(week int) bool {
	return slices.ContainsFunc(l.Teams(), func(team league.TeamID) bool { return l.Entered(week, team) })
}

// Lanes names the lanes of a week's pairing, counted from 0: "3-4".
func (l *League) Lanes(pairing int) string {
	left := l.FirstLane + 2*pairing
	return fmt.Sprint(left, "-", left+1)
}

// Tonight returns the week that wants scores: the last one begun while any of its
// matches is open, and then the next.
func (l *League) Tonight() int {
	week := l.LastWeek()
	// A team on a bye may never bowl, and must not hold up the league.
	open := func(m league.Match) bool { return len(m) > 1 && !m.Decided() }
	if week > 0 && slices.ContainsFunc(l.Results(week).Matches, open) {
		return week
	}
	return min(week+1, max(l.Weeks, week))
}

// CheckWeek refuses a week that no season has.
func CheckWeek(week int) error {
	if week < 1 || week > league.MaxWeeks {
		return league.Refusal{Reason: league.NoSuchWeek, High: league.MaxWeeks}
	}
	return nil
}

// BowlerName returns a bowler's full name, or the word for an empty place.
func (l *League) BowlerName(id league.BowlerID) message.Message {
	if id == league.Nobody {
		return message.New("season.vacancy")
	}
	return message.New("season.name", l.Bowler(id).Name)
}

// sideName names a team or, in singles, the league.
func (l *League) sideName(team league.TeamID) string { return cmp.Or(l.TeamName(team), l.Name) }
