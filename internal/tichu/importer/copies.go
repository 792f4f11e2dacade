package importer

import (
	"fmt"
	"strings"

	"tichu-bowl/internal/store"
	"tichu-bowl/internal/text"
)

// Identity tells the copies of a saved record or pad from other games.
func Identity(kind store.Kind) store.Identity {
	return store.Identity{
		Key:       func(start []byte) string { return savedKey(parseStart(kind, start)) },
		Continues: func(later, earlier []byte) bool { return continues(parseSave(kind, later), parseSave(kind, earlier)) },
	}
}

// parseStart reads a save's whole lines, and a record only as far as its first deal.
func parseStart(kind store.Kind, data []byte) Parsed {
	start, _, dealt := strings.Cut(text.Start(data), "\nlarge ")
	if !dealt {
		start = start[:max(0, strings.LastIndexByte(start, '\n'))]
	}
	return parseSave(kind, []byte(start+"\n"))
}

// savedKey has the date, since a seed can deal the same cards again. A pad's date may be
// only a day, or that of a file, so its first rounds are part of its key.
func savedKey(game Parsed) string {
	if game.Err != nil {
		return ""
	}
	id := identify(game)
	if id.steps == "" {
		return ""
	}
	key := fmt.Sprint(id.key, game.Header().Date.Unix())
	if game.Pad != nil {
		key += fmt.Sprint(game.Pad.Rounds()[:min(id.length, tellingRounds)])
	}
	return key
}

func continues(later, earlier Parsed) bool {
	switch {
	case later.Err != nil || earlier.Err != nil:
		return false
	case later.Pad != nil:
		return later.Pad.Continues(earlier.Pad)
	}
	a, b := identify(later), identify(earlier)
	return a.key.players == b.key.players && a.length >= b.length && sameGame(a, b)
}
