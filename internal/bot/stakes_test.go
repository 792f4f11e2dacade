package bot

import (
	"fmt"
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tichu-bowl/tichu"
)

func TestTheScoreMovesTheOddsForACall(t *testing.T) {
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
			assert.Equal(t, c.want, worthCalling(&tichu.View{Table: *openingTable, Seat: seat}, total, c.call, c.chance), c.name)
		}
	}
}

func TestTheCoachSaysWhenTheScoreDecidesACall(t *testing.T) {
	swayed := 0
	for seed := range uint64(100) {
		r, err := Follow(tichu.House(), tichu.Shuffle(rand.NewPCG(seed, 7)), nil)
		require.NoError(t, err)
		level := Player{Level: Strong}.Advise(t.Context(), r.View(0))
		r.Total = tichu.Score{720, 980}
		behind := Player{Level: Strong}.Advise(t.Context(), r.View(0))
		if behind.Action == level.Action {
			require.Equal(t, worded(level), worded(behind))
		} else {
			require.Equal(t, worded(level)+" At this score it is worth the risk.", worded(behind))
			swayed++
		}
	}
	assert.Positive(t, swayed)
}

// watchersWin plays a game between normal teams, of which only one is told the score.
func watchersWin(b *testing.B, seed uint64, watchers tichu.Team) float64 {
	source, game := rand.NewPCG(seed, 1225), tichu.NewGame(tichu.House())
	for game.Outcome() == tichu.Unfinished {
		require.NoError(b, game.Deal(tichu.Shuffle(source)))
		for r := game.Round(); r.Phase() != tichu.Over; r = game.Round() {
			for _, seat := range Speakers(&r.Table) {
				v := View{View: r.View(seat)}
				if seat.Team() == watchers {
					v.total = game.Total()
				}
				if a, acts := (Player{Level: Normal}).Act(b.Context(), v); acts {
					require.NoError(b, game.Apply(a))
					break
				}
			}
		}
	}
	return winChance(game.Total()[watchers], game.Total()[watchers.Other()], tichu.House().Target)
}

func BenchmarkWatchingTheScore(b *testing.B) {
	var pairs, sum, squares float64
	for b.Loop() {
		won := (watchersWin(b, uint64(pairs), tichu.TeamA) + watchersWin(b, uint64(pairs), tichu.TeamB)) / 2
		pairs, sum, squares = pairs+1, sum+won, squares+won*won
	}
	mean := sum / pairs
	b.ReportMetric(100*mean, "%-won")
	b.ReportMetric(196*math.Sqrt((squares/pairs-mean*mean)/pairs), "ci95")
}

func worded(advice Advice) string {
	return strings.Trim(fmt.Sprint(advice.Why), "[]")
}
