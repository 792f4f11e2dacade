package bowlingcli

import (
	"tichu-bowl/internal/bowling/history"
	"tichu-bowl/internal/bowling/scoresheet"
	"tichu-bowl/internal/calendar"
	"tichu-bowl/internal/cli/console"
	"tichu-bowl/internal/message"
	"tichu-bowl/internal/store"
)

func importCommand(p *console.Program) *console.Command {
	c := p.Command("import FILE", "cli.import", 1, 1)
	var options scoresheet.Options
	orders := []string{string(calendar.MonthFirst), string(calendar.DayFirst), string(calendar.YearFirst)}
	console.ChoiceFlag(c, &options.Order, "dates", "cli.flag-dates", orders...)
	sheetFlags(c, scoresheet.Games, &options.Source)
	flags := c.Cobra.Flags()
	flags.StringVar(&options.Bowler, "bowler", "", p.T("sheet.flag-bowler"))
	flags.StringVar(&options.Date, "date", "", p.T("sheet.flag-date"))
	flags.StringVar(&options.Score, "score", "", p.T("sheet.flag-score"))
	dryRun, restore := c.BoolFlag("dry-run", "sheet.flag-dry-run"), c.BoolFlag("restore", "cli.flag-restore")
	replace, keepBoth := c.BoolFlag("replace", "sheet.flag-replace"), c.BoolFlag("keep-both", "sheet.flag-keep-both")
	c.Refuses("sheet.replace-or-keep", func([]string) bool { return *replace && *keepBoth })
	c.Refuses("sheet.columns-or-score", func([]string) bool { return options.Score != "" && options.Columns != nil })
	c.CompleteFiles("csv", "tsv", "xlsx")
	undo := undoFlag(c)
	return c.Does(func(args []string) error {
		if *undo {
			return undoImport(p, *dryRun)
		}
		policy := history.Policy{DryRun: *dryRun, Restore: *restore}
		if *replace {
			policy.Differing = history.Replace
		} else if *keepBoth {
			policy.Differing = history.KeepBoth
		}
		if err := importSheet(p, args[0], options, policy); err != nil {
			return message.Err("cli.nothing-imported", err)
		}
		return nil
	})
}

func importSheet(p *console.Program, path string, options scoresheet.Options, policy history.Policy) error {
	reading, err := readSheet(p, path, options)
	if err != nil {
		return store.In(path, err)
	}
	outcome, err := leagues(p).History().Import(reading.Games, policy)
	if err != nil {
		return err
	}
	for change := range outcome.Changes {
		if policy.DryRun || change.Replaces {
			p.Print(scoresheet.ChangeLine(change))
		}
	}
	for _, line := range append(scoresheet.Result(outcome.Tally, policy.DryRun), reading.Report()...) {
		p.Print(p.Say(line))
	}
	if outcome.Kept != "" {
		p.Print(p.T("history.kept", outcome.Kept))
	}
	return nil
}

func readSheet(p *console.Program, path string, options scoresheet.Options) (*scoresheet.Reading, error) {
	data, err := openSheet(p, path, scoresheet.Games, &options.Source)
	if err != nil {
		return nil, err
	}
	progress := p.Progress()
	defer progress.Clear()
	options.Progress = func(done float64) {
		progress.Update(func() string { return p.T("cli.import-progress", int(100*done)) })
	}
	return scoresheet.Read(data, options)
}
