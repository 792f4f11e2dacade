package bowlingcli

import (
	"tichu-bowl/internal/cli/console"
	"tichu-bowl/internal/message"
)

func mergeCommand(p *console.Program) *console.Command {
	c := p.Command("merge NAME INTO", "stats.cli-merge", 1, 2)
	undo := c.BoolFlag("undo", "stats.flag-undo")
	completeBowlers(c)
	return c.Does(func(names []string) error {
		if *undo != (len(names) == 1) {
			return message.Err("stats.merge-form")
		}
		if *undo {
			return p.Done(leagues(p).History().Unmerge(names[0]), "stats.unmerged", names[0])
		}
		merge, err := leagues(p).History().MergeNames(names[0], names[1])
		return p.Done(err, "stats.merged", merge.Name, merge.Into)
	})
}
