package season

import (
	"slices"

	"tichu-bowl/bowling/league"
	"tichu-bowl/internal/bowling/scoresheet"
	"tichu-bowl/internal/calendar"
	"tichu-bowl/internal/message"
)

// sheetLine is one bowler's row of a night.
type sheetLine struct {
	bowler league.BowlerID
	// regular says that they are on the team's roster.
	regular bool
	scores  []scoresheet.Score
	// forfeits are the games whose cells say so. Their scores are Empty.
	forfeits league.Games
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
	first, week int
	date        writtenDate
	// day is what the date means.
	day calendar.Day
	// forfeit is of the whole night, and forfeits of single games.
	forfeit  bool
	forfeits league.Games
	lines    []sheetLine
	// takenAsAbsent are those for whom only an empty cell said so.
	takenAsAbsent []league.BowlerID
}

// has reports whether any row has something for a game.
func (t *teamRows) has(game int) bool {
	return slices.ContainsFunc(t.lines, func(l sheetLine) bool { return l.scores[game].Kind != scoresheet.Empty })
}

// sheet puts the rows into the places of a line-up. The first game that has a score, and
// is not forfeited, has them in the order of the rows. In the others each bowler keeps that place.
func (t *teamRows) sheet(rules league.Rules) (league.Sheet, error) {
	entered := league.Sheet{Forfeit: t.forfeit, Places: make([][]league.Entry, rules.Lineup)}
	if !t.forfeit {
		entered.Forfeits = t.forfeits
	}
	games, before := make([][]league.Entry, rules.Games), make([]league.Entry, rules.Lineup)
	for game := range games {
		var err error
		if games[game], err = t.game(game, rules.Lineup); err != nil {
			return entered, err
		}
	}
	for game, entries := range games {
		if entries != nil && !t.forfeits.Has(game) {
			copy(before, entries)
			break
		}
	}
	for _, entries := range games {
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

// game returns a game's entries in the order of their rows, or nil if it has not been bowled.
func (t *teamRows) game(game, places int) ([]league.Entry, error) {
	if !t.has(game) {
		return nil, nil
	}
	taken, err := t.placed(game, places)
	entries := []league.Entry{}
	for i, line := range t.lines {
		switch score := line.scores[game]; {
		case !taken[i]:
		case score.Kind == scoresheet.Vacant:
			entries = append(entries, league.Entry{})
		case score.Kind == scoresheet.Bowled:
			entries = append(entries, league.Entry{Bowler: line.bowler, State: league.Bowled, Pins: score.Pins})
		default:
			entries = append(entries, league.Entry{Bowler: line.bowler, State: league.Absent})
			if score.Kind == scoresheet.Empty && !t.forfeits.Has(game) && !slices.Contains(t.takenAsAbsent, line.bowler) {
				t.takenAsAbsent = append(t.takenAsAbsent, line.bowler)
			}
		}
	}
	return entries, err
}

// placed says which rows have a place in a game. Those that no score fills go to bowlers
// marked absent, then to vacancies, and then to regulars with an empty cell.
func (t *teamRows) placed(game, places int) ([]bool, error) {
	taken, free := make([]bool, len(t.lines)), places
	for _, kind := range []scoresheet.ScoreKind{scoresheet.Bowled, scoresheet.Absent, scoresheet.Vacant, scoresheet.Empty} {
		if free == 0 {
			break
		}
		// Where no absent score depends on the choice, the first rows get the places.
		anyWillDo := kind == scoresheet.Vacant || kind != scoresheet.Bowled && t.forfeits.Has(game)
		for i, line := range t.lines {
			if line.scores[game].Kind == kind && (kind != scoresheet.Empty || line.regular) && (free > 0 || !anyWillDo) {
				taken[i], free = true, free-1
			}
		}
		if free < 0 && kind == scoresheet.Bowled {
			return taken, message.Err("season.too-many-scores", game+1, places-free, places)
		} else if free < 0 {
			return taken, message.Err("season.which-absentee", game+1)
		}
	}
	return taken, nil
}

// inPlaces leaves each bowler where they were in the game before, and gives the others the places that are free.
func inPlaces(entries, before []league.Entry) []league.Entry {
	placed := make([]league.Entry, len(before))
	var others []league.Entry
	for _, e := range entries {
		at := slices.IndexFunc(before, func(b league.Entry) bool { return b.Bowler == e.Bowler })
		switch {
		case e.Bowler == league.Nobody:
		case at >= 0 && placed[at].Bowler == league.Nobody:
			placed[at] = e
		default:
			others = append(others, e)
		}
	}
	for _, e := range others {
		placed[slices.Index(placed, league.Entry{})] = e
	}
	return placed
}
