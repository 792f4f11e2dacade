package message

import (
	"encoding/json"
	"strings"
	"sync"

	"tichu-bowl/assets"
)

// catalogue has the messages of one file, by their name and then their language.
type catalogue map[string]map[string]string

// catalogues caches the files. Each is read when first used, to keep start-up short.
var catalogues sync.Map

func lookup(lang string, key Key) string {
	file, name, _ := strings.Cut(string(key), ".")
	cached, ok := catalogues.Load(file)
	if !ok {
		var read catalogue
		if data, err := assets.Files.ReadFile("messages/" + file + ".json"); err == nil {
			_ = json.Unmarshal(data, &read) // A test reads every catalogue.
		}
		cached, _ = catalogues.LoadOrStore(file, read)
	}
	if message, ok := cached.(catalogue)[name][lang]; ok {
		return message
	}
	return string(key)
}

// Fill returns a message's text with its slots filled. In the catalogue {1} is the
// first argument, and {1|pin|pins} is the word that agrees with that number.
func Fill(lang string, key Key, args []any, word func(arg any) string) string {
	rest := lookup(lang, key)
	if len(args) == 0 {
		return rest
	}
	var out strings.Builder
	for {
		before, after, found := strings.Cut(rest, "{")
		out.WriteString(before)
		if !found {
			return out.String()
		}
		var slot string
		slot, rest, _ = strings.Cut(after, "}")
		out.WriteString(fillSlot(slot, args, word))
	}
}

func fillSlot(slot string, args []any, word func(any) string) string {
	if slot == "" || int(slot[0]-'1') >= len(args) {
		return "{" + slot + "}"
	}
	worded := word(args[slot[0]-'1'])
	one, many, counted := strings.Cut(strings.TrimPrefix(slot[1:], "|"), "|")
	switch {
	case !counted:
		return worded
	case worded == "1":
		return one
	}
	return many
}
