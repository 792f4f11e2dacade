package record

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tichu-bowl/tichu"
)

func TestASiteNameIsKeptBesideTheSeatsName(t *testing.T) {
	game := parsed(t, "tichu-record 1\nplayers Al Joerg Cy Di\n#! NAME joerg Jörg_77!\n#! name Nobody x\nrules house\n")
	assert.Equal(t, Players{"Al", "Jörg_77!", "Cy", "Di"}, game.Players)
	assert.Equal(t, game.Header, parsed(t, string(game.Bytes())).Header)
	for _, name := range []string{"JÖRG_77!", "joerg"} {
		seat, err := game.FindSeat(name)
		require.NoError(t, err)
		assert.Equal(t, tichu.Seat(1), seat)
	}
}

func TestAnyNameComesBackFromAVersion1Record(t *testing.T) {
	names, err := ParsePlayers(" Jürg , Νίκος, Mary  Ann, Guest2")
	require.NoError(t, err)
	game := New(Header{Players: names, Rules: tichu.House()})
	require.NoError(t, game.Deal())
	assert.Contains(t, string(game.Bytes()), "tichu-record 1\nplayers Juerg Player MaryAnn Guest\n")
	assert.Equal(t, Players{"Jürg", "Νίκος", "Mary Ann", "Guest2"}, parsed(t, string(game.Bytes())).Players)

	for typed, cause := range map[string]string{"Al#": "holds “#”", " - ": "name", "Bartholomew Featherstonehaugh": "24 columns", "A\x1b[m": "holds"} {
		_, err := ParseAnyName(typed)
		assert.ErrorContains(t, err, cause)
	}
}
