package cli

import (
	"github.com/spf13/cobra"

	"tichu-bowl/internal/calendar"
	"tichu-bowl/internal/history"
	"tichu-bowl/internal/message"
	"tichu-bowl/internal/store"
)

func (p *program) history() history.History { return history.History{Folder: p.data} }

func (p *program) importCommand() *cobra.Command {
	var order calendar.DateOrder
	var restore bool
	command := p.command("import FILE", "cli.import", 1, 1, func(args []string) error {
		entries, err := p.readSheet(args[0], order)
		if err != nil {
			return message.Err("cli.nothing-imported", store.In(args[0], err))
		}
		merge := p.history().Import
		if restore {
			merge = p.history().Restore
		}
		tally, err := merge(entries)
		if err != nil {
			return message.Err("cli.nothing-imported", err)
		}
		p.say(p.T("cli.imported", tally.Added, tally.Known))
		if tally.Deleted > 0 {
			p.say(p.T("cli.left-deleted", tally.Deleted))
		}
		return nil
	})
	orders := []string{string(calendar.MonthFirst), string(calendar.DayFirst)}
	choiceFlag(command, command.Flags(), "dates", p.T("cli.flag-dates"), orders,
		func(choice string) { order = calendar.DateOrder(choice) })
	command.Flags().BoolVar(&restore, "restore", false, p.T("cli.flag-restore"))
	return completeFiles(command, "csv")
}

func (p *program) readSheet(path string, order calendar.DateOrder) ([]history.Entry, error) {
	data, err := p.read(path, history.SheetLimit)
	if err != nil {
		return nil, err
	}
	progress := p.newProgress()
	defer progress.clear()
	return history.ReadSheet(data, order, func(done float64) {
		progress.show(func() string { return p.T("cli.import-progress", int(100*done)) })
	})
}

func (p *program) exportCommand() *cobra.Command {
	return p.command("export", "cli.export", 0, 0, func([]string) error {
		entries, err := p.history().Load()
		if err != nil {
			return err
		}
		return history.Export(p.out, entries)
	})
}
