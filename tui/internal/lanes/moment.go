package lanes

import (
	"slices"

	"tichu-bowl/bowling"
	"tichu-bowl/tui/internal/kit"
)

// celebrate puts up a banner, until the next key, if a bowler's last ball earned one.
func (m *Model) celebrate(bowler bowling.Bowler) {
	if moment := m.moment(bowler); moment != "" {
		m.message = kit.Alarm.Of(" ★ " + bowler.Initials + " · " + moment + " ★ ")
	}
}

func (m *Model) moment(bowler bowling.Bowler) string {
	racks, strikes := slices.Collect(bowler.Game.Racks()), 0
	for strikes < len(racks) && racks[len(racks)-1-strikes].Strike {
		strikes++
	}
	switch last := racks[len(racks)-1]; {
	case bowler.Game.Total() == bowling.PerfectGame:
		return m.env.T("lanes.perfect")
	case m.personalBest(bowler):
		return m.env.T("lanes.personal-best", bowler.Game.Total())
	case strikes == 2:
		return m.env.T("lanes.double")
	case strikes == 3:
		return m.env.T("lanes.turkey")
	case strikes > 3:
		return m.env.T("lanes.in-a-row", strikes)
	case last.Spare && last.First.Split:
		return m.env.T("lanes.split-made")
	}
	return ""
}

// personalBest needs an earlier game to have been beaten.
func (m *Model) personalBest(bowler bowling.Bowler) bool {
	games, best := bowler.Games(), m.highs[bowler.Initials]
	for _, game := range games[:len(games)-1] {
		if game.Finished() {
			best = max(best, game.Total())
		}
	}
	return m.highs != nil && bowler.Game.Finished() && bowler.Game.Scoring() == bowling.Standard && best > 0 && bowler.Game.Total() > best
}
