// Package message carries something to say as a key and its facts, so that it can
// be worded later, in any language, by package locale. It knows neither game.
package message

import (
	"fmt"

	"tichu-bowl/internal/text"
)

// Key names a message: "table.round" is "round" in messages/table.json.
type Key string

// Message is a key and the facts that fill its slots. A fact that is itself a
// key, a message or an error is worded in its turn.
type Message struct {
	Key  Key
	Args []any
}

// New returns a Message.
func New(key Key, args ...any) Message { return Message{key, args} }

// String words the message in English, without the games' own vocabulary.
func (m Message) String() string {
	return Fill("en", m.Key, m.Args, func(arg any) string {
		if key, ok := arg.(Key); ok {
			arg = New(key)
		}
		return text.Safe(fmt.Sprint(arg))
	})
}

// Error is a Message that is an error.
type Error struct{ Message }

// Err returns an Error.
func Err(key Key, args ...any) error { return &Error{Message{key, args}} }

func (e *Error) Error() string { return e.String() }

// Unwrap returns the facts that are errors.
func (e *Error) Unwrap() []error {
	var causes []error
	for _, arg := range e.Args {
		if err, ok := arg.(error); ok {
			causes = append(causes, err)
		}
	}
	return causes
}
