package text

import (
	"io"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestAnEncodingIsNeverGuessedAndReadsOnceItIsNamed(t *testing.T) {
	for name, c := range map[string]struct{ saved, want string }{
		" CP949":       {"\xb1\xe8\x8c\x63", "김똠"},
		"windows-1251": {"\xc8\xe2\xe0\xed", "Иван"},
		"latin1":       {"Jos\xe9", "José"},
		"shift_jis":    {"\x93\x63\x92\x86", "田中"},
		"euc-jp":       {"\xc5\xc4\xc3\xe6", "田中"},
		"gbk":          {"\xcd\xf5\xb7\xbc", "王芳"},
	} {
		data := []byte("a\r\nb\r" + c.saved + "\n")
		_, err := Decode(data)
		assert.Equal(t, UndecodedError{3}, err, name)
		_, err = DecodeSave(data)
		assert.Equal(t, UndecodedError{3}, err, name)

		named, err := ParseEncoding(name)
		require.NoError(t, err)
		for _, saved := range []string{string(data), "\uFEFFa\r\nb\r" + c.want + "\n"} {
			decoded, err := named.ToUTF8([]byte(saved))
			require.NoError(t, err, name)
			assert.Equal(t, "a\r\nb\r"+c.want+"\n", string(decoded))
		}
	}
	_, err := ParseEncoding("klingon")
	assert.Equal(t, UnknownEncodingError{"klingon"}, err)
}

func TestWhatDoesNotDecodeIsRefusedWithItsLine(t *testing.T) {
	for name, c := range map[string]struct {
		encoding, saved string
		want            error
	}{
		"the wrong encoding":       {"cp949", "a\nJos\xe9\n", UndecodedError{2}},
		"UTF-16 without its mark":  {"", "a\x00\n\x00", UndecodedError{1}},
		"the same, named":          {"utf-16le", "a\x00\n\x00", nil},
		"half a pair of UTF-16":    {"", "\xff\xfe\n\x00\x3d\xd8a\x00", UndecodedError{2}},
		"a bad byte after a mark":  {"cp949", "\uFEFFa\n\xb1\xe8", UndecodedError{2}},
		"a U+FFFD that is written": {"utf-8", "\uFEFFa\uFFFD\n", nil},
	} {
		named, err := ParseEncoding(c.encoding)
		require.NoError(t, err)
		_, err = named.ToUTF8([]byte(c.saved))
		assert.Equal(t, c.want, err, name)
	}
}

func TestASaveMayEndInHalfACharacterOrZeros(t *testing.T) {
	for _, saved := range []string{"a\n\xeb\xb4", "a\n\x00\x00", "a\n\xeb\x00", "\xff\xfea\x00\n\x00\x09"} {
		whole, err := DecodeSave([]byte(saved))
		assert.NoError(t, err, "%q", saved)
		assert.Equal(t, "a\n", whole)
	}
}

func TestAShortLineIsGivenWithoutReadingFurther(t *testing.T) {
	rest := strings.NewReader("9-\n")
	lines := Encoding{}.Lines(io.MultiReader(strings.NewReader("X\n"), iotest.OneByteReader(rest)), 10)
	require.True(t, lines.Scan())
	assert.Equal(t, 3, rest.Len())
}
