package club

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestARoundCountsForThoseWhoSatInIt(t *testing.T) {
	folder, book := bookOf(t, []byte("tichu-pad 2\nplayers Mina Alex Joon Sora\nround 50 first=Sora small=Sora\n"+
		strings.Repeat("round 50\n", 5)+"swap Sora Kate\nround 40\nround double=B\nend"))
	for _, s := range []*Standings{all(book), all(Load(folder))} { // The second is from the cache.
		sora, kate, alex := s.Find("Sora"), s.Find("Kate"), s.Find("Alex")
		assert.Equal(t, Results{Games: 1, Wins: 1, Rounds: 6, Points: 400}, sora.Results)
		assert.Equal(t, Results{Games: 1, Wins: 1, Rounds: 2, Points: 260}, kate.Results)
		assert.Equal(t, Results{Games: 1, Wins: 1, Rounds: 8, Points: 660}, alex.Results)
		assert.Equal(t, []Calls{{1, 1}, {}}, []Calls{sora.Small, kate.Small})
		assert.Equal(t, []int{0, 1}, []int{sora.DoubleWins, kate.DoubleWins})
		assert.Equal(t, []Pairing{{alex, sora, sora.Results}, {alex, kate, kate.Results}}, alex.Partners())
		assert.Equal(t, []string{"Alex 1516", "Sora 1512", "Kate 1504", "Joon 1484", "Mina 1484"}, ratings(s))
	}
}

func TestSomeoneWhoSatOnBothTeamsPlayedOneGame(t *testing.T) {
	_, book := bookOf(t, padOf("Mina Alex Joon Sora", "round 50;swap Sora Kate;swap Mina Sora;round 75"))
	sora := all(book).Find("Sora")
	assert.Equal(t, Results{Games: 1, Wins: 1, Rounds: 2, Points: 125}, sora.Results)
	assert.Len(t, sora.Ratings, 1)
	assert.Equal(t, FirstRating, sora.Rating())
}
