package match

import (
	"slices"
	"strings"

	"tichu-bowl/bowling"
	"tichu-bowl/internal/message"
)

// Highlight returns what a bowler's last ball achieved, such as a turkey, if anything.
func (k *Keeper) Highlight(bowler bowling.Bowler) (message.Message, bool) {
	racks := slices.Collect(bowler.Game.Racks())
	if len(racks) == 0 {
		return message.Message{}, false
	}
	last, strikes := racks[len(racks)-1], strikesInARow(racks)
	switch {
	case bowler.Game.Total() == bowling.PerfectGame:
		return message.New("lanes.perfect"), true
	case k.personalBest(bowler):
		return message.New("lanes.personal-best", bowler.Game.Total()), true
	case strikes == 2:
		return message.New("lanes.double"), true
	case strikes == 3:
		return message.New("lanes.turkey"), true
	case strikes > 3:
		return message.New("lanes.in-a-row", strikes), true
	case last.Spare && last.First.Split:
		return message.New("lanes.split-made"), true
	}
	return message.Message{}, false
}

func strikesInARow(racks []bowling.Rack) int {
	strikes := 0
	for _, rack := range slices.Backward(racks) {
		if !rack.Strike {
			break
		}
		strikes++
	}
	return strikes
}

// personalBest needs an earlier game to have been beaten.
func (k *Keeper) personalBest(bowler bowling.Bowler) bool {
	if k.bests == nil || !bowler.Result().Counts() || bowler.Game.Scoring() != bowling.Standard {
		return false
	}
	best := k.bests[strings.ToUpper(k.names.Of(bowler.FullName()))]
	for _, r := range bowler.Results()[:k.Match().GamesDone()] {
		if r.Counts() && r.Starter == bowler.Entrant {
			best = max(best, r.Score())
		}
	}
	return best > 0 && bowler.Game.Total() > best
}
