package kit

import (
	"image"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"github.com/muesli/termenv"
	"github.com/stretchr/testify/assert"
)

func TestACellHoldsAWholeGrapheme(t *testing.T) {
	for s, columns := range map[string]int{"ที่นี่": 2, "e\u0301": 1, "👨\u200d👩\u200d👧": 2, "♥봉": 3} {
		assert.Equal(t, []string{s + "|"}, drawn(9, 1, func(c Canvas) {
			assert.Equal(t, columns, c.Text(0, 0, Plain.Of(s)), s)
			c.Text(columns, 0, Plain.Of("|"))
		}))
	}
}

func TestHalfAWideCharacterIsBlanked(t *testing.T) {
	assert.Equal(t, []string{" ab"}, drawn(4, 1, func(c Canvas) {
		c.Text(0, 0, Plain.Of("가🇰🇷"))
		c.Text(1, 0, Plain.Of("ab"))
	}))
}

func TestTextKeepsTheBackgroundUnderIt(t *testing.T) {
	var grid Grid
	c := grid.Reset(1, 1)
	c.Fill(Style{Bg: 22})
	c.Text(0, 0, Good.Of("a"))
	assert.Equal(t, []string{"\x1b[38;5;35;48;5;22ma\x1b[0m"}, grid.Rows(themeOf(termenv.ANSI256)))
}

func TestAClickGoesToTheTopmostTarget(t *testing.T) {
	var grid Grid
	var clicked []string
	c := grid.Reset(4, 1)
	c.Sub(0, 0, 3, 1).OnClick(func() { clicked = append(clicked, "under") })
	c.Sub(1, 0, 1, 1).OnClick(func() { clicked = append(clicked, "over") })
	for x := range 4 {
		grid.Click(image.Pt(x, 0))
	}
	assert.Equal(t, []string{"under", "over", "under"}, clicked)
}

func FuzzNoControlCharacterLeavesTheGrid(f *testing.F) {
	for _, s := range []string{"\x1b[2J", "a\u202e\u0301b", "\u0600\x9b", "\u0600\u2066", "e\u0301\xc2", "\u009b\r\n\u2028"} {
		f.Add(s)
	}
	theme := themeOf(termenv.Ascii)
	f.Fuzz(func(t *testing.T, s string) {
		frame := strings.Join(drawn(40, 2, func(c Canvas) {
			c.Text(0, 0, Plain.Of(s))
			c.Place(0, 1, theme.CallBanner(s))
		}), "")
		assert.True(t, utf8.ValidString(frame))
		for _, r := range frame {
			assert.False(t, unicode.In(r, unicode.Cc, unicode.Bidi_Control, unicode.Zl, unicode.Zp), "%q", frame)
		}
	})
}
