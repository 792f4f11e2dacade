package cli

import (
	"cmp"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"tichu-bowl/internal/message"
	"tichu-bowl/internal/store"
	"tichu-bowl/internal/text"
	"tichu-bowl/internal/tichu/importer"
	"tichu-bowl/internal/tichu/record"
	"tichu-bowl/tichu"
)

// logChoice is what the flags say of a file of games. Zero is a flag that was not given.
type logChoice struct {
	game, target int
	encoding     text.Encoding
}

func (p *program) logFlags(command *cobra.Command, choice *logChoice) {
	const mostGames = 100_000
	p.countFlag(command, "game", "log.flag-game", mostGames, &choice.game)
	p.readingFlags(command, choice)
}

// readingFlags is logFlags for a command that takes every game of a file.
func (p *program) readingFlags(command *cobra.Command, choice *logChoice) {
	p.encodingFlag(command, func(named text.Encoding) { choice.encoding = named })
	valueFlag(command, command.Flags(), "target", p.T("log.flag-target"), nil, func(value string) error {
		rules, err := tichu.ParseRules("official,target=" + strings.TrimSpace(value))
		choice.target = rules.Target
		return err
	})
}

// readGames returns the games of a file or, as its only game, why it cannot be read.
func (p *program) readGames(path string, choice logChoice) []importer.Parsed {
	data, err := p.read(path, record.Limit)
	if err != nil {
		return []importer.Parsed{{Err: err}}
	}
	if choice.encoding.Name == "" {
		// Whether a file may stop inside a character is for its reader to say.
		if _, err := text.DecodeSave(data); err == nil {
			return importer.Read(data, choice.target)
		}
	}
	data, err = choice.encoding.ToUTF8(data)
	if fault, ok := errors.AsType[text.UndecodedError](err); ok {
		cause := message.Err("file.name-encoding", choice.encoding.String())
		return []importer.Parsed{{Err: record.LineError{Line: fault.Line, Cause: cause}}}
	}
	return importer.Read(data, choice.target)
}

// expandWildcards does for * and ? what the shells of Windows leave to the program.
// The name of a file, and a pattern that matches none, stay as they are.
func expandWildcards(args []string) (paths []string) {
	hidden := func(path string) bool { return strings.HasPrefix(filepath.Base(path), ".") }
	for _, arg := range args {
		var matches []string
		if _, err := os.Lstat(arg); err != nil {
			matches, _ = filepath.Glob(strings.ReplaceAll(arg, "[", "[[]")) // A bad pattern matches nothing.
			matches = slices.DeleteFunc(matches, func(path string) bool { return hidden(path) && !hidden(arg) })
		}
		if len(matches) == 0 {
			matches = []string{arg}
		}
		paths = append(paths, matches...)
	}
	return paths
}

// readGame returns the chosen game of a file, and tells its notes. The error is
// the game's, with the name of the file.
func (p *program) readGame(path string, choice logChoice) (importer.Parsed, error) {
	games := p.readGames(path, choice)
	if choice.game > len(games) {
		err := message.Err("log.no-such-game", len(games), choice.game)
		if len(games) == 1 {
			err = cmp.Or(games[0].Err, err)
		}
		return importer.Parsed{Err: err}, store.In(path, err)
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
func (p *program) readRecord(path string, choice logChoice) (importer.Parsed, error) {
	game, err := p.readGame(path, choice)
	if game.Pad != nil {
		game = importer.Parsed{Err: message.Err("log.pad-has-no-cards")}
		err = store.In(path, game.Err)
	}
	return game, err
}

// correctedRounds says in a line which rounds a log scored wrongly, or nothing.
func (p *program) correctedRounds(game importer.Parsed) string {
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
func (p *program) gameName(path string, game importer.Parsed) string {
	if game.Number == 0 {
		return path
	}
	return p.T("log.game-of", path, game.Number)
}

func (p *program) warnNotes(path string, game importer.Parsed) {
	for _, note := range game.Notes {
		p.warn(p.T("file.in", p.gameName(path, game), note))
	}
}
