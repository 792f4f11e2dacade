// Package locale words messages and errors in the user's language. It knows neither
// game: each registers the wording of its own facts.
package locale

import (
	"fmt"
	"reflect"
	"strings"

	"tichu-bowl/assets"
	"tichu-bowl/internal/message"
	"tichu-bowl/internal/text"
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

// Other returns the language that is not l.
func Other(l Lang) Lang {
	if l == Korean {
		return English
	}
	return Korean
}

// Text is something written out in each language.
type Text map[Lang]string

// T words a message.
func (l Lang) T(key message.Key, args ...any) string {
	return message.Fill(string(l), key, args, l.Word)
}

// Say words a message that was put together elsewhere.
func (l Lang) Say(m message.Message) string { return l.T(m.Key, m.Args...) }

// wordings has the games' own facts, such as cards and refusals, so that this package need import neither game.
var wordings = map[reflect.Type]func(Lang, any) string{}

// Register says how a kind of fact is worded. Call it only from init.
func Register[Fact any](word func(Lang, Fact) string) {
	wordings[reflect.TypeFor[Fact]()] = func(l Lang, fact any) string { return word(l, fact.(Fact)) }
}

// Word words one fact.
func (l Lang) Word(arg any) string {
	switch arg := arg.(type) {
	case message.Key:
		return l.T(arg)
	case message.Message:
		return l.Say(arg)
	case []message.Message:
		sentences := make([]string, len(arg))
		for i, m := range arg {
			sentences[i] = l.Say(m)
		}
		return strings.Join(sentences, " ")
	case Text:
		return arg[l]
	case error:
		return l.Error(arg)
	}
	if word, known := wordings[reflect.TypeOf(arg)]; known {
		return word(l, arg)
	}
	return text.Safe(fmt.Sprint(arg))
}

// Page returns a help page.
func (l Lang) Page(name string) string {
	page, _ := assets.Files.ReadFile("help/" + string(l) + "/" + name + ".txt") // A test reads every page.
	return strings.TrimSpace(string(page))
}
