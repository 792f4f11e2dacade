package text

import (
	"bufio"
	"bytes"
	"io"

	"golang.org/x/text/transform"
)

// Lines scans a stream of any length, in the encodings and line endings that
// Decode reads. It stops with bufio.ErrTooLong at a line of more than longest bytes.
func Lines(r io.Reader, longest int) *bufio.Scanner {
	buffered := bufio.NewReader(r)
	// Only what has arrived is looked at, so a line typed by hand is not kept waiting.
	_, _ = buffered.Peek(2)
	head, _ := buffered.Peek(buffered.Buffered())
	r = buffered
	if from := GuessEncoding(head); from != nil {
		r = transform.NewReader(r, from.NewDecoder())
	}
	lines := bufio.NewScanner(r)
	lines.Buffer(nil, longest+len("\r\n"))
	lines.Split(func(data []byte, atEOF bool) (int, []byte, error) {
		advance, line, err := scanLine(data, atEOF)
		if len(line) > longest {
			return 0, nil, bufio.ErrTooLong
		}
		return advance, line, err
	})
	return lines
}

// scanLine is bufio.ScanLines where a bare carriage return also ends a line.
func scanLine(data []byte, atEOF bool) (int, []byte, error) {
	if end := bytes.IndexAny(data, "\r\n"); end >= 0 && end+1 < len(data) && data[end] == '\r' && data[end+1] != '\n' {
		return end + 1, data[:end], nil
	}
	return bufio.ScanLines(data, atEOF)
}
