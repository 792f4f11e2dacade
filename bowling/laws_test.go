package bowling

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"
)

// slowScore goes through the pin counts frame by frame, as a person would.
func slowScore(pins []int, scoring Scoring) (totals []int, finished bool) {
	totals = []int{}
	total := 0
	for range 10 {
		own, counted := 2, 2
		switch {
		case len(pins) >= 1 && pins[0] == 10:
			own, counted = 1, 3
		case len(pins) >= 2 && pins[0]+pins[1] == 10:
			counted = 3
		}
		switch {
		case scoring == CurrentFrame && own == 1:
			total += 30
		case scoring == CurrentFrame && counted == 3:
			total += 10 + pins[0]
		case len(pins) < counted:
			return totals, false
		default:
			for _, n := range pins[:counted] {
				total += n
			}
		}
		totals, pins = append(totals, total), pins[own:]
	}
	return totals, true
}

// slowMax pads the counts with the best balls there are.
func slowMax(pins []int, standing int, scoring Scoring) int {
	totals, _ := slowScore(slices.Concat(pins, []int{standing}, slices.Repeat([]int{10}, 12)), scoring)
	return totals[9]
}

func drawBall(t *rapid.T, standing int, fresh bool) Ball {
	ball := Ball{Pins: rapid.OneOf(rapid.Just(standing), rapid.IntRange(0, standing)).Draw(t, "pins")}
	ball.Foul = rapid.IntRange(0, 9).Draw(t, "foul") == 9
	ball.Split = fresh && !ball.Foul && ball.Pins >= 1 && ball.Pins <= 8 && rapid.Bool().Draw(t, "split")
	return ball
}

func TestEveryGameAgreesWithASlowScorerAndReadsBack(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		scoring := rapid.SampledFrom([]Scoring{Standard, NoTap, CurrentFrame}).Draw(t, "scoring")
		g := NewGame(scoring)
		var pins []int
		for standing, fresh := 10, true; ; {
			totals, finished := slowScore(pins, scoring)
			require.Equal(t, totals, g.Totals())
			require.Equal(t, finished, g.Finished())
			require.Equal(t, slowMax(pins, standing, scoring), g.Max())

			back, err := ParseGame(g.String(), scoring)
			require.NoError(t, err)
			require.Equal(t, g, back)
			if finished {
				return
			}
			require.Equal(t, standing, g.Standing())
			require.Equal(t, fresh, g.FreshRack())

			ball := drawBall(t, standing, fresh)
			g, err = g.Roll(ball)
			require.NoError(t, err)

			down := ball.Pins
			if ball.Foul {
				down = 0
			} else if scoring == NoTap && fresh && down == 9 {
				down = 10
			}
			pins = append(pins, down)
			if fresh && down < 10 {
				standing, fresh = 10-down, false
			} else {
				standing, fresh = 10, true
			}
		}
	})
}
