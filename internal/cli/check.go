package cli

import (
	"errors"
	"strconv"

	"github.com/spf13/cobra"

	"tichu-bowl/internal/locale"
	"tichu-bowl/internal/record"
	"tichu-bowl/internal/store"
	"tichu-bowl/internal/text"
	"tichu-bowl/tichu"
)

type legalRecord struct {
	File   string        `json:"file"`
	OK     bool          `json:"ok"`
	Scores []tichu.Score `json:"scores"`
	Total  tichu.Score   `json:"total"`
	Winner *string       `json:"winner"`
}

type illegalRecord struct {
	File string `json:"file"`
	OK   bool   `json:"ok"`
	// Line is 0 for a file that could not be read at all.
	Line  int    `json:"line"`
	Error string `json:"error"`
}

func (p *program) checkCommand() *cobra.Command {
	var asJSON bool
	command := p.command("check FILE...", "cli.check", 1, unlimited, func(paths []string) (failed error) {
		for _, path := range paths {
			game, err := p.readRecord(path)
			switch {
			case asJSON:
				p.sayJSON(checkResult(path, game, err))
			case err == nil:
				p.sayScoreSheet(path, game)
			case errors.As(err, new(record.LineError)):
				p.say(p.Error(store.In(path, err)))
			default:
				p.warn(p.Error(store.In(path, err)))
			}
			if err != nil {
				failed = errReported
			}
		}
		return failed
	})
	p.jsonFlag(command, &asJSON)
	return completeFiles("tichu", command)
}

func checkResult(path string, game *record.Game, err error) any {
	if illegal, ok := errors.AsType[record.LineError](err); ok {
		return illegalRecord{File: path, Line: illegal.Line, Error: locale.English.Error(illegal.Cause)}
	}
	if err != nil {
		return illegalRecord{File: path, Error: locale.English.Error(err)}
	}
	result := legalRecord{File: path, OK: true, Scores: append([]tichu.Score{}, game.Scores()...), Total: game.Total()}
	if game.Outcome() != tichu.Unfinished {
		winners := map[tichu.Outcome]string{tichu.WonByA: "A", tichu.WonByB: "B", tichu.Drawn: "draw"}
		result.Winner = new(winners[game.Outcome()])
	}
	return result
}

func (p *program) sayScoreSheet(path string, game *record.Game) {
	teams := [2]string{"A " + game.Players.Team(tichu.TeamA), "B " + game.Players.Team(tichu.TeamB)}
	row := func(label, a, b string) {
		a, b = text.PadLeft(a, text.Width(teams[0])), text.PadLeft(b, text.Width(teams[1])+3)
		p.say("  " + text.Pad(label, 12) + a + b)
	}
	p.say(path)
	row("", teams[0], teams[1])
	for i, score := range game.Scores() {
		row(p.T("table.round", i+1), strconv.Itoa(score[0]), strconv.Itoa(score[1]))
	}
	row(p.T("table.total"), strconv.Itoa(game.Total()[0]), strconv.Itoa(game.Total()[1]))
	p.say("  " + p.Say(game.Players.Verdict(game.Outcome())))
}
