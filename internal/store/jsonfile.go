package store

import (
	"encoding/json"
	"errors"
	"strings"

	"tichu-bowl/internal/message"
	"tichu-bowl/internal/text"
)

// Versioned opens every JSON file. Embed it in the file's type.
type Versioned struct {
	Version int `json:"version"`
}

func (v *Versioned) versioned() *Versioned { return v }

// Document is a pointer to a type that embeds Versioned.
type Document[T any] interface {
	*T
	versioned() *Versioned
}

// Decode reads a JSON document of at most the given version. It names the line
// of any damage.
func Decode[T any, D Document[T]](data []byte, version int) (T, error) {
	var document T
	source, err := text.Decode(data)
	if err != nil {
		return document, err
	}
	err = json.Unmarshal([]byte(source), &document)
	stated := D(&document).versioned().Version
	if stated > version {
		return *new(T), message.Err("file.newer", stated)
	}
	if err == nil && stated > 0 {
		return document, nil
	}
	var offset int64
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		offset = syntax.Offset
	} else if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		offset = mismatch.Offset
	}
	line := 1 + strings.Count(source[:max(0, min(int(offset)-1, len(source)))], "\n")
	return *new(T), message.Err("file.line", line, message.Err("file.damaged"))
}

// Load reads a document of the folder. One that is not there yet is empty.
func Load[T any, D Document[T]](f Folder, name string, version int) (T, error) {
	var document T
	data, err := f.Read(name)
	if len(data) > 0 {
		document, err = Decode[T, D](data, version)
	}
	return document, In(f.Path(name), err)
}

// Edit changes a document under its lock, wholly or not at all. One that cannot
// be read is never overwritten.
func Edit[T any, D Document[T]](f Folder, name string, version int, edit func(*T) error) error {
	return f.Locked(name, func() error {
		document, err := Load[T, D](f, name, version)
		if err != nil {
			return err
		}
		if err := edit(&document); err != nil {
			return err
		}
		D(&document).versioned().Version = version
		data, err := json.MarshalIndent(document, "", " ")
		if err != nil {
			return err
		}
		return replace(f.Path(name), append(data, '\n'))
	})
}
