package store

import (
	"bytes"
	"errors"
	"io"
	"io/fs"
	"os"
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

// longestLogLine is more than any line of a log takes.
const longestLogLine = 4096

// Append adds lines to a log under its lock, reading no more than its two ends.
func (f Folder) Append(name string, log Log, lines []byte) error {
	path := f.Path(name)
	return f.locked(name, func() error {
		head, tail, size, err := readEnds(path)
		if errors.Is(err, fs.ErrNotExist) || err == nil && size == 0 {
			return replace(path, append([]byte(log.Head), lines...))
		}
		if err != nil {
			return err
		}
		if err := log.CheckHead(head); err != nil {
			return In(path, err)
		}
		if int64(len(tail)) == size || tail != "" && log.Whole(tail) {
			lines = append([]byte("\n"), lines...)
		} else if size -= int64(len(tail)); tail != "" {
			if err := os.Truncate(path, size); err != nil {
				return err
			}
		}
		if err = writeSynced(path, os.O_APPEND, lines); err != nil {
			_ = os.Truncate(path, size)
		}
		return err
	})
}

// readEnds returns a file's first line, and whatever follows its last newline.
func readEnds(path string) (head, tail string, size int64, err error) {
	file, err := os.Open(path)
	if err != nil {
		return "", "", 0, err
	}
	defer func() { _ = file.Close() }()
	if size, err = file.Seek(0, io.SeekEnd); err != nil {
		return "", "", 0, err
	}
	first, last := make([]byte, min(size, longestLogLine)), make([]byte, min(size, longestLogLine))
	_, firstErr := file.ReadAt(first, 0)
	_, lastErr := file.ReadAt(last, size-int64(len(last)))
	if !bytes.Contains(last, []byte("\n")) {
		// A crash can leave blocks of zeros, longer than any line.
		last, lastErr = os.ReadFile(path)
	}
	first, _, _ = bytes.Cut(first, []byte("\n"))
	return string(first), string(last[bytes.LastIndexByte(last, '\n')+1:]), size, errors.Join(firstErr, lastErr)
}
