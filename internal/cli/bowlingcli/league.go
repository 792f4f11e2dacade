package bowlingcli

import (
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"tichu-bowl/bowling/league"
	"tichu-bowl/internal/bowling/scoresheet"
	"tichu-bowl/internal/bowling/season"
	"tichu-bowl/internal/bowling/season/report"
	"tichu-bowl/internal/calendar"
	"tichu-bowl/internal/cli/console"
	"tichu-bowl/internal/message"
	"tichu-bowl/internal/store"
	"tichu-bowl/tui"
)

func leagueCommand(p *console.Program) *console.Command {
	c := p.Command("league", "season.cli", 0, 0)
	c.Add(newLeagueCommand, leagueImportCommand, rosterCommand, listLeaguesCommand, recapCommand,
		leagueDateCommand, positionRoundCommand, holidayCommand, figuresCommand, leagueOptionsCommand)
	for part, about := range map[report.Part]message.Key{
		report.Standings: "season.cli-standings", report.Averages: "season.cli-averages", report.Highs: "season.cli-highs",
		report.Schedule: "season.cli-schedule", report.Whole: "season.cli-report",
	} {
		c.Cobra.AddCommand(reportCommand(p, part, about).Cobra)
	}
	return c.Does(func([]string) error { return p.Show(tui.Leagues(), nil) })
}

func listLeaguesCommand(p *console.Program) *console.Command {
	c := p.Command("list", "season.cli-list", 0, 0)
	return c.Does(func([]string) error {
		listed, err := leagues(p).List()
		for _, l := range listed {
			p.WarnOf(l.Conflicts...)
			if l.Err == nil {
				p.Print(l.Name)
			} else {
				p.WarnOf(l.Err)
				err = console.ErrReported
			}
		}
		return err
	})
}

func newLeagueCommand(p *console.Program) *console.Command {
	c := p.Command("new NAME --roster FILE", "season.cli-new", 1, 1)
	var options scoresheet.Source
	rules, when := league.DefaultRules(), addCalendarFlags(c)
	path := c.Cobra.Flags().String("roster", "", p.T("season.flag-roster"))
	console.Flag(c, &rules, "rules", p.T("season.flag-rules", strings.ReplaceAll(rules.String(), ",", ", ")), league.ParseRules)
	sheetFlags(c, scoresheet.Roster, &options)
	c.Refuses("season.roster-needed", func([]string) bool { return *path == "" && !rules.Singles })
	return c.Does(func(args []string) error {
		name, err := season.ParseName(args[0])
		if err != nil {
			return err
		}
		var data []byte
		var l *season.League
		if *path == "" {
			l, err = season.FromTeams(name, rules, nil)
		} else if data, err = openSheet(p, *path, season.SheetFor(rules, scoresheet.Roster), &options); err == nil {
			l, err = season.FromRoster(name, rules, data, options)
		}
		if err != nil {
			return store.In(*path, err)
		}
		when.apply(l)
		saved, err := leagues(p).Create(l, time.Now())
		if err != nil {
			return err
		}
		defer saved.File.Abandon()
		return saveLeague(p, saved, slices.Concat([]message.Message{l.Rosters()}, l.StatedHandicaps(), season.RosterLabels(data, options)))
	})
}

// changeLeague changes a saved league, wholly or not at all, and says what was done.
func changeLeague(p *console.Program, name string, change func(*season.League) ([]message.Message, error)) error {
	id, err := findLeague(p, name)
	if err != nil {
		return err
	}
	saved, err := leagues(p).Open(id)
	if err != nil {
		return err
	}
	defer saved.File.Abandon()
	before := saved.League
	notes, err := change(&saved.League)
	if err != nil {
		return message.Err("season.nothing-changed", err)
	}
	replaced, kept, err := leagues(p).KeepReplaced(id, &before, &saved.League)
	if err != nil {
		return message.Err("season.nothing-changed", err)
	}
	const mostListed = 12
	if more := len(replaced) - mostListed; more > 0 {
		replaced = append(replaced[:mostListed], message.New("season.more-replaced", more))
	}
	if kept != "" {
		notes = append(append(notes, replaced...), message.New("season.copy-kept", kept, saved.File.Path()))
	}
	displaced, kept, err := saved.KeepDisplaced(before, saved.League, calendar.DayOf(time.Now()))
	if err != nil {
		return message.Err("season.nothing-changed", err)
	}
	if kept != "" {
		notes = append(append(notes, displaced...), message.New("season.displaced", len(displaced), kept))
	}
	return saveLeague(p, saved, append(notes, saved.MovedPoints(&before, mostListed)...))
}

// saveLeague says what was done only once it is on the disk.
func saveLeague(p *console.Program, saved *season.Saved, notes []message.Message) error {
	if err := saved.Write(calendar.DayOf(time.Now())); err != nil {
		return err
	}
	for _, note := range notes {
		p.Print(p.Say(note))
	}
	return nil
}

// changesLeague has a command change a league by a sheet.
func changesLeague(c *console.Command, kind scoresheet.Kind, options *season.Options, apply season.Import) *console.Command {
	sheetFlags(c, kind, &options.Source)
	completeLeague(c)
	return c.Does(func(args []string) error {
		return changeLeague(c.Program, args[0], func(l *season.League) (notes []message.Message, err error) {
			data, err := openSheet(c.Program, args[1], season.SheetFor(l.Rules(), kind), &options.Source)
			if err == nil {
				notes, err = apply(l, data, *options)
			}
			return notes, store.In(args[1], err)
		})
	})
}

func leagueImportCommand(p *console.Program) *console.Command {
	c := p.Command("import NAME FILE", "season.cli-import", 2, 2)
	var options season.Options
	c.Cobra.Flags().BoolVar(&options.KeepOthers, "keep-others", false, p.T("season.flag-keep-others"))
	c.Cobra.Flags().BoolVar(&options.Replace, "replace", false, p.T("season.flag-replace"))
	return changesLeague(c, scoresheet.Nights, &options, (*season.League).ImportNights)
}

func rosterCommand(p *console.Program) *console.Command {
	return changesLeague(p.Command("roster NAME FILE", "season.cli-roster", 2, 2), scoresheet.Roster, &season.Options{}, (*season.League).ImportRoster)
}

// findLeague warns of the league's copies that differ from it.
func findLeague(p *console.Program, name string) (store.ID, error) {
	id, err := leagues(p).Find(name)
	if err == nil {
		p.WarnOf(leagues(p).Conflicts(id)...)
	}
	return id, err
}

func readLeague(p *console.Program, name string) (*season.League, error) {
	id, err := findLeague(p, name)
	if err != nil {
		return nil, err
	}
	return leagues(p).Read(id)
}

// completeLeague offers the leagues for a first argument, and files after it.
func completeLeague(c *console.Command) {
	c.Cobra.ValidArgsFunction = func(_ *cobra.Command, args []string, _ string) (names []string, _ cobra.ShellCompDirective) {
		if len(args) > 0 {
			return nil, cobra.ShellCompDirectiveDefault
		}
		listed, _ := leagues(c.Program).List()
		for _, l := range listed {
			names = append(names, l.Name)
		}
		return names, cobra.ShellCompDirectiveNoFileComp
	}
}
