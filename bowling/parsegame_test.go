package bowling

import (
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
	for _, seed := range []string{leagueGame, "10 7 3 F 0", "|×|(8)|/|⑦–|", "S10", "\xff("} {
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
