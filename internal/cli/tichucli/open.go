package tichucli

import (
	"strconv"
	"strings"

	"tichu-bowl/internal/cli/console"
	"tichu-bowl/internal/tichu/importer"
	"tichu-bowl/tui"
)

func openCommand(p *console.Program) *console.Command {
	c := p.Command("open FILE", "cli.open", 1, 1)
	choice := logFlags(c)
	c.CompleteFiles("tichu", "pad", "tch")
	return c.Does(func(args []string) error {
		game, err := readGame(p, args[0], *choice)
		if err != nil {
			return err
		}
		return p.Show(tui.File(game, args[0], correctedRounds(p, game)), nil)
	})
}

// correctedRounds says in a line which rounds a log scored wrongly, or nothing.
func correctedRounds(p *console.Program, game importer.Parsed) string {
	if len(game.Corrections) == 0 {
		return ""
	}
	var rounds []string
	for _, corrected := range game.Corrections {
		rounds = append(rounds, strconv.Itoa(corrected.Round))
	}
	return p.T("log.corrected", strings.Join(rounds, ", "), len(rounds))
}
