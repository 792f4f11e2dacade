package tichucli

import (
	"cmp"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"tichu-bowl/internal/cli/console"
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

func logFlags(c *console.Command) *logChoice {
	const mostGames = 100_000
	choice := readingFlags(c)
	c.CountFlag(&choice.game, "game", "log.flag-game", mostGames)
	return choice
}

// readingFlags is logFlags for a command that takes every game of a file.
func readingFlags(c *console.Command) *logChoice {
	choice := new(logChoice)
	c.EncodingFlag(&choice.encoding)
	console.Flag(c, &choice.target, "target", c.T("log.flag-target"), func(value string) (int, error) {
		rules, err := tichu.ParseRules("official,target=" + strings.TrimSpace(value))
		return rules.Target, err
	})
	return choice
}

// readGames returns the games of a file or, as its only game, why it cannot be read.
func readGames(p *console.Program, path string, choice logChoice) []importer.Parsed {
	data, err := p.Read(path, record.Limit)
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
func readGame(p *console.Program, path string, choice logChoice) (importer.Parsed, error) {
	games := readGames(p, path, choice)
	if choice.game > len(games) {
		err := message.Err("log.no-such-game", len(games), choice.game)
		if len(games) == 1 {
			err = cmp.Or(games[0].Err, err)
		}
		return importer.Parsed{Err: err}, store.In(path, err)
	}
	game := games[max(choice.game, 1)-1]
	if len(games) > 1 && choice.game == 0 {
		p.Warn(p.T("file.in", path, message.New("log.game-taken", len(games), game.Number)))
	}
	warnNotes(p, path, game)
	if game.Record != nil {
		game.Err = game.Record.Playable()
	}
	return game, store.In(gameName(p, path, game), game.Err)
}

// readRecord is readGame for a command that needs the cards.
func readRecord(p *console.Program, path string, choice logChoice) (importer.Parsed, error) {
	game, err := readGame(p, path, choice)
	if game.Pad != nil {
		game = importer.Parsed{Err: message.Err("log.pad-has-no-cards")}
		err = store.In(path, game.Err)
	}
	return game, err
}

// gameName is the file's name and, in a file of several games, the game's number.
func gameName(p *console.Program, path string, game importer.Parsed) string {
	if game.Number == 0 {
		return path
	}
	return p.T("log.game-of", path, game.Number)
}

func warnNotes(p *console.Program, path string, game importer.Parsed) {
	for _, note := range game.Notes {
		p.Warn(p.T("file.in", gameName(p, path, game), note))
	}
}
