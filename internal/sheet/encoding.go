package sheet

import (
	"bytes"
	"io"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/korean"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"tichu-bowl/internal/message"
	"tichu-bowl/internal/text"
)

// cp949 is what people call the encoding that the index lists as EUC-KR.
const cp949 = "CP949"

// charset is how the bytes of a CSV file become text.
type charset struct {
	// from is nil for UTF-8.
	from    encoding.Encoding
	guessed bool
}

// CheckEncoding refuses the name of an encoding that is not known.
func CheckEncoding(name string) error {
	_, err := findCharset(nil, name)
	return err
}

func findCharset(data []byte, name string) (charset, error) {
	switch {
	case name == "":
		return charset{text.GuessEncoding(data), true}, nil
	case strings.EqualFold(name, cp949):
		return charset{from: korean.EUCKR}, nil
	}
	from, err := htmlindex.Get(name)
	if err != nil {
		return charset{}, message.Err("sheet.unknown-encoding", text.Excerpt(name))
	}
	return charset{from: from}, nil
}

// name is empty for Unicode.
func (c charset) name() string {
	if c.from == korean.EUCKR {
		return cp949
	}
	name, _ := htmlindex.Name(c.from) // A guessed UTF-16 has none.
	if strings.HasPrefix(name, "utf-") {
		return ""
	}
	return name
}

func (c charset) decode(data *bytes.Reader) io.Reader {
	if c.from == nil {
		return data
	}
	return transform.NewReader(data, unicode.BOMOverride(c.from.NewDecoder()))
}

// garbled reports whether a cell did not decode.
func (c charset) garbled(cell string) bool {
	if c.from == nil {
		return !utf8.ValidString(cell)
	}
	return strings.ContainsRune(cell, utf8.RuneError) || c.guessed && c.from == korean.EUCKR && westernAsKorean(cell)
}

// westernAsKorean finds the trace of an accent read as CP949: Álvaro and Jääskelä
// decode without an error, to a rare syllable or a Chinese character among Latin letters.
func westernAsKorean(cell string) bool {
	isLatin := func(r rune) bool { return r >= 'a' && r <= 'z' || r >= 'A' && r <= 'Z' }
	var last rune
	for _, r := range cell {
		if isLatin(last) && rareInKorean(r) || isLatin(r) && rareInKorean(last) {
			return true
		}
		last = r
	}
	return false
}

// rareInKorean is true outside ASCII and the signs and everyday syllables of KS X 1001.
func rareInKorean(r rune) bool {
	if r < utf8.RuneSelf {
		return false
	}
	const firstByte, lastSyllableRow = 0xA1, 0xC8
	pair, err := korean.EUCKR.NewEncoder().String(string(r))
	return err != nil || len(pair) != 2 || pair[0] < firstByte || pair[0] > lastSyllableRow || pair[1] < firstByte
}
