package text

import (
	"bytes"
	"cmp"
	"fmt"
	"io"
	"io/fs"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/htmlindex"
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

// UnknownEncodingError refuses a name that is no encoding's.
type UnknownEncodingError struct{ Name string }

func (e UnknownEncodingError) Error() string { return fmt.Sprintf("%q is no encoding", e.Name) }

// Encoding is that of a file without a byte order mark. The zero value is UTF-8.
type Encoding struct {
	// Name is empty for UTF-8.
	Name string
	from encoding.Encoding
}

// ParseEncoding knows the names that browsers do, and cp949. No name means UTF-8.
func ParseEncoding(name string) (Encoding, error) {
	const korean, listedAs = "cp949", "euc-kr"
	label := cmp.Or(strings.ToLower(strings.TrimSpace(name)), "utf-8")
	from, err := htmlindex.Get(strings.Replace(label, korean, listedAs, 1))
	if err != nil {
		return Encoding{}, UnknownEncodingError{name}
	}
	if from == unicode.UTF8 {
		return Encoding{}, nil
	}
	label, _ = htmlindex.Name(from)
	return Encoding{strings.Replace(label, listedAs, korean, 1), from}, nil
}

func (e Encoding) String() string { return cmp.Or(e.Name, "UTF-8") }

// decoder leaves UTF-8 as it is, so that a bad byte can be told from a written U+FFFD.
func (e Encoding) decoder() transform.Transformer {
	return cmp.Or(e.from, encoding.Nop).NewDecoder()
}

// ToUTF8 reads data as its byte order mark says, or else in the encoding. Beside an
// UndecodedError it returns the text before the fault.
func (e Encoding) ToUTF8(data []byte) ([]byte, error) {
	whole, rest := e.split(data)
	return whole, faultAfter(whole, rest)
}

// split converts data, and cuts it at the first thing that did not decode. A zero
// byte counts as such, since UTF-16 without its mark is full of them.
func (e Encoding) split(data []byte) (whole, rest []byte) {
	all, _, _ := transform.Bytes(unicode.BOMOverride(e.decoder()), data) // A fault is marked, not returned.
	whole, _, _ = bytes.Cut(all, []byte{0})
	if converted := !bytes.HasSuffix(data, all); converted {
		whole, _, _ = bytes.Cut(whole, []byte(replacement))
	}
	if !utf8.Valid(whole) {
		whole, _, _ = transform.Bytes(encoding.UTF8Validator, whole)
	}
	return whole, all[len(whole):]
}

// replacement is what a decoder puts for bytes that it cannot read.
const replacement = string(utf8.RuneError)

func faultAfter(whole, rest []byte) error {
	if len(rest) == 0 {
		return nil
	}
	return UndecodedError{1 + strings.Count(withNewlines(whole), "\n")}
}

func withNewlines(whole []byte) string {
	return strings.ReplaceAll(strings.ReplaceAll(string(whole), "\r\n", "\n"), "\r", "\n")
}

// Decode is ToUTF8 where no encoding is named, and ends every line with a bare newline.
func Decode(data []byte) (string, error) {
	whole, err := Encoding{}.ToUTF8(data)
	return withNewlines(whole), err
}

// DecodeSave is Decode for a file that is added to, where a crash may have left half
// a character or unwritten zeros at the end.
func DecodeSave(data []byte) (string, error) {
	whole, rest := Encoding{}.split(data)
	if end := bytes.TrimRight(bytes.TrimSuffix(rest, []byte(replacement)), "\x00"); !utf8.FullRune(end) {
		rest = nil
	}
	return withNewlines(whole), faultAfter(whole, rest)
}

// Start returns as much of a file's start as decodes, to tell what kind of file it is.
func Start(data []byte) string {
	const enough = 1 << 16
	start, _ := Decode(data[:min(len(data), enough)])
	return start
}
