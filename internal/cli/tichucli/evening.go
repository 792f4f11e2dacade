package tichucli

import (
	"math/rand/v2"
	"strings"

	"tichu-bowl/internal/cli/console"
	"tichu-bowl/internal/text"
	"tichu-bowl/internal/tichu/evening"
	"tichu-bowl/internal/tichu/record"
	"tichu-bowl/tui"
)

// plannedTable is a line of `evening plan --json`.
type plannedTable struct {
	Game  int       `json:"game"`
	Table int       `json:"table"`
	A     [2]string `json:"a"`
	B     [2]string `json:"b"`
}

func eveningCommand(p *console.Program) *console.Command {
	c := p.Command("evening", "evening.cli", 0, 0)
	c.Add(planCommand)
	return c.Does(func([]string) error { return p.Show(tui.Evening(), nil) })
}

func planCommand(p *console.Program) *console.Command {
	c := p.Command("plan NAME...", "evening.cli-plan", 1, console.Unlimited)
	games, seed, asJSON, fixed := 3, new(rand.Uint64()), c.JSONFlag(), c.BoolFlag("teams", "evening.flag-teams")
	c.CountFlag(&games, "games", "evening.flag-games", evening.MostGames)
	seedFlag(c, &seed)
	completePeople(c)
	return c.Does(func(typed []string) error {
		names, err := record.ParseAnyNames(strings.Join(typed, ","))
		if err != nil {
			return err
		}
		e := evening.Evening{Seed: *seed, FixedTeams: *fixed}
		for err = e.Attend(names); err == nil && len(e.Games) < games; {
			err = e.Next(nil)
		}
		printRota(p, e.Games, *asJSON)
		return err
	})
}

func printRota(p *console.Program, games []evening.Game, asJSON bool) {
	var rows [][]string
	for number, game := range games {
		for i, table := range game.Tables {
			names := table.Players
			planned := plannedTable{number + 1, i + 1, [2]string{names[0], names[2]}, [2]string{names[1], names[3]}}
			if asJSON {
				p.PrintJSON(planned)
				continue
			}
			teams := p.T("table.versus", strings.Join(planned.A[:], "·"), strings.Join(planned.B[:], "·"))
			row := []string{p.T("evening.game", planned.Game), p.T("evening.table", planned.Table), teams}
			if i == len(game.Tables)-1 && len(game.Out) > 0 {
				row = append(row, p.T("evening.out", strings.Join(game.Out, ", ")))
			}
			rows = append(rows, row)
		}
	}
	p.Print(text.Table(rows, 4)...)
}
