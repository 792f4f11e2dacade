package bowling_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tichu-bowl/bowling"
)

func marks(t *testing.T, text string) bowling.Game {
	game, err := bowling.ParseGame(text, bowling.Standard)
	require.NoError(t, err)
	return game
}

func TestCorrections(t *testing.T) {
	const nine = "X X X X X X X X X "
	for _, c := range []struct {
		name, game  string
		frame, ball int
		pins        []int
		want        string
		dropped     int
		refused     bowling.Reason
	}{
		{"the second ball stays where it can", "72 X", 0, 0, []int{5}, "52 X", 0, ""},
		{"and may become a spare", "72 X", 0, 0, []int{8}, "8/ X", 0, ""},
		{"a strike turned into a 7 lacks a ball", "X 9-", 0, 0, []int{7}, "7", 0, bowling.MissingBall},
		{"which leaves the later frames whole", "X 9-", 0, 0, []int{7, 3}, "7/ 9-", 0, ""},
		{"a second ball that no longer fits is asked for", "7/ X", 0, 0, []int{9}, "9", 0, bowling.MissingBall},
		{"a strike has no place for a second ball", "72 9-", 0, 0, []int{10}, "X 9-", 1, ""},
		{"a tenth frame loses its bonus ball", nine + "7/X", 9, 1, []int{2}, nine + "72", 1, ""},
		{"a tenth frame earns one", nine + "72", 9, 1, []int{3}, nine + "7/", 0, bowling.MissingBall},
		{"the frame in play needs no more", "X 7", 1, 0, []int{6}, "X 6", 0, ""},
		{"a ball not yet rolled", "X 7", 1, 1, []int{1}, "X 7", 0, bowling.NoSuchBall},
		{"more balls than the frame has", "72 X", 0, 0, []int{10, 1}, "72 X", 0, bowling.NoSuchBall},
		{"more pins than stood", "72", 0, 1, []int{4}, "72", 0, bowling.TooManyPins},
	} {
		t.Run(c.name, func(t *testing.T) {
			var balls []bowling.Ball
			for _, pins := range c.pins {
				balls = append(balls, bowling.Ball{Pins: pins})
			}
			got, dropped, err := marks(t, c.game).Correct(c.frame, c.ball, balls...)
			refusal, _ := err.(bowling.Refusal) //nolint:errorlint // Refusals are never wrapped.
			assert.Equal(t, c.refused, refusal.Reason)
			assert.Equal(t, marks(t, c.want), got)
			assert.Len(t, dropped, c.dropped)
		})
	}
}

func TestATenthFrameOfAStrikeAndASpareIsTwoRacks(t *testing.T) {
	racks := slices.Collect(marks(t, "9- X X X X X X X X X7/").Racks())
	assert.Equal(t, bowling.Rack{First: bowling.Ball{Pins: 9}, Open: true}, racks[0])
	assert.Equal(t, []bowling.Rack{{First: bowling.Ball{Pins: 10}, Strike: true},
		{First: bowling.Ball{Pins: 7}, Spare: true}}, racks[9:])
}
