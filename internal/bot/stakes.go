package bot

import (
	"math"

	"tichu-bowl/tichu"
)

// The least chance of going out first at which a Tichu is called at the start of
// a game. Both are over a half because a call also costs the partner's freedom.
const (
	smallOdds = 0.56
	largeOdds = 0.57
	// longestOdds holds however lost the game is.
	longestOdds = 0.2
)

// A rough picture of a round, which is all that weighing a call needs.
const (
	pointsPerRound = 100.0
	leadSpread     = 130.0
	// partnerFirst is how often it is the partner who beats a player to first place.
	partnerFirst = 0.25
)

// endings is how the cards may count for the team that goes out first, and the other.
var endings = [...]struct {
	first, other int
	share        float64
}{{200, 0, 0.28}, {100, 0, 0.08}, {80, 20, 0.16}, {60, 40, 0.22}, {40, 60, 0.17}, {15, 85, 0.09}}

// worthCalling reports whether a chance of going out first is enough for a call.
// A team that is about to win wants more, and one that is about to lose less.
func worthCalling(v *tichu.View, total tichu.Score, call tichu.Call, chance float64) bool {
	odds := smallOdds
	if call == tichu.Large {
		odds = largeOdds
	}
	if total != (tichu.Score{}) {
		odds += breakEven(v, total, call) - breakEven(v, tichu.Score{}, call)
	}
	return chance > max(odds, longestOdds)
}

// breakEven is the chance at which a call neither helps nor harms the winning of the game.
func breakEven(v *tichu.View, total tichu.Score, call tichu.Call) float64 {
	ours, theirs := total[v.Seat.Team()], total[v.Seat.Team().Other()]
	stake, theirStake := call.Stake(), max(v.Call(v.Seat.Next()).Stake(), v.Call(v.Seat.Previous()).Stake())
	var gain, loss float64
	for _, e := range endings {
		weFirst := func(bonus int) float64 {
			return winChance(ours+e.first+bonus, theirs+e.other-theirStake, v.Rules().Target)
		}
		theyFirst := func(bonus int) float64 {
			return winChance(ours+e.other+bonus, theirs+e.first+theirStake, v.Rules().Target)
		}
		gain += e.share * (weFirst(stake) - weFirst(0))
		loss += e.share * (partnerFirst*(weFirst(0)-weFirst(-stake)) + (1-partnerFirst)*(theyFirst(0)-theyFirst(-stake)))
	}
	if gain+loss <= 0 {
		return 0.5 // The game is decided either way.
	}
	return loss / (gain + loss)
}

// winChance is how likely a team is to win from these totals between rounds.
func winChance(ours, theirs, target int) float64 {
	toGo := target - max(ours, theirs)
	switch {
	case toGo > 0 || ours == theirs:
		roundsLeft := 1 + float64(max(toGo, 0))/pointsPerRound
		return logistic(float64(ours-theirs) / (leadSpread * math.Sqrt(roundsLeft)))
	case ours > theirs:
		return 1
	}
	return 0
}
