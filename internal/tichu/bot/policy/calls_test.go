package policy

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tichu-bowl/tichu"
)

func TestTheScoreMovesTheOddsForACall(t *testing.T) {
	t.Parallel()
	r, err := tichu.NewRound(tichu.House(), tichu.Shuffle(rand.NewPCG(1, 1)))
	require.NoError(t, err)
	for _, c := range []struct {
		name         string
		ours, theirs int
		call         tichu.Call
		chance       float64
		want         bool
	}{
		{"a good hand calls at the start", 0, 0, tichu.Small, 0.65, true},
		{"and in the middle", 450, 400, tichu.Small, 0.65, true},
		{"but not with the game all but won", 970, 500, tichu.Small, 0.65, false},
		{"a fair hand does not call at the start", 0, 0, tichu.Large, 0.4, false},
		{"but does if nothing else can save the game", 720, 980, tichu.Large, 0.4, true},
		{"a hopeless hand never calls", 720, 980, tichu.Large, 0.1, false},
	} {
		for seat := range tichu.Seats {
			var total tichu.Score
			total[seat.Team()], total[seat.Team().Other()] = c.ours, c.theirs
			assert.Equal(t, c.want, c.chance > OddsAt(&Position{Table: &r.Table, Seat: seat, Hand: tichu.SetOf(tichu.Dragon)}, total, c.call), c.name)
		}
	}
}

func TestExpIsNearTheTrueValue(t *testing.T) {
	t.Parallel()
	for _, x := range []float64{-10, -1, 0, 0.5, 10} {
		assert.InEpsilon(t, math.Exp(x), Exp(x), 1e-3)
	}
	assert.Zero(t, Exp(-1e6))
}
