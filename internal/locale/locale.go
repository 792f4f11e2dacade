// Package locale words messages and errors in the user's language. It is the
// only place where the rules' facts become sentences.
package locale

import (
	"encoding/json"
	"fmt"
	"strings"
	"sync"

	"tichu-bowl/assets"
	"tichu-bowl/internal/text"
	"tichu-bowl/tichu"
)

// Lang is a language that the program speaks.
type Lang string

// The languages.
const (
	English Lang = "en"
	Korean  Lang = "ko"
)

// Parse reads a language code or a locale name such as ko_KR.UTF-8.
func Parse(name string) (Lang, bool) {
	code := strings.ToLower(strings.TrimSpace(name))
	if end := strings.IndexAny(code, "_-.@"); end >= 0 {
		code = code[:end]
	}
	if Lang(code) == Korean {
		return Korean, true
	}
	return English, Lang(code) == English
}

// Key names a message: "table.round" is "round" in messages/table.json.
type Key string

type area map[string]map[Lang]string

// areas caches the catalogues. Each is read when first used, to keep start-up short.
var areas sync.Map

func (l Lang) lookup(key Key) string {
	name, id, _ := strings.Cut(string(key), ".")
	cached, ok := areas.Load(name)
	if !ok {
		var read area
		if data, err := assets.Files.ReadFile("messages/" + name + ".json"); err == nil {
			_ = json.Unmarshal(data, &read) // A test reads every catalogue.
		}
		cached, _ = areas.LoadOrStore(name, read)
	}
	if message, ok := cached.(area)[id][l]; ok {
		return message
	}
	return string(key)
}

// T words a message. In the catalogue {1} is the first argument, and
// {1|pin|pins} is the word that agrees with that number.
func (l Lang) T(key Key, args ...any) string {
	rest := l.lookup(key)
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
		out.WriteString(l.fill(slot, args))
	}
}

func (l Lang) fill(slot string, args []any) string {
	if slot == "" || int(slot[0]-'1') >= len(args) {
		return "{" + slot + "}"
	}
	word := l.word(args[slot[0]-'1'])
	one, many, counted := strings.Cut(strings.TrimPrefix(slot[1:], "|"), "|")
	switch {
	case !counted:
		return word
	case word == "1":
		return one
	}
	return many
}

func (l Lang) word(arg any) string {
	switch arg := arg.(type) {
	case Key:
		return l.T(arg)
	case error:
		return l.Error(arg)
	case tichu.CardSet:
		return l.Cards(arg)
	case tichu.Combination:
		return l.Combination(arg)
	}
	return text.Safe(fmt.Sprint(arg))
}

// Page returns a help page.
func (l Lang) Page(name string) string {
	page, _ := assets.Files.ReadFile("help/" + string(l) + "/" + name + ".txt") // A test reads every page.
	return strings.TrimSpace(text.Decode(page))
}
