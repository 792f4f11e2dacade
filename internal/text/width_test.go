package text

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"pgregory.net/rapid"
)

const family = "👨\u200d👩\u200d👧"

func TestWidthCountsGraphemes(t *testing.T) {
	for name, c := range map[string]struct {
		s       string
		columns int
	}{
		"Thai with vowels and tones": {"ที่นี่", 2},
		"a combining accent":         {"e\u0301a", 2},
		"decomposed Hangul":          {"\u1107\u1169\u11bc", 2},
		"a joined emoji":             {family, 2},
		"a flag":                     {"🇰🇷", 2},
		"suits and lines":            {"♠♦♥♣─│▒★→", 9},
		"an escape sequence as text": {"\x1b[2J", 3},
		"bidi controls":              {"\u202ea\u2066\u061c", 1},
	} {
		assert.Equal(t, c.columns, Width(c.s), name)
	}
}

func TestCutsKeepGraphemesWhole(t *testing.T) {
	assert.Equal(t, family+"…", Truncate(family+family+family, 4))
	assert.Equal(t, "ที่นี่…", Truncate("ที่นี่ที่นี่", 3))
	assert.Equal(t, []string{family, family}, Wrap(family+family, 3))
	assert.Equal(t, []string{"a", "7-10"}, Wrap("a 7-10", 5), "a hyphen is no place to break")
}

func TestAnyTextIsCutToItsColumns(t *testing.T) {
	pieces := []string{"a", " ", "1", "가", "♥", "\ufe0f", "\u20e3", "\u0301", "ที่", family, "\x1b[1m", "\u202e"}
	rapid.Check(t, func(t *rapid.T) {
		s := strings.Join(rapid.SliceOf(rapid.SampledFrom(pieces)).Draw(t, "pieces"), "")
		columns := rapid.IntRange(2, 12).Draw(t, "columns")
		assert.LessOrEqual(t, Width(Truncate(s, columns)), columns)
		for _, line := range Wrap(s, columns) {
			assert.LessOrEqual(t, Width(line), columns)
		}
	})
}
