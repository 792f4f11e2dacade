package plan

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tichu-bowl/tichu"
)

func TestPlans(t *testing.T) {
	for _, c := range []struct {
		name, hand string
		plays      int
	}{
		{"loose cards go one by one", "2s 5d 9h dog dragon", 5},
		{"a triple takes a pair along", "3s 3d 3h 8s 8d", 1},
		{"neighbouring pairs are stairs", "4s 4d 5s 5d 6h 6c", 1},
		{"a straight may break a pair", "1 2s 3d 4h 4c 5s", 2},
		{"two straights may overlap", "2s 3d 4h 5c 5s 6d 6h 7c 8s 9d", 2},
		{"the Phoenix fills a gap", "3s 4d phoenix 6h 7c", 1},
		{"a bomb stays whole", "5s 5d 5h 5c 6s 7d 8h 9c", 5},
	} {
		t.Run(c.name, func(t *testing.T) {
			hand, _, err := tichu.ParseCards(c.hand)
			require.NoError(t, err)
			p := Of(tichu.SetOf(hand...))
			assert.Equal(t, c.plays, p.Plays())
		})
	}
}

func TestThePartsHoldEveryCardThatDoesNotStandAlone(t *testing.T) {
	source, cache := rand.NewPCG(1, 1), new(Cache)
	for range 5000 {
		deal := tichu.Shuffle(source)
		hand := tichu.SetOf(deal[0][:]...)
		p := cache.Of(hand)
		cards := p.Plays() - len(p.Parts())
		for _, part := range p.Parts() {
			cards += part.Len()
		}
		require.Equal(t, tichu.HandSize, cards, hand)
	}
}
