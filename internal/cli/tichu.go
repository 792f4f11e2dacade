package cli

import (
	"github.com/spf13/cobra"

	"tichu-bowl/internal/message"
	"tichu-bowl/internal/tichu/record"
	"tichu-bowl/tichu"
	"tichu-bowl/tui"
)

func (p *program) tichuCommand() *cobra.Command {
	var (
		players *string
		rules   *tichu.Rules
		seed    *uint64
		level   record.Level
	)
	command := p.command("tichu", "cli.tichu", 0, 0, func([]string) error {
		names, err := parsePlayers(players)
		if err != nil {
			return err
		}
		return p.show(tui.Tichu(names, rules, level), seed)
	})
	p.playersFlag(command, &players)
	p.rulesFlag(command, &rules)
	p.seedFlag(command, &seed)
	p.levelFlag(command, "bots", "cli.flag-bots", &level)
	command.AddCommand(p.checkCommand(), p.openCommand(), p.hintCommand(), p.arenaCommand(), p.hostCommand())
	command.AddCommand(p.importGamesCommand(), p.reviewCommand())
	command.AddCommand(p.padCommand(), p.clubStatsCommand(), p.teamsCommand(), p.mergeCommand())
	return command
}

func (p *program) playersFlag(command *cobra.Command, players **string) {
	valueFlag(command, command.Flags(), "players", p.T("cli.flag-players"), nil, func(value string) error {
		*players = &value
		return nil
	})
}

// parsePlayers reads up to four names, which are none if the flag was not given.
func parsePlayers(players *string) ([]string, error) {
	if players == nil {
		return nil, nil
	}
	names, err := record.ParseNames(*players)
	if err == nil && len(names) > int(tichu.Seats) {
		err = message.Err("record.names-count", int(tichu.Seats), len(names))
	}
	return names, err
}

func (p *program) rulesFlag(command *cobra.Command, rules **tichu.Rules) {
	offers := []string{
		"house", "official", "house,bombs=any-time", "house,small=before-own-play",
		"house,tie=play-on", "house,target=500", "official,target=500",
	}
	valueFlag(command, command.Flags(), "rules", p.T("cli.flag-rules"), offers, func(spec string) error {
		parsed, err := tichu.ParseRules(spec)
		*rules = &parsed
		return err
	})
}

func (p *program) openCommand() *cobra.Command {
	var choice logChoice
	command := p.command("open FILE", "cli.open", 1, 1, func(args []string) error {
		game, err := p.readGame(args[0], choice)
		if err != nil {
			return err
		}
		return p.show(tui.File(game, args[0], p.correctedRounds(game)), nil)
	})
	p.logFlags(command, &choice)
	return completeFiles(command, "tichu", "pad", "tch")
}

func completeFiles(command *cobra.Command, extensions ...string) *cobra.Command {
	command.ValidArgsFunction = cobra.FixedCompletions(extensions, cobra.ShellCompDirectiveFilterFileExt)
	return command
}
