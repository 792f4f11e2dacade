package bowlingcli

import (
	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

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
	switch {
	case err != nil:
		return err
	case undone.Removed+undone.Returned+len(undone.Changed) == 0:
		p.Print(p.T("history.undo-nothing"))
	case dryRun:
		p.Print(p.T("history.would-undo", undone.Removed, undone.Returned))
	default:
		p.Print(p.T("history.undone", undone.Removed, undone.Returned))
	}
	for _, e := range undone.Changed {
		p.Print(p.T("history.undo-changed", e.Bowler, e.Number, e.Day))
	}
	if undone.Kept != "" {
		p.Print(p.T("history.undo-kept", undone.Kept))
	}
	return nil
}
