package cli

import (
	"strings"
	"time"

	"github.com/spf13/cobra"

	"tichu-bowl/bowling/league"
	"tichu-bowl/internal/bowling/season"
	"tichu-bowl/internal/bowling/season/report"
	"tichu-bowl/internal/calendar"
	"tichu-bowl/internal/message"
	"tichu-bowl/internal/spreadsheet"
	"tichu-bowl/internal/store"
	"tichu-bowl/tui"
)

func (p *program) leagues() season.Folder { return season.Folder{Data: p.data} }

func (p *program) leagueCommand() *cobra.Command {
	command := p.command("league", "season.cli", 0, 0, func([]string) error { return p.show(tui.Leagues(), nil) })
	command.AddCommand(p.newLeagueCommand(), p.leagueImportCommand(), p.rosterCommand(), p.listLeaguesCommand(), p.recapCommand())
	for part, about := range map[report.Part]message.Key{
		report.Standings: "season.cli-standings", report.Averages: "season.cli-averages", report.Highs: "season.cli-highs",
		report.Schedule: "season.cli-schedule", report.Whole: "season.cli-report",
	} {
		command.AddCommand(p.reportCommand(part, about))
	}
	return command
}

// completeLeague offers the leagues for a first argument, and files after it.
func (p *program) completeLeague(_ *cobra.Command, args []string, _ string) (names []string, _ cobra.ShellCompDirective) {
	if len(args) > 0 {
		return nil, cobra.ShellCompDirectiveDefault
	}
	listed, _ := p.leagues().List()
	for _, l := range listed {
		names = append(names, l.Name)
	}
	return names, cobra.ShellCompDirectiveNoFileComp
}

func (p *program) listLeaguesCommand() *cobra.Command {
	return p.command("list", "season.cli-list", 0, 0, func([]string) error {
		listed, err := p.leagues().List()
		for _, l := range listed {
			p.warnOf(l.Conflicts)
			if l.Err == nil {
				p.say(l.Name)
			} else {
				p.warn(p.Error(l.Err))
				err = errReported
			}
		}
		return err
	})
}

func (p *program) newLeagueCommand() *cobra.Command {
	var (
		path    string
		options spreadsheet.Options
		start   calendar.Day
	)
	rules, weeks, firstLane := league.DefaultRules(), season.UsualWeeks, 1
	command := p.command("new NAME --roster FILE", "season.cli-new", 1, 1, func(args []string) error {
		name, err := season.ParseName(args[0])
		if err != nil {
			return err
		}
		data, err := p.read(path, spreadsheet.Limit)
		var l *season.League
		if err == nil {
			l, err = season.FromRoster(name, rules, data, options)
		}
		if err != nil {
			return store.In(path, err)
		}
		l.Start, l.Weeks, l.FirstLane = start, weeks, firstLane
		return p.createLeague(l, season.RosterLabels(data, options))
	})
	command.PreRunE = func(*cobra.Command, []string) error {
		if path == "" {
			return message.Err("season.roster-needed")
		}
		return nil
	}
	command.Flags().StringVar(&path, "roster", "", p.T("season.flag-roster"))
	valueFlag(command, command.Flags(), "rules", p.T("season.flag-rules", strings.ReplaceAll(rules.String(), ",", ", ")), nil, func(spec string) (err error) {
		rules, err = league.ParseRules(spec)
		return err
	})
	p.dayFlag(command, "start", "season.flag-start", &start)
	p.countFlag(command, "weeks", "season.flag-weeks", league.MaxWeeks, &weeks)
	p.countFlag(command, "first-lane", "season.flag-first-lane", season.LastLane, &firstLane)
	p.sheetFlags(command, &options)
	return command
}

func (p *program) createLeague(l *season.League, notes []message.Message) error {
	saved, err := p.leagues().Create(l, time.Now())
	if err != nil {
		return err
	}
	defer saved.File.Abandon()
	if err := saved.Write(calendar.DayOf(time.Now())); err != nil {
		return err
	}
	for _, note := range append([]message.Message{l.Rosters()}, notes...) {
		p.say(p.Say(note))
	}
	return nil
}

// changeLeague changes a saved league, wholly or not at all, and says what was done.
func (p *program) changeLeague(name, path string, change func(*season.League) ([]message.Message, error)) error {
	id, err := p.findLeague(name)
	if err != nil {
		return err
	}
	saved, err := p.leagues().Open(id)
	if err != nil {
		return err
	}
	defer saved.File.Abandon()
	before := saved.League
	notes, err := change(&saved.League)
	if err != nil {
		return message.Err("season.nothing-changed", store.In(path, err))
	}
	replaced, kept, err := p.leagues().KeepReplaced(id, &before, &saved.League)
	if err != nil {
		return message.Err("season.nothing-changed", err)
	}
	if kept != "" {
		notes = append(append(notes, replaced...), message.New("season.copy-kept", kept, saved.File.Path()))
	}
	if err := saved.Write(calendar.DayOf(time.Now())); err != nil {
		return err
	}
	for _, note := range notes {
		p.say(p.Say(note))
	}
	return nil
}

// sheetCommand is a command that changes a league by a sheet.
func (p *program) sheetCommand(use string, about message.Key, options *season.Options, apply season.Import) *cobra.Command {
	command := p.command(use, about, 2, 2, func(args []string) error {
		return p.changeLeague(args[0], args[1], func(l *season.League) ([]message.Message, error) {
			data, err := p.read(args[1], spreadsheet.Limit)
			if err != nil {
				return nil, err
			}
			return apply(l, data, *options)
		})
	})
	p.sheetFlags(command, &options.Options)
	command.ValidArgsFunction = p.completeLeague
	return command
}

func (p *program) leagueImportCommand() *cobra.Command {
	var options season.Options
	command := p.sheetCommand("import NAME FILE", "season.cli-import", &options, (*season.League).ImportNights)
	command.Flags().BoolVar(&options.KeepOthers, "keep-others", false, p.T("season.flag-keep-others"))
	command.Flags().BoolVar(&options.Replace, "replace", false, p.T("season.flag-replace"))
	return command
}

func (p *program) rosterCommand() *cobra.Command {
	return p.sheetCommand("roster NAME FILE", "season.cli-roster", &season.Options{}, (*season.League).ImportRoster)
}
