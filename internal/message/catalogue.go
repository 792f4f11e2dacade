package message

import (
	"encoding/json"
	"io/fs"
	"strings"
	"sync"

	"tichu-bowl/assets"
)

var catalogues fs.FS = assets.Files

// catalogue is the messages of one file, by name and then by language.
type catalogue map[string]map[string]string

// loaded has each catalogue that has been needed, by its file's name.
var loaded sync.Map

func lookup(lang string, key Key) string {
	file, name, _ := strings.Cut(string(key), ".")
	messages, ok := loaded.Load(file)
	if !ok {
		data, _ := fs.ReadFile(catalogues, "messages/"+file+".json")
		var parsed catalogue
		_ = json.Unmarshal(data, &parsed) // A test finds every message.
		messages, _ = loaded.LoadOrStore(file, parsed)
	}
	if wording, ok := messages.(catalogue)[name][lang]; ok {
		return wording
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
