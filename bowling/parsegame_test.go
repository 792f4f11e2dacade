package bowling

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestTypedGames(t *testing.T) {
	for _, c := range []struct{ name, typed, want string }{
		{"no items are no balls", " | , ", ""},
		{"whole numbers are balls", "10 7 3 9 0", "X 7/ 9-"},
		{"a foul goes among numbers", "f 10 1 0", "F/ 1-"},
		{"marks need no spaces", "x7/9-", "X 7/ 9-"},
		{"commas", "X, 81, S8/, -/", "X 81 S8/ -/"},
		{"bars", "| X | 8|/ | 7|- |", "X 8/ 7-"},
		{"semicolons and other spaces", "X;\t72\u00a0X\r\n", "X 72 X"},
		{"two digits that make ten are a spare", "73", "7/"},
		{"a leading zero makes marks", "00 05 90", "-- -5 9-"},
		{"a dash and a digit are two balls", "-1", "-1"},
		{"a cross after a gutter is a spare", "-X FX", "-/ F/"},
		{"every split mark", "s81 (7)2 ⑧/ ①0", "S81 S72 S8/ S1-"},
		{"a one and a zero apart", "X 1 0", "X 1-"},
		{"a one and a zero that cannot be ten", "8105", "81 -5"},
		{"hyphens part the balls of frames", "5-4 3-3 8-1", "54 33 81"},
		{"gutters are not such hyphens", "9- -8 --", "9- -8 --"},
		{"hyphened frames among strikes", "7-2 8-1 X 6-3", "72 81 X 63"},
		{"one hyphened frame", "X, 6–3", "X 63"},
		{"every ball beside a hyphen", "7-/ 7-3 0-10 F-9 S8-1 (7)-2 9-0 9-- 9- 4", "7/ 7/ -/ F9 S81 S72 9- 9- 9- 4"},
		{"a hyphened open tenth", nineStrikes + " 7-2", "X X X X X X X X X 72"},
		{"a hyphened tenth of three", nineStrikes + " X-7-/", "X X X X X X X X X X7/"},
		{"a hyphened tenth of tens", nineStrikes + " 10-10-10", "X X X X X X X X X XXX"},
		{"a gutter after the tenth's strike", nineStrikes + " X-5", "X X X X X X X X X X-5"},
		{"a tenth that can only be marks", "7-2 XXXXXXXX X-/", "72 X X X X X X X X X-/"},
		{"marks that cannot be one frame", "9-8", "9- 8"},
		{"runs of whole frames", "9-X 8-X", "9- X 8- X"},
		{"two digits beside a count are still marks", "81 7", "81 7"},
		{"other dashes and crosses", "× 9– 8— 7− 6ㅡ ✕", "X 9- 8- 7- 6- X"},
	} {
		t.Run(c.name, func(t *testing.T) {
			assert.Equal(t, c.want, played(t, c.typed, Standard).String())
		})
	}
}

func TestRefusedGames(t *testing.T) {
	for _, c := range []struct {
		name, typed string
		want        Refusal
	}{
		{"ten among marks", "X 10 7/", Refusal{Reason: AmbiguousTen, Frame: 2}},
		{"ten among marks in mid-frame", "X 8 10", Refusal{Reason: AmbiguousTen, Frame: 2}},
		{"ten inside an item", "X7/10", Refusal{Reason: AmbiguousTen, Frame: 3}},
		{"ten after a foul", "F10", Refusal{Reason: AmbiguousTen, Frame: 1}},
		{"ten after a split mark", "S10", Refusal{Reason: AmbiguousTen, Frame: 1}},
		{"ten among frames of digits", "10 10 72 81", Refusal{Reason: AmbiguousTen, Frame: 1}},
		{"eleven among counts", strings.Repeat("0 ", 18) + "10 11", Refusal{Reason: OverTen, Text: "11", Frame: 10}},
		{"eleven without a ten", strings.Repeat("0 ", 19) + "11", Refusal{Reason: OverTen, Text: "11", Frame: 10}},
		{"two typos among counts", "10 3 4 100 12", Refusal{Reason: OverTen, Text: "100", Frame: 3}},
		{"a negative count", "10 3 -1", Refusal{Reason: BelowZero, Frame: 2}},
		{"a letter among counts", "10 3 o", Refusal{Reason: NotABall, Text: "o"}},
		{"an earlier fault among counts", "10 7 5 11", Refusal{Reason: TooManyPins, Frame: 2, Standing: 3}},
		{"one frame or two", "5-4", Refusal{Reason: AmbiguousHyphen, Text: "5-4", Frame: 1}},
		{"a tenth of two balls or three", "7-2 XXXXXXXX X-5", Refusal{Reason: AmbiguousHyphen, Text: "X-5", Frame: 10}},
		{"a hyphened frame past ten", "7-2 8-5 X", Refusal{Reason: TooManyPins, Frame: 2, Standing: 2}},
		{"a hyphened frame in mid-frame", "X- 7-2", Refusal{Reason: NotAFrame, Text: "7-2"}},
		{"a second ball after a strike", "X-0 7-2", Refusal{Reason: NotAFrame, Text: "X-0"}},
		{"a second ball after a ten", "7-2 10-0", Refusal{Reason: NotAFrame, Text: "10-0"}},
		{"a hyphened frame after the end", nineStrikes + "XXX 7-2", Refusal{Reason: GameOver}},
		{"a spare on a first ball", "X /", Refusal{Reason: SpareOnFirst, Frame: 2}},
		{"a spare on a bonus rack", nineGutters + "X/", Refusal{Reason: SpareOnFirst, Frame: 10}},
		{"a cross at part of a rack", "7X", Refusal{Reason: TooManyPins, Frame: 1, Standing: 3}},
		{"numbers that pass ten", "10 7 5", Refusal{Reason: TooManyPins, Frame: 2, Standing: 3}},
		{"a split of nine", "⑨", Refusal{Reason: BadSplit, Frame: 1}},
		{"a split of ten", "(10)", Refusal{Reason: BadSplit, Frame: 1}},
		{"a split mark without a count", "S/", Refusal{Reason: NotABall, Text: "S"}},
		{"an open bracket", "(8", Refusal{Reason: NotABall, Text: "("}},
		{"a word", "X 거터", Refusal{Reason: NotABall, Text: "거"}},
		{"a thirteenth strike", nineStrikes + "XXXX", Refusal{Reason: GameOver}},
		{"a spare after the end", nineStrikes + "XX7/", Refusal{Reason: GameOver}},
	} {
		t.Run(c.name, func(t *testing.T) {
			_, err := ParseGame(c.typed, Standard)
			assert.Equal(t, c.want, err)
		})
	}
}

const leagueGame = "X, X, X, 72, S8/, F9, X, 7/, 9-, XX8"

func TestParsingAGameAllocatesNothing(t *testing.T) {
	assert.Zero(t, testing.AllocsPerRun(10, func() { _, _ = ParseGame(leagueGame, Standard) }))
}

func FuzzParseGame(f *testing.F) {
	for _, seed := range []string{leagueGame, "10 7 3 F 0", "|×|(8)|/|⑦–|", "S10", "7-2 X 0-10", "10 11", "\xff("} {
		f.Add(seed, uint8(len(seed)))
	}
	f.Fuzz(func(t *testing.T, text string, way uint8) {
		scoring := Scoring(way % 3)
		g, err := ParseGame(text, scoring)
		if err != nil {
			require.ErrorAs(t, err, new(Refusal))
			return
		}
		require.Equal(t, g, played(t, g.String(), scoring))
		require.LessOrEqual(t, g.Total(), g.Max())
		require.LessOrEqual(t, g.Max(), 300)
	})
}

func BenchmarkParseGame(b *testing.B) {
	for b.Loop() {
		if _, err := ParseGame(leagueGame, Standard); err != nil {
			b.Fatal(err)
		}
	}
}
