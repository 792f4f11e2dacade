package store

import (
	"bytes"
	"cmp"
	"io"
	"os"
	"slices"
	"strings"
	"unicode/utf8"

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
	return f.Locked(name, func() error {
		// Other letters must not join a file that an editor has saved in another encoding.
		if size, clean := log.cleanEnds(path); clean && isASCII(lines) {
			return extend(path, size, lines)
		}
		old, err := f.Read(name)
		if err != nil {
			return err
		}
		whole, err := text.DecodeSave(old)
		if err == nil {
			whole, err = log.wholeLines(whole)
		}
		if err != nil {
			return In(path, err)
		}
		if whole == string(old) {
			return extend(path, int64(len(old)), lines)
		}
		return replace(path, append([]byte(whole), lines...))
	})
}

// cleanEnds says whether a file starts with the head and ends with a newline.
func (log Log) cleanEnds(path string) (size int64, clean bool) {
	file, err := os.Open(path)
	if err != nil {
		return 0, false
	}
	defer func() { _ = file.Close() }()
	first, last := make([]byte, len(log.Head)), make([]byte, 1)
	if _, err := file.ReadAt(first, 0); err != nil {
		return 0, false
	}
	size, err = file.Seek(0, io.SeekEnd)
	if err == nil {
		_, err = file.ReadAt(last, size-1)
	}
	return size, err == nil && string(first) == log.Head && bytes.Equal(last, []byte("\n"))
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

func isASCII(data []byte) bool {
	return !slices.ContainsFunc(data, func(b byte) bool { return b >= utf8.RuneSelf })
}
