package bowlingcli

import (
	"cmp"

	"tichu-bowl/bowling/league"
	"tichu-bowl/internal/bowling/season"
	"tichu-bowl/internal/calendar"
	"tichu-bowl/internal/cli/console"
	"tichu-bowl/internal/message"
)

// changesWeek has a command change the week of a league that its first two arguments name.
func changesWeek(c *console.Command, change func(l *season.League, week int, rest []string) (message.Message, error)) *console.Command {
	completeLeague(c)
	return c.Does(func(args []string) error {
		week, err := season.ParseWeek(args[1])
		if err != nil {
			return err
		}
		return changeLeague(c.Program, args[0], func(l *season.League) ([]message.Message, error) {
			note, err := change(l, week, args[2:])
			return []message.Message{note}, err
		})
	})
}

func leagueDateCommand(p *console.Program) *console.Command {
	c := p.Command("date NAME WEEK DATE", "season.cli-date", 3, 3)
	team, alone := c.TextFlag("team", "season.flag-team"), c.BoolFlag("alone", "season.flag-alone")
	c.Refuses("season.team-needed", func([]string) bool { return *alone && !c.Given("team") })
	return changesWeek(c, func(l *season.League, week int, rest []string) (message.Message, error) {
		day, err := season.ParseDate(rest[0])
		if err == nil && c.Given("team") {
			return l.DateMatch(week, *team, day, *alone)
		}
		l.SetDay(week, day)
		return l.Dated(week), err
	})
}

func positionRoundCommand(p *console.Program) *console.Command {
	c := p.Command("position-round NAME WEEK", "season.cli-position-round", 2, 2)
	off := c.BoolFlag("off", "season.flag-off")
	return changesWeek(c, func(l *season.League, week int, _ []string) (message.Message, error) {
		done := message.Key("season.by-position")
		if l.HasSheets(week) {
			done = "season.already-paired"
		} else if *off {
			done = "season.by-schedule"
		}
		return message.New(done, week), l.SetPositionRound(week, !*off)
	})
}

func holidayCommand(p *console.Program) *console.Command {
	c := p.Command("holiday NAME WEEK", "season.cli-holiday", 2, 2)
	weeks, off := 1, c.BoolFlag("off", "season.flag-off")
	c.CountFlag(&weeks, "weeks", "season.flag-holidays", league.MaxWeeks)
	return changesWeek(c, func(l *season.League, week int, _ []string) (message.Message, error) {
		if *off {
			weeks = 0
		} else if l.Start() == 0 {
			return message.Message{}, message.Err("season.start-needed")
		}
		err := l.SetHolidays(week, weeks)
		return l.Dated(week), err
	})
}

func figuresCommand(p *console.Program) *console.Command {
	c := p.Command("figures NAME WEEK BOWLER", "season.cli-figures", 3, 3)
	var typed league.Figures
	console.Flag(c, &typed.Average, "average", p.T("season.flag-average"), season.ParseFigure)
	console.Flag(c, &typed.Handicap, "handicap", p.T("season.flag-handicap"), season.ParseFigure)
	c.Refuses("season.figure-needed", func([]string) bool { return !c.Given("average") && !c.Given("handicap") })
	return changesWeek(c, func(l *season.League, week int, rest []string) (message.Message, error) {
		return l.ChangeFigures(week, rest[0], func(own *league.Figures) {
			if c.Given("average") {
				own.Average = typed.Average
			}
			if c.Given("handicap") {
				own.Handicap = typed.Handicap
			}
		})
	})
}

// calendarFlags are when and where a league bowls.
type calendarFlags struct {
	command          *console.Command
	start            calendar.Day
	weeks, firstLane int
}

func addCalendarFlags(c *console.Command) *calendarFlags {
	f := &calendarFlags{command: c, weeks: season.UsualWeeks, firstLane: 1}
	console.Flag(c, &f.start, "start", c.T("season.flag-start"), season.ParseDate)
	c.CountFlag(&f.weeks, "weeks", "season.flag-weeks", league.MaxWeeks)
	c.CountFlag(&f.firstLane, "first-lane", "season.flag-first-lane", season.LastLane)
	return f
}

// apply changes only what has been given.
func (f *calendarFlags) apply(l *season.League) {
	if f.command.Given("start") {
		l.SetStart(f.start)
	}
	if f.command.Given("weeks") {
		l.Weeks = f.weeks
	}
	if f.command.Given("first-lane") {
		l.FirstLane = f.firstLane
	}
}

func leagueOptionsCommand(p *console.Program) *console.Command {
	c := p.Command("options NAME", "season.cli-options", 1, 1)
	spec, when := c.TextFlag("rules", "season.flag-changed-rules"), addCalendarFlags(c)
	options := func(l *season.League) message.Message {
		return message.New("season.options-are", l.Rules().String(), cmp.Or(l.Start().Text(), "none"), l.Weeks, l.FirstLane)
	}
	completeLeague(c)
	return c.Does(func(args []string) error {
		if c.Given("rules") || c.Given("start") || c.Given("weeks") || c.Given("first-lane") {
			return changeLeague(p, args[0], func(l *season.League) ([]message.Message, error) {
				when.apply(l)
				err := l.ChangeRules(*spec)
				return []message.Message{options(l)}, err
			})
		}
		l, err := readLeague(p, args[0])
		if err == nil {
			p.Print(p.Say(options(l)))
		}
		return err
	})
}
