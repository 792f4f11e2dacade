package pad

import (
	"strings"

	"tichu-bowl/internal/message"
	"tichu-bowl/internal/tichu/record"
)

// quote writes a name as one word of a line.
func quote(name string) string {
	if strings.Contains(name, " ") {
		return `"` + name + `"`
	}
	return name
}

// unquote makes one word of those between double quotes, straight or curly.
func unquote(words []string) ([]string, error) {
	var joined []string
	open := false
	for _, word := range words {
		if !open {
			joined = append(joined, "")
		}
		if last := &joined[len(joined)-1]; len(*last) <= longestWord {
			*last = strings.TrimSpace(*last + " " + strings.Map(func(r rune) rune {
				if strings.ContainsRune(`"“”„`, r) {
					open = !open
					return -1
				}
				return r
			}, word))
		}
	}
	if open {
		return nil, message.Err("pad.open-quote")
	}
	return joined, nil
}

// longestWord is more bytes than an option and a name take, so a quote still open there is a slip.
const longestWord = 200

func readPlayers(words []string) (players record.Players, err error) {
	names, err := unquote(words)
	switch {
	case err != nil:
		return players, err
	case len(names) > len(players):
		return players, message.Err("pad.quote-names", len(names))
	case len(names) < len(players):
		return players, message.Err("record.names-count", len(players), len(names))
	}
	return record.Players(names), record.CheckAnyNames(names)
}
