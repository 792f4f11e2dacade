// Package bowlingcli is the command `bowling` and those under it. It knows no rules.
package bowlingcli

import (
	"tichu-bowl/bowling"
	"tichu-bowl/internal/bowling/season"
	"tichu-bowl/internal/cli/console"
	"tichu-bowl/internal/text"
	"tichu-bowl/tui"
)

// Command returns `bowling`, which alone opens the scoreboard.
func Command(p *console.Program) *console.Command {
	c := p.Command("bowling", "cli.bowling", 0, 0)
	players := c.TextFlag("players", "cli.flag-bowlers")
	c.Add(scoreCommand, importCommand, exportCommand, statsCommand, renameCommand, mergeCommand, leagueCommand)
	return c.Does(func([]string) error {
		if !c.Given("players") {
			return p.Show(tui.Bowling(nil), nil)
		}
		match, err := bowling.NewMatch(bowling.Standard, text.Words(*players)...)
		if err != nil {
			return err
		}
		return p.Show(tui.Bowling(&match), nil)
	})
}

func leagues(p *console.Program) season.Folder { return season.Folder{Data: p.Data} }
