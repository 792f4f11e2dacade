package text

import (
	"bufio"
	"bytes"
	"io"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Lines is ToUTF8 for a stream of any length, but leaves what did not decode in its
// line, for Garbled. It stops with bufio.ErrTooLong at a line of more than longest bytes.
func (e Encoding) Lines(r io.Reader, longest int) *bufio.Scanner {
	buffered, decoder := bufio.NewReader(r), e.decoder()
	// Looking for a mark waits for three bytes, which a line typed by hand may not have.
	if first, err := buffered.Peek(1); err == nil && first[0] >= utf8.RuneSelf {
		decoder = unicode.BOMOverride(decoder)
	}
	lines := bufio.NewScanner(transform.NewReader(buffered, decoder))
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

// Garbled reports whether a line of Lines did not decode.
func Garbled(line string) bool { return strings.ContainsAny(line, replacement+"\x00") }

// scanLine is bufio.ScanLines where a bare carriage return also ends a line.
func scanLine(data []byte, atEOF bool) (int, []byte, error) {
	if end := bytes.IndexAny(data, "\r\n"); end >= 0 && end+1 < len(data) && data[end] == '\r' && data[end+1] != '\n' {
		return end + 1, data[:end], nil
	}
	return bufio.ScanLines(data, atEOF)
}
