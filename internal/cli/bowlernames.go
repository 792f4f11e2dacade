package cli

import (
	"github.com/spf13/cobra"

	"tichu-bowl/internal/bowling/history"
	"tichu-bowl/internal/calendar"
	"tichu-bowl/internal/message"
	"tichu-bowl/internal/text"
)

func (p *program) renameBowlerCommand() *cobra.Command {
	command := p.command("rename NAME NEW", "stats.cli-rename", 2, 2, func(names []string) error {
		merge, err := p.history().Rename(names[0], names[1])
		if err == nil {
			p.say(p.T("stats.merged", merge.Name, merge.Into))
		}
		return err
	})
	command.ValidArgsFunction = p.completeBowlers
	return command
}

func (p *program) mergeBowlersCommand() *cobra.Command {
	var undo bool
	command := p.command("merge NAME INTO", "stats.cli-merge", 1, 2, func(names []string) error {
		if undo != (len(names) == 1) {
			return message.Err("stats.merge-form")
		}
		if undo {
			err := p.history().Unmerge(names[0])
			if err == nil {
				p.say(p.T("stats.unmerged", text.Safe(names[0])))
			}
			return err
		}
		merge, err := p.history().MergeNames(names[0], names[1])
		if err == nil {
			p.say(p.T("stats.merged", merge.Name, merge.Into))
		}
		return err
	})
	command.Flags().BoolVar(&undo, "undo", false, p.T("stats.flag-undo"))
	command.ValidArgsFunction = p.completeBowlers
	return command
}

func (p *program) completeBowlers(*cobra.Command, []string, string) (names []string, _ cobra.ShellCompDirective) {
	entries, _ := p.history().Load()
	for _, s := range history.Standings(entries, calendar.Range{}) {
		names = append(names, text.Safe(s.Name))
	}
	return names, cobra.ShellCompDirectiveNoFileComp
}
