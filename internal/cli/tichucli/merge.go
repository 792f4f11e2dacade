package tichucli

import (
	"tichu-bowl/internal/cli/console"
	"tichu-bowl/internal/message"
	"tichu-bowl/internal/tichu/club"
)

func mergeCommand(p *console.Program) *console.Command {
	c := p.Command("merge NAME INTO", "club.cli-merge", 1, 2)
	undo := c.BoolFlag("undo", "club.flag-undo")
	completePeople(c)
	return c.Does(func(names []string) error {
		if *undo != (len(names) == 1) {
			return message.Err("club.merge-form")
		}
		if *undo {
			return p.Done(club.Unmerge(p.Data, names[0]), "club.unmerged", names[0])
		}
		merge, err := loadBook(p).Merge(p.Data, names[0], names[1])
		return p.Done(err, "club.merged", merge.Name, merge.Into)
	})
}
