package importer

import (
	"bytes"
	"fmt"
	"strings"

	"tichu-bowl/internal/store"
	"tichu-bowl/internal/text"
)

// Identity tells the copies of a saved record or pad from other games.
func Identity(kind store.Kind) store.Identity {
	identity := store.Identity{
		Key:       func(start []byte) string { return savedKey(parseStart(kind, start)) },
		Continues: func(later, earlier []byte) bool { return continues(ParseSave(kind, later), ParseSave(kind, earlier)) },
	}
	if kind == store.Pad {
		identity.Alike = alikePads
	}
	return identity
}

// parseStart reads a save's whole lines, and a record only as far as its first deal.
func parseStart(kind store.Kind, data []byte) Parsed {
	start, _, dealt := strings.Cut(text.Start(data), "\nlarge ")
	if !dealt {
		start = start[:max(0, strings.LastIndexByte(start, '\n'))]
	}
	return ParseSave(kind, []byte(start+"\n"))
}

// savedKey has the date, since a seed can deal the same cards again.
func savedKey(game Parsed) string {
	if game.Err != nil {
		return ""
	}
	if id := identify(game); id.steps != "" {
		return fmt.Sprint(id.key, game.begun().Unix())
	}
	return ""
}

// alikePads is needed because a pad's date may be only a day, or that of an imported file.
func alikePads(first, second []byte) bool {
	a, b := ParseSave(store.Pad, first), ParseSave(store.Pad, second)
	if a.Err != nil || b.Err != nil {
		return false
	}
	if timed(a.Pad) {
		return resemble(a.Pad, b.Pad)
	}
	return sameGame(identify(a), identify(b)) && min(len(a.Pad.Rounds()), len(b.Pad.Rounds())) >= tellingRounds ||
		bytes.Equal(first, second) || corrects(a.Pad, b.Pad)
}

func continues(later, earlier Parsed) bool {
	switch {
	case later.Err != nil || earlier.Err != nil:
		return false
	case later.Pad != nil:
		return later.Pad.Continues(earlier.Pad) && (!redated(earlier.Pad) || later.Pad.Date.Equal(earlier.Pad.Date))
	}
	a, b := identify(later), identify(earlier)
	return a.key.players == b.key.players && a.length >= b.length && sameGame(a, b)
}
