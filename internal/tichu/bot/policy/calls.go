package policy

import (
	"math"

	"tichu-bowl/tichu"
)

// longestOdds is the least chance that is worth a call, however lost the game is. Even the
// worst eight cards have about one in four.
const longestOdds = 0.38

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

// Odds is the least chance of going out first that is worth a call at the start
// of a game. It is over a half because a call also costs the partner's freedom.
func Odds(call tichu.Call) float64 {
	if call == tichu.Large {
		return 0.66
	}
	return 0.57
}

// OddsAt is Odds at a score. A team that is about to win wants more, and one that
// is about to lose less, but no partner would forgive a gamble without a top card.
func OddsAt(p *Position, total tichu.Score, call tichu.Call) float64 {
	if total == (tichu.Score{}) {
		return Odds(call)
	}
	least := longestOdds
	if TopCards(p.Hand) == 0 {
		least = Odds(call)
	}
	return max(least, Odds(call)+breakEven(p, total, call)-breakEven(p, tichu.Score{}, call))
}

// breakEven is the chance at which a call neither helps nor harms the winning of the game.
func breakEven(p *Position, total tichu.Score, call tichu.Call) float64 {
	ours, theirs := total[p.Seat.Team()], total[p.Seat.Team().Other()]
	stake, theirStake := call.Stake(), max(p.Call(p.Seat.Next()).Stake(), p.Call(p.Seat.Previous()).Stake())
	var gain, loss float64
	for _, e := range endings {
		weFirst := func(bonus int) float64 {
			return WinChance(ours+e.first+bonus, theirs+e.other-theirStake, p.Rules().Target)
		}
		theyFirst := func(bonus int) float64 {
			return WinChance(ours+e.other+bonus, theirs+e.first+theirStake, p.Rules().Target)
		}
		// The conversions keep products from being fused with sums, which only some machines do.
		toPartner := float64(partnerFirst * (weFirst(0) - weFirst(-stake)))
		toOpponent := float64((1 - partnerFirst) * (theyFirst(0) - theyFirst(-stake)))
		gain += float64(e.share * (weFirst(stake) - weFirst(0)))
		loss += float64(e.share * (toPartner + toOpponent))
	}
	if gain+loss <= 0 {
		return 0.5 // The game is decided either way.
	}
	return loss / (gain + loss)
}

// WinChance is how likely a team is to win from these totals between rounds.
func WinChance(ours, theirs, target int) float64 {
	toGo := target - max(ours, theirs)
	switch {
	case toGo > 0 || ours == theirs:
		roundsLeft := 1 + float64(max(toGo, 0))/pointsPerRound
		return Logistic(float64(ours-theirs) / (leadSpread * math.Sqrt(roundsLeft)))
	case ours > theirs:
		return 1
	}
	return 0
}
