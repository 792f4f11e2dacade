package season

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"tichu-bowl/bowling/league"
	"tichu-bowl/internal/alias"
	"tichu-bowl/internal/calendar"
	"tichu-bowl/internal/message"
	"tichu-bowl/internal/text"
)

// ParseDate reads a date, or "none" as 0.
func ParseDate(typed string) (calendar.Day, error) {
	if isOneOf(typed, "none 없음") {
		return 0, nil
	}
	return calendar.ParseDay(typed)
}

// ChangeRules changes the options that a spec names, and keeps the rest.
func (l *League) ChangeRules(spec string) error {
	merged := spec
	for item := range strings.SplitSeq(l.Rules().String(), ",") {
		var refusal league.Refusal
		if _, err := league.ParseRules(spec + "," + item); !errors.As(err, &refusal) || refusal.Reason != league.OptionTwice {
			merged += "," + item
		}
	}
	rules, err := league.ParseRules(merged)
	if err != nil {
		return err
	}
	return l.SetRules(rules)
}

// DateMatch dates the match of a team that is named or, if alone, only that team's half of it.
func (l *League) DateMatch(week int, name string, day calendar.Day, alone bool) (message.Message, error) {
	if l.Rules().Singles {
		return message.Message{}, league.Refusal{Reason: league.NoTeams}
	}
	team, err := l.findTeam(name)
	teams := []league.TeamID{team}
	for _, p := range l.Pairings(week) {
		if !alone && !p.Bye() && slices.Contains(p[:], team) {
			teams = p[:]
		}
	}
	var names []string
	for _, team := range teams {
		err, names = cmp.Or(err, l.SetMatchDay(week, team, day)), append(names, l.TeamName(team))
	}
	return message.New("season.dated", week, strings.Join(names, ", "), cmp.Or(l.MatchDay(week, team).Text(), "-")), err
}

// Dated says which date a week has.
func (l *League) Dated(week int) message.Message {
	return message.New("season.dated", week, l.Name, cmp.Or(l.Day(week).Text(), "-"))
}

// ChangeFigures changes the figures for one night of a bowler who is named.
func (l *League) ChangeFigures(week int, name string, change func(*league.Figures)) (message.Message, error) {
	id := cmp.Or(l.FindBowler(alias.Tidy(name)), l.FindInitials(alias.Tidy(name)))
	if id == league.Nobody {
		return message.Message{}, message.Err("season.unknown-bowler", text.Excerpt(name))
	}
	own := l.OwnFigures(week, id)
	change(&own)
	return message.New("season.figures-set", week, l.Bowler(id).Name, optionalText(own.Average), optionalText(own.Handicap)), l.SetFigures(week, id, own)
}
