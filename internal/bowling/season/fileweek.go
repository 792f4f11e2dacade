package season

import (
	"cmp"
	"slices"

	"tichu-bowl/bowling/league"
	"tichu-bowl/internal/calendar"
)

// weekExtras is what a secretary has set for a week, besides its date and pairings.
type weekExtras struct {
	Holidays      int            `json:"holidays,omitempty"`
	PositionRound bool           `json:"position_round,omitempty"`
	MatchDates    []matchDate    `json:"match_dates,omitempty"`
	Figures       []nightFigures `json:"figures,omitempty"`
}

type matchDate struct {
	Team league.TeamID `json:"team"`
	Date string        `json:"date"`
}

type nightFigures struct {
	Bowler   league.BowlerID `json:"bowler"`
	Average  *int            `json:"average,omitempty"`
	Handicap *int            `json:"handicap,omitempty"`
}

func (f nightFigures) figures() league.Figures {
	return league.Figures{Average: optional(f.Average), Handicap: optional(f.Handicap)}
}

func stored(number league.Optional) *int {
	if !number.Set {
		return nil
	}
	return &number.Value
}

func optional(number *int) league.Optional {
	if number == nil {
		return league.Optional{}
	}
	return league.Given(*number)
}

func (e weekExtras) used() bool {
	return e.Holidays != 0 || e.PositionRound || e.MatchDates != nil || e.Figures != nil
}

// within reports whether all that is set here is set in the same way in another.
func (e weekExtras) within(other weekExtras) bool {
	return (e.Holidays == 0 || e.Holidays == other.Holidays) && (!e.PositionRound || other.PositionRound) &&
		!slices.ContainsFunc(e.MatchDates, func(d matchDate) bool { return !slices.Contains(other.MatchDates, d) }) &&
		!slices.ContainsFunc(e.Figures, func(f nightFigures) bool {
			return !slices.ContainsFunc(other.Figures, func(o nightFigures) bool { return o.Bowler == f.Bowler && o.figures() == f.figures() })
		})
}

func (l *League) extras(week int) weekExtras {
	e := weekExtras{Holidays: l.Holidays(week), PositionRound: l.PositionRound(week)}
	for _, team := range l.Teams() {
		if day := l.Season.MatchDay(week, team); day != 0 {
			e.MatchDates = append(e.MatchDates, matchDate{team, dateOf(day).Text()})
		}
	}
	for _, id := range l.Bowlers() {
		if own := l.OwnFigures(week, id); own != (league.Figures{}) {
			e.Figures = append(e.Figures, nightFigures{id, stored(own.Average), stored(own.Handicap)})
		}
	}
	return e
}

func (l *League) setExtras(week int, e weekExtras) error {
	err := l.SetHolidays(week, e.Holidays)
	if e.PositionRound {
		err = cmp.Or(err, l.SetPositionRound(week, true))
	}
	for _, match := range e.MatchDates {
		day, dateErr := calendar.ParseOptional(match.Date)
		err = cmp.Or(err, dateErr, l.Season.SetMatchDay(week, match.Team, counted(day)))
	}
	for _, own := range e.Figures {
		err = cmp.Or(err, l.SetFigures(week, own.Bowler, own.figures()))
	}
	return err
}
