package text

import (
	"bufio"
	"io"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestCleanGivesOneSpelling(t *testing.T) {
	for name, c := range map[string][2]string{
		"decomposed Hangul":        {"\u1107\u1169\u11bc", "봉"},
		"a mark within a syllable": {"\u1107\u200b\u1169\u11bc", "봉"},
		"full width":               {"１０Ｈ，\u3000Ｋｓ", "10H, Ks"},
		"a variation selector":     {"A♥\uFE0F", "A♥"},
		"a no-break space":         {"a\u00a0b", "a b"},
		"a lone jamo":              {"ㅔ", "ㅔ"},
	} {
		assert.Equal(t, c[1], Clean(c[0]), name)
	}
	assert.Equal(t, []string{"a", "b", "c", "d"}, Words(" a,,b;\tc、d "))
}

func TestSafeTextCannotCommandATerminal(t *testing.T) {
	assert.Equal(t, "?[2J ? ? \uFFFD 봉", Safe("\x1b[2J\n\u009b\t\u202e \x9b 봉"))
	assert.Equal(t, "?"+strings.Repeat("a", 22)+"…", Excerpt("\a"+strings.Repeat("a", 1000)))
}

func TestJamoAndSymbolsHavePlainStandIns(t *testing.T) {
	assert.Equal(t, "pqmP봉x", strings.Map(Qwerty, "ㅔㅂㅡㅖ봉x"))
	assert.Equal(t, "sdhc+-|#.3봉", strings.Map(ASCII, "♠♦♥♣╭─│█░③봉"))
}

func TestWidthCountsHangulTwiceAndSuitsOnce(t *testing.T) {
	assert.Equal(t, 7, Width("민수♠─…"))
	assert.Equal(t, "민 | 민", Pad("민", 3)+"|"+PadLeft("민", 3))
	assert.Equal(t, "가…", Truncate("가나다", 4))
	assert.Equal(t, "abc…vwxyz", TruncateMiddle("abcdefghijklmnopqrstuvwxyz", 10))
	assert.Equal(t, []string{"one two", "가나다", "라", "", "x"}, Wrap("one two 가나다라\n\nx", 7))
}

func TestShortenedTextNeverExceedsItsColumns(t *testing.T) {
	const s = "a가나 다b라마 cd바사"
	for columns := range Width(s) + 2 {
		assert.LessOrEqual(t, Width(Truncate(s, columns)), columns)
		assert.LessOrEqual(t, Width(TruncateMiddle(s, columns)), columns)
		for _, line := range Wrap(s, columns) {
			assert.LessOrEqual(t, Width(line), max(columns, 2))
		}
	}
}

func scanned(r io.Reader, longest int) (lines []string, err error) {
	scanner := Encoding{}.Lines(r, longest)
	for scanner.Scan() {
		lines = append(lines, Clean(scanner.Text()))
	}
	return lines, scanner.Err()
}

func TestEveryEncodingAndLineEndReadsAlike(t *testing.T) {
	for name, data := range map[string]string{
		"UTF-8":          "a\n봉\n",
		"a BOM and CRLF": "\uFEFFa\r\n봉\r\n",
		"bare CR":        "a\r봉\r",
		"UTF-16LE":       "\xff\xfea\x00\n\x00\x09\xbd\n\x00",
		"UTF-16BE":       "\xfe\xff\x00a\x00\n\xbd\x09\x00\n",
	} {
		decoded, err := Decode([]byte(data))
		assert.NoError(t, err, name)
		assert.Equal(t, "a\n봉\n", decoded, name)
		lines, err := scanned(strings.NewReader(data), 10)
		require.NoError(t, err, name)
		assert.Equal(t, []string{"a", "봉"}, lines, name)
	}
}

func TestALineMayBeAsLongAsTheLimitAndNoLonger(t *testing.T) {
	lines, err := scanned(iotest.OneByteReader(strings.NewReader("1234\r\n12345\n")), 4)
	assert.Equal(t, []string{"1234"}, lines)
	assert.ErrorIs(t, err, bufio.ErrTooLong)
}

func TestReadStopsAtItsLimit(t *testing.T) {
	data, err := Read(strings.NewReader("1234"), 4)
	require.NoError(t, err)
	assert.Equal(t, "1234", string(data))

	long := strings.NewReader("123456789")
	_, err = Read(long, 4)
	assert.Equal(t, TooLargeError{4}, err)
	assert.Equal(t, 4, long.Len(), "the rest is not read")
}
