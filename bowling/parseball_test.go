package bowling

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestTypedBalls(t *testing.T) {
	for _, c := range []struct {
		name, before, typed string
		want                Ball
	}{
		{"ten is one ball", "", "10", Ball{Pins: 10}},
		{"a cross", "", " x ", Ball{Pins: 10}},
		{"a cross after a gutter", "-", "X", Ball{Pins: 10}},
		{"a spare takes what stands", "7", "/", Ball{Pins: 3}},
		{"a spare after a foul", "F", "/", Ball{Pins: 10}},
		{"a gutter", "", "-", Ball{}},
		{"a zero", "", "0", Ball{}},
		{"a foul", "", "f", Ball{Foul: true}},
		{"a split", "", "s8", Ball{Pins: 8, Split: true}},
	} {
		t.Run(c.name, func(t *testing.T) {
			ball, err := ParseBall(c.typed, played(t, c.before, Standard))
			require.NoError(t, err)
			assert.Equal(t, c.want, ball)
		})
	}
}

func TestRefusedBalls(t *testing.T) {
	for _, c := range []struct {
		name, before, typed string
		want                Refusal
	}{
		{"nothing", "", " ", Refusal{Reason: NoBall}},
		{"a word", "", "five", Refusal{Reason: NotABall, Text: "five"}},
		{"two marks", "", "7/", Refusal{Reason: NotABall, Text: "7/"}},
		{"a leading zero", "", "05", Refusal{Reason: NotABall, Text: "05"}},
		{"below zero", "", "-1", Refusal{Reason: BelowZero, Frame: 1}},
		{"below zero with a minus sign", "", "−12", Refusal{Reason: BelowZero, Frame: 1}},
		{"eleven", "", "11", Refusal{Reason: TooManyPins, Frame: 1, Standing: 10}},
		{"a huge number", "", "18446744073709551617", Refusal{Reason: TooManyPins, Frame: 1, Standing: 10}},
		{"more than stand", "7", "4", Refusal{Reason: TooManyPins, Frame: 1, Standing: 3}},
		{"a spare on a first ball", "", "/", Refusal{Reason: SpareOnFirst, Frame: 1}},
		{"a split on a second ball", "1", "S7", Refusal{Reason: BadSplit, Frame: 1}},
		{"after the end", nineGutters + "--", "/", Refusal{Reason: GameOver}},
	} {
		t.Run(c.name, func(t *testing.T) {
			_, err := ParseBall(c.typed, played(t, c.before, Standard))
			assert.Equal(t, c.want, err)
		})
	}
}

func FuzzParseBall(f *testing.F) {
	f.Add("7", "/")
	f.Add("", "−10")
	f.Add(nineStrikes+"X", "(8)")
	f.Fuzz(func(t *testing.T, before, text string) {
		g, _ := ParseGame(before, Standard)
		ball, err := ParseBall(text, g)
		if err != nil {
			require.ErrorAs(t, err, new(Refusal))
			return
		}
		g, err = g.Roll(ball)
		require.NoError(t, err)
		balls := g.Balls()
		require.Equal(t, ball, balls[len(balls)-1])
	})
}
