package cli

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"tichu-bowl/internal/gamefile"
	"tichu-bowl/internal/message"
	"tichu-bowl/internal/record"
	"tichu-bowl/internal/store"
	"tichu-bowl/tichu"
)

// logChoice is what the flags say of a log. Zero is a flag that was not given.
type logChoice struct{ game, target int }

func (p *program) logFlags(command *cobra.Command, choice *logChoice) {
	const mostGames = 100_000
	p.countFlag(command, "game", "log.flag-game", mostGames, &choice.game)
	p.targetFlag(command, &choice.target)
}

func (p *program) targetFlag(command *cobra.Command, target *int) {
	valueFlag(command, command.Flags(), "target", p.T("log.flag-target"), nil, func(value string) error {
		rules, err := tichu.ParseRules("official,target=" + strings.TrimSpace(value))
		*target = rules.Target
		return err
	})
}

// readGames returns the games of a file or, as its only game, why it cannot be read.
func (p *program) readGames(path string, target int) []gamefile.Game {
	data, err := p.read(path, record.Limit)
	if err != nil {
		return []gamefile.Game{{Err: err}}
	}
	return gamefile.Read(data, target)
}

// readGame returns the chosen game of a file, and tells its notes. The error is
// the game's, with the name of the file.
func (p *program) readGame(path string, choice logChoice) (gamefile.Game, error) {
	games := p.readGames(path, choice.target)
	if choice.game > len(games) {
		err := message.Err("log.no-such-game", len(games), choice.game)
		if len(games) == 1 {
			err = cmp.Or(games[0].Err, err)
		}
		return gamefile.Game{Err: err}, store.In(path, err)
	}
	game := games[max(choice.game, 1)-1]
	if len(games) > 1 && choice.game == 0 {
		p.warn(p.T("file.in", path, message.New("log.game-taken", len(games), game.Number)))
	}
	p.warnNotes(path, game)
	if game.Record != nil {
		game.Err = game.Record.Playable()
	}
	return game, store.In(p.gameName(path, game), game.Err)
}

// readRecord is readGame for a command that needs the cards.
func (p *program) readRecord(path string, choice logChoice) (gamefile.Game, error) {
	game, err := p.readGame(path, choice)
	if game.Pad != nil {
		game = gamefile.Game{Err: message.Err("log.pad-has-no-cards")}
		err = store.In(path, game.Err)
	}
	return game, err
}

// correctedRounds says in a line which rounds a log scored wrongly, or nothing.
func (p *program) correctedRounds(game gamefile.Game) string {
	if len(game.Corrections) == 0 {
		return ""
	}
	var rounds []string
	for _, corrected := range game.Corrections {
		rounds = append(rounds, strconv.Itoa(corrected.Round))
	}
	return p.T("log.corrected", strings.Join(rounds, ", "), len(rounds))
}

// gameName is the file's name and, in a file of several games, the game's number.
func (p *program) gameName(path string, game gamefile.Game) string {
	if game.Number == 0 {
		return path
	}
	return p.T("log.game-of", path, game.Number)
}

func (p *program) warnNotes(path string, game gamefile.Game) {
	for _, note := range game.Notes {
		p.warn(p.T("file.in", p.gameName(path, game), note))
	}
}
