package text

import (
	"bytes"
	"fmt"
	"io"
	"io/fs"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/korean"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// MiB is the unit in which limits on files are stated.
const MiB = 1 << 20

// TooLargeError refuses input of more than Limit bytes.
type TooLargeError struct{ Limit int }

func (e TooLargeError) Error() string { return fmt.Sprintf("larger than %d bytes", e.Limit) }

// Read returns all of r, but gives up as soon as it is known to exceed limit.
func Read(r io.Reader, limit int) ([]byte, error) {
	var data bytes.Buffer
	if file, ok := r.(fs.File); ok {
		if info, err := file.Stat(); err == nil && info.Mode().IsRegular() {
			if info.Size() > int64(limit) {
				return nil, TooLargeError{limit}
			}
			data.Grow(int(info.Size()) + bytes.MinRead)
		}
	}
	if _, err := data.ReadFrom(io.LimitReader(r, int64(limit)+1)); err != nil {
		return nil, err
	}
	if data.Len() > limit {
		return nil, TooLargeError{limit}
	}
	return data.Bytes(), nil
}

// UndecodedError refuses bytes that are not text in the encoding that they were read in.
type UndecodedError struct{ Line int }

func (e UndecodedError) Error() string { return fmt.Sprintf("line %d does not decode", e.Line) }

// Decode reads a file as UTF-8, or as its byte order mark says, and ends every line
// with a bare newline. Beside an UndecodedError it returns the text before the fault.
func Decode(data []byte) (string, error) { return checked(decode(data)) }

// DecodeSave is Decode for a file that is added to, where a crash may have left half
// a character or unwritten zeros at the end.
func DecodeSave(data []byte) (string, error) {
	source := strings.TrimRight(decode(data), "\x00")
	whole, err := checked(source)
	if !utf8.FullRuneInString(source[len(whole):]) {
		err = nil
	}
	return whole, err
}

func decode(data []byte) string {
	decoded, _, _ := transform.Bytes(unicode.BOMOverride(transform.Nop), data) // What is wrong stays, for checked.
	return strings.ReplaceAll(strings.ReplaceAll(string(decoded), "\r\n", "\n"), "\r", "\n")
}

// checked also refuses a zero byte, which UTF-16 without its mark is full of.
func checked(source string) (string, error) {
	whole, _, _ := strings.Cut(source, "\x00")
	if !utf8.ValidString(whole) {
		whole, _, _ = transform.String(encoding.UTF8Validator, whole)
	}
	if len(whole) < len(source) {
		return whole, UndecodedError{1 + strings.Count(whole, "\n")}
	}
	return whole, nil
}

// Start returns as much of a file's start as decodes, to tell what kind of file it is.
func Start(data []byte) string {
	const enough = 1 << 16
	start, _ := Decode(data[:min(len(data), enough)])
	return start
}

// GuessEncoding returns the encoding that Decode would read, or nil for UTF-8.
func GuessEncoding(data []byte) encoding.Encoding {
	var zeros [2]int
	head := data[:min(len(data), 256)]
	for i, b := range head {
		if b == 0 {
			zeros[i%2]++
		}
	}
	switch {
	case bytes.HasPrefix(data, []byte{0xFF, 0xFE}), zeros[1] > len(head)/8 && zeros[1] > 4*zeros[0]:
		return unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)
	case bytes.HasPrefix(data, []byte{0xFE, 0xFF}), zeros[0] > len(head)/8 && zeros[0] > 4*zeros[1]:
		return unicode.UTF16(unicode.BigEndian, unicode.UseBOM)
	case mostlyUTF8(data):
		return nil
	}
	return korean.EUCKR
}

// mostlyUTF8 forgives a stray byte, such as a character that was cut in half.
func mostlyUTF8(data []byte) bool {
	if utf8.Valid(data) {
		return true
	}
	balance := 0
	for len(data) > 0 && utf8.FullRune(data) {
		r, size := utf8.DecodeRune(data)
		if size > 2 {
			balance++
		} else if r == utf8.RuneError {
			balance--
		}
		data = data[size:]
	}
	return balance >= 0
}
