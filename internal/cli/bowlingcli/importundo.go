package bowlingcli

import (
	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"tichu-bowl/internal/bowling/scoresheet"
	"tichu-bowl/internal/cli/console"
	"tichu-bowl/internal/message"
)

// undoFlag adds --undo, which stands in place of the command's file and of every flag for reading one.
func undoFlag(c *console.Command) *bool {
	undo, withFile := c.BoolFlag("undo", "history.flag-undo"), c.Cobra.Args
	c.Cobra.Args = func(command *cobra.Command, args []string) error {
		if !*undo || console.WantsVersion(command) {
			return withFile(command, args)
		}
		alone := len(args) == 0
		command.LocalFlags().VisitAll(func(flag *pflag.Flag) {
			alone = alone && (!flag.Changed || flag.Name == "undo" || flag.Name == "dry-run")
		})
		if !alone {
			return message.Err("history.undo-alone")
		}
		return nil
	}
	return undo
}

func undoImport(p *console.Program, dryRun bool) error {
	undone, err := leagues(p).History().UndoImport(dryRun)
	if err != nil {
		return err
	}
	for _, line := range scoresheet.Undone(undone, dryRun) {
		p.Print(p.Say(line))
	}
	return nil
}
