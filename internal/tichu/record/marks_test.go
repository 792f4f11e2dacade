package record

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tichu-bowl/tichu"
)

func TestASiteNameIsKeptBesideTheSeatsName(t *testing.T) {
	game := parsed(t, "tichu-record 1\nplayers Al Joerg Cy Di\n#! NAME joerg Jörg_77!\n#! name Nobody x\nrules house\n")
	assert.Equal(t, [tichu.Seats]string{"Al", "Jörg_77!", "Cy", "Di"}, game.FullNames())
	assert.Equal(t, game.Header, parsed(t, string(game.Bytes())).Header)
	for _, name := range []string{"JÖRG_77!", "joerg"} {
		seat, err := game.FindSeat(name)
		require.NoError(t, err)
		assert.Equal(t, tichu.Seat(1), seat)
	}
}
