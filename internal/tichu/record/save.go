package record

import (
	"strings"

	"tichu-bowl/internal/message"
	"tichu-bowl/internal/text"
)

// ParseSave reads a record that the program wrote, where a last line without a
// newline was cut off. It drops such a line and reports that it did, unless the
// line is legal and either ends a round or is of a kind that no longer legal line starts with.
func ParseSave(data []byte) (game *Game, cut bool, err error) {
	source, err := text.DecodeSave(data)
	if err != nil {
		return nil, false, err
	}
	whole := source[:strings.LastIndexByte(source, '\n')+1]
	game, err = parse(source)
	if last := appendWords(nil, source[len(whole):]); len(last) > 0 && (err != nil || !unambiguous(last) && game.Latest().Tally == nil) {
		game, err = parse(whole)
		cut = true
	}
	if err != nil {
		return nil, false, err
	}
	return game, cut, game.Playable()
}

func unambiguous(words []string) bool {
	switch strings.ToLower(words[0]) {
	case "pass", "call", "large", "round":
		return true
	case "take":
		return len(words) == 2 // "to Al" may be the start of "to Alex".
	}
	return false
}

// Playable returns an error for a record that stops before it names its players.
func (g *Game) Playable() error {
	if g.Players == (Players{}) {
		return message.Err("record.header-missing", "players")
	}
	return nil
}
