package tichucli

import (
	"strings"

	"tichu-bowl/internal/calendar"
	"tichu-bowl/internal/cli/console"
	"tichu-bowl/internal/text"
	"tichu-bowl/internal/tichu/record"
	"tichu-bowl/tichu"
)

func teamsCommand(p *console.Program) *console.Command {
	c := p.Command("teams A B C D", "club.cli-teams", 1, console.Unlimited)
	completePeople(c)
	return c.Does(func(names []string) error {
		players, err := record.ParsePlayers(strings.Join(names, ","))
		if err != nil {
			return err
		}
		var rows [][]string
		for _, split := range loadBook(p).Standings(calendar.Range{}).FairTeams(players) {
			teams := p.T("table.versus", split.Players.Team(tichu.TeamA), split.Players.Team(tichu.TeamB))
			rows = append(rows, []string{teams, split.Odds()})
		}
		p.Print(text.Table(rows, 1)...)
		return nil
	})
}
