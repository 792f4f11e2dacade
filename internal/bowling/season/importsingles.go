package season

import (
	"slices"

	"tichu-bowl/bowling/league"
	"tichu-bowl/internal/bowling/scoresheet"
)

// joinClub gives a night of singles a place for each who bowled, and changes the
// scores of those who have one. An empty cell changes nothing.
func (t *teamRows) joinClub(l *League, night league.Sheet) (league.Sheet, error) {
	places, listed := map[league.BowlerID]int{}, map[league.BowlerID]bool{}
	for place, games := range night.Places {
		places[games[0].Bowler] = place
	}
	for _, line := range t.lines {
		place, came := places[line.bowler]
		switch {
		case !came && !slices.ContainsFunc(line.scores, isBowled), line.bowler == league.Nobody:
			continue
		case listed[line.bowler]:
			return night, league.Refusal{Reason: league.InTwoPlaces, Text: l.Bowler(line.bowler).Name}
		case !came:
			place = len(night.Places)
			night.Places = append(night.Places, slices.Repeat([]league.Entry{{Bowler: line.bowler}}, len(line.scores)))
		}
		listed[line.bowler] = true
		for game, score := range line.scores {
			e := &night.Places[place][game]
			// Whoever has no score for a game that the others bowled has left it out.
			if isBowled(score) {
				night.SetPins(place, game, score.Pins)
			} else if score.Kind != scoresheet.Empty || !begun(*e) && t.has(game) {
				*e = league.Entry{Bowler: line.bowler, State: league.Absent}
			}
		}
	}
	return night, nil
}

func isBowled(score scoresheet.Score) bool { return score.Kind == scoresheet.Bowled }
