package season

import (
	"slices"

	"tichu-bowl/bowling/league"
	"tichu-bowl/internal/bowling/scoresheet"
	"tichu-bowl/internal/message"
)

// sheetLine is one bowler's row of a night.
type sheetLine struct {
	bowler league.BowlerID
	// regular says that they are on the team's roster.
	regular bool
	scores  []scoresheet.Score
}

func (l sheetLine) scored() bool {
	return slices.ContainsFunc(l.scores, func(s scoresheet.Score) bool { return s.Kind != scoresheet.Empty })
}

func (l sheetLine) markAll(kind scoresheet.ScoreKind) {
	for i := range l.scores {
		l.scores[i].Kind = kind
	}
}

// teamRows is what a sheet says of one team's night.
type teamRows struct {
	// first is the number of the first of them.
	first   int
	date    writtenDate
	forfeit bool
	lines   []sheetLine
	// takenAsAbsent are those for whom only an empty cell said so.
	takenAsAbsent []league.BowlerID
}

// sheet puts the rows into the places of a line-up, where each bowler keeps theirs.
func (t *teamRows) sheet(rules league.Rules) (league.Sheet, error) {
	entered := league.Sheet{Forfeit: t.forfeit, Places: make([][]league.Entry, rules.Lineup)}
	before := make([]league.Entry, rules.Lineup)
	for game := range rules.Games {
		entries, err := t.game(game, rules.Lineup)
		if err != nil {
			return entered, err
		}
		if entries == nil {
			for _, e := range before {
				entries = append(entries, league.Entry{Bowler: e.Bowler})
			}
		}
		before = inPlaces(entries, before)
		for place, e := range before {
			entered.Places[place] = append(entered.Places[place], e)
		}
	}
	return entered, nil
}

// game returns a game's entries, or nil if it has not been bowled. Places that no score
// fills go to those marked absent, then to vacancies, and then to regulars with an empty cell.
func (t *teamRows) game(game, places int) ([]league.Entry, error) {
	if !slices.ContainsFunc(t.lines, func(l sheetLine) bool { return l.scores[game].Kind != scoresheet.Empty }) {
		return nil, nil
	}
	taken, free := make([]bool, len(t.lines)), places
	for _, kind := range []scoresheet.ScoreKind{scoresheet.Bowled, scoresheet.Absent, scoresheet.Vacant, scoresheet.Empty} {
		if free == 0 {
			break
		}
		for i, line := range t.lines {
			if line.scores[game].Kind == kind && (kind != scoresheet.Empty || line.regular) {
				taken[i], free = true, free-1
			}
		}
		switch {
		case free >= 0:
		case kind == scoresheet.Bowled:
			return nil, message.Err("season.too-many-scores", game+1, places-free, places)
		case kind == scoresheet.Vacant:
			free = 0
		default:
			return nil, message.Err("season.which-absentee", game+1)
		}
	}
	entries := []league.Entry{}
	for i, line := range t.lines {
		switch score := line.scores[game]; {
		case !taken[i] || score.Kind == scoresheet.Vacant:
		case score.Kind == scoresheet.Bowled:
			entries = append(entries, league.Entry{Bowler: line.bowler, State: league.Bowled, Pins: score.Pins})
		default:
			entries = append(entries, league.Entry{Bowler: line.bowler, State: league.Absent})
			if score.Kind == scoresheet.Empty && !slices.Contains(t.takenAsAbsent, line.bowler) {
				t.takenAsAbsent = append(t.takenAsAbsent, line.bowler)
			}
		}
	}
	return entries, nil
}

// inPlaces leaves each bowler where they were in the game before, and gives the others the places that are free.
func inPlaces(entries, before []league.Entry) []league.Entry {
	placed := make([]league.Entry, len(before))
	var others []league.Entry
	for _, e := range entries {
		at := slices.IndexFunc(before, func(b league.Entry) bool { return b.Bowler == e.Bowler })
		if at >= 0 && placed[at].Bowler == league.Nobody {
			placed[at] = e
		} else {
			others = append(others, e)
		}
	}
	for _, e := range others {
		placed[slices.Index(placed, league.Entry{})] = e
	}
	return placed
}
