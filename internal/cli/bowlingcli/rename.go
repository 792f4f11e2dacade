package bowlingcli

import "tichu-bowl/internal/cli/console"

func renameCommand(p *console.Program) *console.Command {
	c := p.Command("rename NAME NEW", "stats.cli-rename", 2, 2)
	completeBowlers(c)
	return c.Does(func(names []string) error {
		merge, err := leagues(p).History().Rename(names[0], names[1])
		return p.Done(err, "stats.merged", merge.Name, merge.Into)
	})
}
