package tichucli

import (
	"tichu-bowl/internal/cli/console"
	"tichu-bowl/internal/tichu/pad"
	"tichu-bowl/internal/tichu/record"
	"tichu-bowl/tichu"
	"tichu-bowl/tui"
)

func padCommand(p *console.Program) *console.Command {
	c := p.Command("pad", "pad.cli", 0, 0)
	players, rules := c.TextFlag("players", "pad.flag-players"), new(tichu.House())
	rulesFlag(c, &rules)
	return c.Does(func([]string) (err error) {
		if !c.Given("players") && !c.Given("rules") {
			return p.Show(tui.Pad(nil), nil)
		}
		header := record.Header{Rules: *rules}
		if c.Given("players") {
			header.Players, err = record.ParsePlayers(*players)
		}
		if err != nil {
			return err
		}
		return p.Show(tui.Pad(pad.New(header)), nil)
	})
}
