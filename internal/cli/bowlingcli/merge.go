package bowlingcli

import (
	"tichu-bowl/internal/cli/console"
	"tichu-bowl/internal/message"
	"tichu-bowl/internal/text"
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
			err := leagues(p).History().Unmerge(names[0])
			if err == nil {
				p.Print(p.T("stats.unmerged", text.Safe(names[0])))
			}
			return err
		}
		merge, err := leagues(p).History().MergeNames(names[0], names[1])
		if err == nil {
			p.Print(p.T("stats.merged", merge.Name, merge.Into))
		}
		return err
	})
}
