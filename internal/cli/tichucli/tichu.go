// Package tichucli is the command `tichu` and those under it. It knows no rules.
package tichucli

import (
	"tichu-bowl/internal/cli/console"
	"tichu-bowl/internal/tichu/record"
	"tichu-bowl/tui"
)

// Command returns `tichu`, which alone opens the table.
func Command(p *console.Program) *console.Command {
	c := p.Command("tichu", "cli.tichu", 0, 0)
	var table tableFlags
	table.add(c)
	c.Add(checkCommand, openCommand, hintCommand, arenaCommand, hostCommand, importCommand, reviewCommand)
	c.Add(padCommand, eveningCommand, statsCommand, teamsCommand, mergeCommand)
	return c.Does(func([]string) error {
		names, err := table.names(record.ParseNames)
		if err != nil {
			return err
		}
		return p.Show(tui.Tichu(names, table.rules, table.level), table.seed)
	})
}
