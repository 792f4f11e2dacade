package policy

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tichu-bowl/internal/tichu/bot/network"
)

// The vector code would read past the weights where this did not hold.
func TestEveryFeatureHasARow(t *testing.T) {
	t.Parallel()
	var highest [Roles]int
	describeRounds(1500, func(role Role, d *network.Decision) {
		for _, f := range d.Situation() {
			highest[role] = max(highest[role], int(f))
		}
		for option := range d.Options() {
			for _, f := range d.Option(option) {
				highest[role] = max(highest[role], int(f))
			}
		}
	})
	for role := range Roles {
		assert.Less(t, highest[min(role, Value)], role.Features(), role)
		assert.Greater(t, highest[min(role, Value)], role.Features()-10, role)
	}
}

func TestWeightsAreReadBackOnlyWholeAndWithTheirStamp(t *testing.T) {
	t.Parallel()
	var w Weights
	for role := range Roles {
		w[role] = role.NewNetwork()
		h := &w[role].Heads[0]
		w[role].Rows[7][int(role)], h.Dense[1][2][3], h.Bias[4], h.Output[5] = -900, -127, 70_000, 300
	}
	data := w.Encode()
	read, err := Decode(data)
	require.NoError(t, err)
	assert.Equal(t, data, read.Encode())
	assert.Equal(t, *w[Belief], *read[Belief])
	for _, damaged := range [][]byte{nil, data[:len(data)-1], append(w.Encode(), 0)} {
		_, err = Decode(damaged)
		assert.ErrorIs(t, err, network.ErrDamaged)
	}
	data[0]++
	_, err = Decode(data)
	assert.ErrorIs(t, err, ErrOtherFeatures)
}
