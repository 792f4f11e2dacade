package cli

import (
	"strings"

	"github.com/spf13/cobra"

	"tichu-bowl/internal/calendar"
	"tichu-bowl/internal/tichu/pad"
	"tichu-bowl/internal/tichu/record"
	"tichu-bowl/tichu"
	"tichu-bowl/tui"
)

func (p *program) padCommand() *cobra.Command {
	var (
		players *string
		rules   *tichu.Rules
	)
	command := p.command("pad", "pad.cli", 0, 0, func([]string) (err error) {
		if players == nil && rules == nil {
			return p.show(tui.Pad(nil), nil)
		}
		header := record.Header{Rules: tichu.House()}
		if rules != nil {
			header.Rules = *rules
		}
		if players != nil {
			header.Players, err = record.ParsePlayers(*players)
		}
		if err != nil {
			return err
		}
		return p.show(tui.Pad(pad.New(header)), nil)
	})
	valueFlag(command, command.Flags(), "players", p.T("pad.flag-players"), nil, func(value string) error {
		players = &value
		return nil
	})
	p.rulesFlag(command, &rules)
	return command
}

func (p *program) teamsCommand() *cobra.Command {
	command := p.command("teams A B C D", "club.cli-teams", 1, unlimited, func(names []string) error {
		players, err := record.ParsePlayers(strings.Join(names, ","))
		if err != nil {
			return err
		}
		var rows [][]string
		for _, split := range p.book().Standings(calendar.Range{}).FairTeams(players) {
			teams := p.T("table.versus", split.Players.Team(tichu.TeamA), split.Players.Team(tichu.TeamB))
			rows = append(rows, []string{teams, split.Odds()})
		}
		p.sayTable(rows, 1)
		return nil
	})
	command.ValidArgsFunction = p.completePeople
	return command
}
