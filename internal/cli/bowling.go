package cli

import (
	"github.com/spf13/cobra"

	"tichu-bowl/bowling"
	"tichu-bowl/internal/text"
	"tichu-bowl/tui"
)

func (p *program) bowlingCommand() *cobra.Command {
	var players *string
	command := p.command("bowling", "cli.bowling", 0, 0, func([]string) error {
		if players == nil {
			return p.show(tui.Bowling(nil), nil)
		}
		match, err := bowling.NewMatch(bowling.Standard, text.Words(*players)...)
		if err != nil {
			return err
		}
		return p.show(tui.Bowling(&match), nil)
	})
	valueFlag(command, command.Flags(), "players", p.T("cli.flag-bowlers"), nil, func(value string) error {
		players = &value
		return nil
	})
	command.AddCommand(p.scoreCommand(), p.importCommand(), p.exportCommand(), p.statsCommand())
	command.AddCommand(p.renameBowlerCommand(), p.mergeBowlersCommand(), p.leagueCommand())
	return command
}
