package message

import (
	"encoding/json"
	"io/fs"
	"strings"
	"sync"

	"tichu-bowl/assets"
)

var catalogues fs.FS = assets.Files

// files caches each catalogue's messages, and wordings each message by its language.
var files, wordings sync.Map

func lookup(lang string, key Key) string {
	cached, ok := wordings.Load(key)
	if !ok {
		cached, _ = wordings.LoadOrStore(key, readMessage(key))
	}
	if message, ok := cached.(map[string]string)[lang]; ok {
		return message
	}
	return string(key)
}

// readMessage decodes one message alone, since a run needs few of a catalogue's.
func readMessage(key Key) (byLanguage map[string]string) {
	file, name, _ := strings.Cut(string(key), ".")
	messages, ok := files.Load(file)
	if !ok {
		data, _ := fs.ReadFile(catalogues, "messages/"+file+".json")
		var parsed map[string]json.RawMessage
		_ = json.Unmarshal(data, &parsed) // A test finds every message.
		messages, _ = files.LoadOrStore(file, parsed)
	}
	_ = json.Unmarshal(messages.(map[string]json.RawMessage)[name], &byLanguage)
	return byLanguage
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
