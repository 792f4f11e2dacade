package cli

import (
	"bytes"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"tichu-bowl/internal/bowling/history"
	"tichu-bowl/internal/bowling/scoresheet"
	"tichu-bowl/internal/calendar"
	"tichu-bowl/internal/message"
	"tichu-bowl/internal/spreadsheet"
	"tichu-bowl/internal/store"
)

func (p *program) history() history.History { return p.leagues().History() }

// games reads the history, and warns of what could not be counted.
func (p *program) games() ([]history.Entry, error) {
	entries, warnings, err := p.history().Read()
	p.warnOf(warnings)
	return entries, err
}

// findLeague warns of the league's copies that differ from it.
func (p *program) findLeague(name string) (store.ID, error) {
	id, err := p.leagues().Find(name)
	if err == nil {
		p.warnOf(p.leagues().Conflicts(id))
	}
	return id, err
}

func (p *program) warnOf(warnings []error) {
	for _, warning := range warnings {
		p.warn(p.Error(warning))
	}
}

func (p *program) importCommand() *cobra.Command {
	var options scoresheet.Options
	var policy history.Policy
	var replace, keepBoth bool
	command := p.command("import FILE", "cli.import", 1, 1, func(args []string) error {
		if replace {
			policy.Differing = history.Replace
		} else if keepBoth {
			policy.Differing = history.KeepBoth
		}
		if err := p.importSheet(args[0], options, policy); err != nil {
			return message.Err("cli.nothing-imported", err)
		}
		return nil
	})
	checkArgs := command.Args
	command.Args = func(command *cobra.Command, args []string) error {
		if replace && keepBoth {
			return message.Err("sheet.replace-or-keep")
		}
		return checkArgs(command, args)
	}
	flags := command.Flags()
	orders := []string{string(calendar.MonthFirst), string(calendar.DayFirst), string(calendar.YearFirst)}
	choiceFlag(command, flags, "dates", p.T("cli.flag-dates"), orders,
		func(choice string) { options.Order = calendar.DateOrder(choice) })
	p.sheetFlags(command, &options.Options)
	flags.StringVar(&options.Bowler, "bowler", "", p.T("sheet.flag-bowler"))
	flags.StringVar(&options.Date, "date", "", p.T("sheet.flag-date"))
	flags.StringVar(&options.Score, "score", "", p.T("sheet.flag-score"))
	flags.BoolVar(&policy.DryRun, "dry-run", false, p.T("sheet.flag-dry-run"))
	flags.BoolVar(&replace, "replace", false, p.T("sheet.flag-replace"))
	flags.BoolVar(&keepBoth, "keep-both", false, p.T("sheet.flag-keep-both"))
	flags.BoolVar(&policy.Restore, "restore", false, p.T("cli.flag-restore"))
	return completeFiles(command, "csv", "tsv", "xlsx")
}

func (p *program) importSheet(path string, options scoresheet.Options, policy history.Policy) error {
	defer scoresheet.LimitMemory()()
	reading, err := p.readSheet(path, options)
	if err != nil {
		return store.In(path, err)
	}
	outcome, err := p.history().Import(reading.Games, policy)
	if err != nil {
		return err
	}
	for change := range outcome.Changes {
		if policy.DryRun || change.Replaces {
			p.say(scoresheet.ChangeLine(change))
		}
	}
	for _, line := range append(scoresheet.Result(outcome.Tally, policy.DryRun), reading.Report()...) {
		p.say(p.Say(line))
	}
	if outcome.Kept != "" {
		p.say(p.T("history.kept", outcome.Kept))
	}
	return nil
}

func (p *program) readSheet(path string, options scoresheet.Options) (*scoresheet.Reading, error) {
	data, err := p.read(path, spreadsheet.Limit)
	if err != nil {
		return nil, err
	}
	progress := p.newProgress()
	defer progress.clear()
	options.Progress = func(done float64) {
		progress.show(func() string { return p.T("cli.import-progress", int(100*done)) })
	}
	return scoresheet.Read(data, options)
}

func (p *program) exportCommand() *cobra.Command {
	command := p.command("export [FILE]", "cli.export", 0, 1, func(args []string) error {
		entries, err := p.games()
		if err != nil {
			return err
		}
		if len(args) == 0 || args[0] == "-" {
			return spreadsheet.WriteCSV(p.out, scoresheet.Export(entries))
		}
		if err := exportFile(args[0], entries); err != nil {
			return store.In(args[0], err)
		}
		p.say(p.T("sheet.exported", len(entries), args[0]))
		return nil
	})
	return completeFiles(command, "csv", "xlsx")
}

// exportFile touches the file only once all that goes in it is known.
func exportFile(path string, entries []history.Entry) (err error) {
	var content bytes.Buffer
	switch strings.ToLower(filepath.Ext(path)) {
	case ".csv":
		err = spreadsheet.WriteExcelCSV(&content, scoresheet.Export(entries))
	case ".xlsx":
		err = spreadsheet.WriteXLSX(&content, "Games", scoresheet.Export(entries))
	default:
		err = message.Err("sheet.export-kind")
	}
	if err != nil {
		return err
	}
	return store.WriteFile(path, content.Bytes())
}
