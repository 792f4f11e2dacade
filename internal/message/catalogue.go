package message

import (
	"bytes"
	"encoding/json"
	"strings"
	"sync"

	"tichu-bowl/assets"
)

// files caches each catalogue's bytes, and wordings each message by its language.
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

// readMessage decodes one message alone, which starts a line of its catalogue. The
// start needs a few from most catalogues, and decoding those whole took a quarter of it.
func readMessage(key Key) (byLanguage map[string]string) {
	file, name, _ := strings.Cut(string(key), ".")
	data, ok := files.Load(file)
	if !ok {
		read, _ := assets.Files.ReadFile("messages/" + file + ".json")
		data, _ = files.LoadOrStore(file, read)
	}
	_, rest, _ := bytes.Cut(data.([]byte), []byte("\n  \""+name+"\":"))
	_ = json.NewDecoder(bytes.NewReader(rest)).Decode(&byLanguage) // A test finds every message.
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
