package store

import (
	"cmp"
	"strings"

	"tichu-bowl/internal/text"
)

// Log describes a file of lines that only grows.
type Log struct {
	// Head is the first line of a new file.
	Head string
	// CheckHead refuses the first line of a file that must not be written to.
	CheckHead func(line string) error
	// Whole tells a last line that only lacks its newline from one that was cut off.
	Whole func(line string) bool
}

// Append adds lines to a log under its lock. A log that they cannot simply follow,
// because it was cut off or saved as UTF-16, is rewritten in UTF-8.
func (f Folder) Append(name string, log Log, lines []byte) error {
	path := f.Path(name)
	return f.Change(name, func(old []byte) ([]byte, error) {
		whole, err := text.DecodeSave(old)
		if err == nil {
			whole, err = log.wholeLines(whole)
		}
		if err != nil {
			return nil, In(path, err)
		}
		if whole == string(old) {
			return nil, extend(path, int64(len(old)), lines)
		}
		return append([]byte(whole), lines...), nil
	})
}

// wholeLines returns a log without a last line that was cut off, and ending in a newline.
func (log Log) wholeLines(source string) (string, error) {
	source = cmp.Or(source, log.Head)
	head, _, _ := strings.Cut(source, "\n")
	if err := log.CheckHead(head); err != nil {
		return "", err
	}
	end := strings.LastIndexByte(source, '\n') + 1
	if end == 0 || end < len(source) && log.Whole(source[end:]) {
		return source + "\n", nil
	}
	return source[:end], nil
}
