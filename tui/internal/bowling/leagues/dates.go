package leagues

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"tichu-bowl/bowling/league"
	"tichu-bowl/internal/bowling/season"
	"tichu-bowl/internal/calendar"
	"tichu-bowl/tui/internal/kit"
)

// mostHolidays is how many weeks the form can leave out in a row.
const mostHolidays = 12

func teamsOf(match league.Match) (teams []league.TeamID) {
	for _, side := range match {
		teams = append(teams, side.Team)
	}
	return teams
}

// ownDated returns the teams of a match that bowl it on another day than their week's.
func (e *editor) ownDated(match league.Match) []league.TeamID {
	return slices.DeleteFunc(teamsOf(match), func(team league.TeamID) bool { return e.Season.MatchDay(e.week, team) == 0 })
}

func (e *editor) teamNames(teams []league.TeamID) string {
	var names []string
	for _, team := range teams {
		names = append(names, e.TeamName(team))
	}
	return strings.Join(names, ", ")
}

func setMatchDay(l *season.League, week int, teams []league.TeamID, typed string) error {
	day, err := calendar.ParseOptional(typed)
	for i := 0; err == nil && i < len(teams); i++ {
		err = l.SetMatchDay(week, teams[i], day)
	}
	return err
}

// dateForm is the week's date, the holidays before it and, with teams, the date of one match.
type dateForm struct {
	*editor
	weekDay, matchDay *kit.Input
	holidays          int
	// movers are who might bowl on matchDay: both teams, or either.
	movers [][]league.TeamID
	at     int
}

// askDates takes no match on a club's night.
func (e *editor) askDates(match league.Match) {
	f := &dateForm{editor: e, weekDay: kit.NewInput(e.Day(e.week).Text()), matchDay: kit.NewInput(""), holidays: e.Holidays(e.week)}
	switch teams := teamsOf(match); len(teams) {
	case 1:
		f.movers = [][]league.TeamID{teams}
	case 2:
		f.movers = [][]league.TeamID{teams, teams[:1], teams[1:]}
	}
	if dated := e.ownDated(match); len(dated) > 0 {
		day := e.MatchDay(e.week, dated[0])
		dated = slices.DeleteFunc(dated, func(team league.TeamID) bool { return e.MatchDay(e.week, team) != day })
		f.at = slices.IndexFunc(f.movers, func(teams []league.TeamID) bool { return slices.Equal(teams, dated) })
		f.matchDay.Set(day.Text())
	}
	e.env.AskChanging(e.page(), e.env.T("league.dates"), f.rows, f.submit)
}

func (f *dateForm) rows() []kit.Row {
	t := f.env.T
	rows := []kit.Row{{Label: t("season.week", f.week), Note: t("season.date-note"), Input: f.weekDay}}
	if f.Start() != 0 {
		rows = append(rows, kit.Choice(t("league.holidays"), t("league.holidays-note"), strconv.Itoa(f.holidays), &f.holidays, mostHolidays+1))
	}
	if len(f.movers) > 0 {
		rows = append(rows,
			kit.Row{Label: t("league.match-day"), Note: t("league.match-day-note"), Input: f.matchDay},
			kit.Choice(t("league.bowled-by"), t("league.bowled-by-note"), f.teamNames(f.movers[f.at]), &f.at, len(f.movers)))
	}
	return rows
}

func (f *dateForm) submit() (*kit.Input, error) {
	day, err := calendar.ParseOptional(f.weekDay.Value())
	if err != nil {
		return f.weekDay, err
	}
	return f.matchDay, f.change(func(l *season.League) error {
		// A date that is left alone must go on following the first night and the holidays.
		if day != l.Day(f.week) {
			l.SetDay(f.week, day)
		}
		if err := l.SetHolidays(f.week, f.holidays); err != nil || len(f.movers) == 0 {
			return err
		}
		// A team that is no longer among the movers has its week's date again.
		others := slices.DeleteFunc(slices.Clone(f.movers[0]), func(team league.TeamID) bool {
			return l.MatchDay(f.week, team) != l.MatchDay(f.week, f.movers[f.at][0])
		})
		return cmp.Or(setMatchDay(l, f.week, others, ""), setMatchDay(l, f.week, f.movers[f.at], f.matchDay.Value()))
	})
}

// onceDated opens a pairing. If it is still to be bowled while later weeks have scores, it first asks
// for its date, since with its week's it would change their averages and so their points.
func (e *editor) onceDated(lanes int, open func()) {
	var late []league.TeamID
	for _, side := range e.report.Results().Matches[lanes] {
		begun := slices.ContainsFunc(slices.Concat(side.Places...), func(s league.Score) bool { return s.State == league.Bowled })
		if !begun && !side.Forfeit && e.Season.MatchDay(e.week, side.Team) == 0 {
			late = append(late, side.Team)
		}
	}
	latest := e.latestDay()
	if len(late) == 0 || latest == 0 {
		open()
		return
	}
	today := calendar.DayOf(e.env.Now())
	offered := max(today, latest)
	if offered == latest && offered == cmp.Or(e.Day(e.week), today) {
		offered = offered.Plus(1) // Weeks that were all entered on one day go by their numbers.
	}
	t, day := e.env.T, kit.NewInput(offered.Text())
	rows := []kit.Row{{Label: t("league.bowled-on"), Note: t("league.make-up-note"), Input: day}}
	title := t("league.make-up", e.teamNames(late))
	e.env.Open(e.env.Question(e.page(), title, "key.confirm", func() []kit.Row { return rows }, func() (*kit.Input, error) {
		err := e.change(func(l *season.League) error { return setMatchDay(l, e.week, late, day.Value()) })
		if err == nil {
			e.env.Back()
			open()
		}
		return day, err
	}))
}

// latestDay returns the last regular night after the week in view that has been entered, or 0.
// A match that was bowled ahead is not one.
func (e *editor) latestDay() (latest calendar.Day) {
	for week, last := e.week+1, e.LastWeek(); week <= last; week++ {
		regular := func(team league.TeamID) bool { return e.Entered(week, team) && e.Season.MatchDay(week, team) == 0 }
		if slices.ContainsFunc(e.Teams(), regular) {
			latest = max(latest, cmp.Or(e.Day(week), calendar.DayOf(e.env.Now())))
		}
	}
	return latest
}
