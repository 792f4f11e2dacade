package tichucli

import (
	"errors"
	"strconv"

	"tichu-bowl/internal/cli/console"
	"tichu-bowl/internal/locale"
	"tichu-bowl/internal/store"
	"tichu-bowl/internal/text"
	"tichu-bowl/internal/tichu/importer"
	"tichu-bowl/internal/tichu/record"
	"tichu-bowl/tichu"
)

type legalGame struct {
	File        string        `json:"file"`
	Game        int           `json:"game,omitempty"`
	OK          bool          `json:"ok"`
	Scores      []tichu.Score `json:"scores"`
	Total       tichu.Score   `json:"total"`
	Winner      *string       `json:"winner"`
	Corrections []correction  `json:"corrections,omitempty"`
}

type correction struct {
	Round  int         `json:"round"`
	Line   int         `json:"line"`
	Stated tichu.Score `json:"stated"`
	Score  tichu.Score `json:"score"`
}

type illegalGame struct {
	File string `json:"file"`
	Game int    `json:"game,omitempty"`
	OK   bool   `json:"ok"`
	// Line is 0 for a file that could not be read at all.
	Line  int    `json:"line"`
	Error string `json:"error"`
}

func checkCommand(p *console.Program) *console.Command {
	c := p.Command("check FILE...", "cli.check", 1, console.Unlimited)
	asJSON, choice := c.JSONFlag(), readingFlags(c)
	c.CompleteFiles("tichu", "pad", "tch")
	return c.Does(func(paths []string) (failed error) {
		for _, path := range expandWildcards(paths) {
			for _, game := range readGames(p, path, *choice) {
				printChecked(p, path, game, *asJSON)
				if game.Err != nil {
					failed = console.ErrReported
				}
			}
		}
		return failed
	})
}

func printChecked(p *console.Program, path string, game importer.Parsed, asJSON bool) {
	name := gameName(p, path, game)
	switch {
	case asJSON && game.Err == nil:
		p.PrintJSON(legalResult(path, game))
	case asJSON:
		p.PrintJSON(illegalResult(path, game))
	case game.Err == nil:
		printScoreSheet(p, name, game)
	case errors.As(game.Err, new(record.LineError)):
		p.Print(p.Error(store.In(name, game.Err)))
	default:
		p.WarnOf(store.In(name, game.Err))
	}
	warnNotes(p, path, game)
}

func illegalResult(path string, game importer.Parsed) illegalGame {
	result, cause := illegalGame{File: path, Game: game.Number}, game.Err
	if illegal, ok := errors.AsType[record.LineError](cause); ok {
		result.Line, cause = illegal.Line, illegal.Cause
	}
	result.Error = locale.English.Error(cause)
	return result
}

func legalResult(path string, game importer.Parsed) legalGame {
	sheet := game.Sheet()
	result := legalGame{File: path, Game: game.Number, OK: true, Total: sheet.Total()}
	result.Scores = append([]tichu.Score{}, sheet.Scores()...)
	if sheet.Outcome() != tichu.Unfinished {
		winners := map[tichu.Outcome]string{tichu.WonByA: "A", tichu.WonByB: "B", tichu.Drawn: "draw"}
		result.Winner = new(winners[sheet.Outcome()])
	}
	for _, corrected := range game.Corrections {
		result.Corrections = append(result.Corrections, correction(corrected))
	}
	return result
}

func printScoreSheet(p *console.Program, name string, game importer.Parsed) {
	sheet, players := game.Sheet(), game.Header().Players
	teams := [2]string{"A " + players.Team(tichu.TeamA), "B " + players.Team(tichu.TeamB)}
	row := func(label, a, b string) {
		a, b = text.PadLeft(a, text.Width(teams[0])), text.PadLeft(b, text.Width(teams[1])+3)
		p.Print("  " + text.Pad(label, 12) + a + b)
	}
	p.Print(name)
	row("", teams[0], teams[1])
	for i, score := range sheet.Scores() {
		if game.Pad != nil {
			for _, swap := range game.Pad.SwapsBefore(i) {
				p.Print("  " + p.Say(swap))
			}
		}
		row(p.T("table.round", i+1), strconv.Itoa(score[0]), strconv.Itoa(score[1]))
	}
	row(p.T("table.total"), strconv.Itoa(sheet.Total()[0]), strconv.Itoa(sheet.Total()[1]))
	p.Print("  " + p.Say(game.Finishers().Verdict(sheet.Outcome())))
}
