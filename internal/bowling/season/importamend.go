package season

import (
	"slices"

	"tichu-bowl/bowling/league"
	"tichu-bowl/internal/bowling/scoresheet"
	"tichu-bowl/internal/message"
)

// gameOf returns the entry of each place in one game.
func gameOf(night league.Sheet, game int) []league.Entry {
	entries := make([]league.Entry, len(night.Places))
	for place, games := range night.Places {
		entries[place] = games[game]
	}
	return entries
}

func bowlersIn(entries []league.Entry) (count int) {
	for _, e := range entries {
		if e.State == league.Bowled {
			count++
		}
	}
	return count
}

func placeOf(entries []league.Entry, bowler league.BowlerID) int {
	return slices.IndexFunc(entries, func(e league.Entry) bool { return e.Bowler == bowler })
}

// within reports whether all the rows with scores name bowlers of an entered line-up.
func (t *teamRows) within(night league.Sheet) bool {
	entries := slices.Concat(night.Places...)
	return !t.forfeit && !night.Forfeit && !slices.ContainsFunc(t.lines, func(l sheetLine) bool {
		return l.scored() && placeOf(entries, l.bowler) < 0
	})
}

// amend returns a team's entered night, with only the rows' own bowlers changed.
func (t *teamRows) amend(l *League, night league.Sheet) (league.Sheet, error) {
	for game := range l.Rules().Games {
		entries, err := t.amendGame(l, game, gameOf(night, game))
		if err != nil {
			return night, err
		}
		// A forfeit ends where a sheet has a score for someone who had none.
		forfeited := night.Forfeits.Has(game) && bowlersIn(entries) <= bowlersIn(gameOf(night, game))
		night.Forfeits = night.Forfeits.With(game, forfeited || t.forfeits.Has(game))
		for place, e := range entries {
			night.Places[place][game] = e
		}
	}
	return night, nil
}

// amendGame leaves what an empty cell stands for as it is, unless the rows have the game's whole line-up.
func (t *teamRows) amendGame(l *League, game int, entries []league.Entry) ([]league.Entry, error) {
	leftOut := func(e league.Entry) bool {
		return e.Bowler != league.Nobody && !slices.ContainsFunc(t.lines, func(l sheetLine) bool { return l.bowler == e.Bowler })
	}
	if !slices.ContainsFunc(entries, leftOut) {
		whole, err := t.game(game, len(entries))
		if whole == nil {
			return entries, err
		}
		return inPlaces(whole, entries), nil
	}
	changed := map[league.BowlerID]bool{}
	for _, line := range t.lines {
		score, place, name := line.scores[game], placeOf(entries, line.bowler), l.Bowler(line.bowler).Name
		if place < 0 && score.Kind == scoresheet.Bowled {
			place = placeOf(entries, league.Nobody)
		}
		switch {
		case score.Kind == scoresheet.Empty, line.bowler == league.Nobody, place < 0 && score.Kind != scoresheet.Bowled:
			continue
		case changed[line.bowler]:
			return nil, league.Refusal{Reason: league.InTwoPlaces, Text: name}
		case place < 0:
			return nil, message.Err("season.no-place", name, game+1)
		case score.Kind == scoresheet.Bowled:
			entries[place] = league.Entry{Bowler: line.bowler, State: league.Bowled, Pins: score.Pins, Finisher: entries[place].Finisher}
		case score.Kind == scoresheet.Absent:
			entries[place] = league.Entry{Bowler: line.bowler, State: league.Absent}
		default:
			entries[place] = league.Entry{}
		}
		changed[line.bowler] = true
	}
	return entries, nil
}

// keepDetails gives the scores that have not changed what a sheet cannot say: their balls, and who finished them.
func keepDetails(night, before league.Sheet) {
	earlier := map[bowlersGame]league.Entry{}
	for _, games := range before.Places {
		for game, e := range games {
			if e.State == league.Bowled {
				earlier[bowlersGame{e.Bowler, game}] = e
			}
		}
	}
	for _, games := range night.Places {
		for game, e := range games {
			if was, had := earlier[bowlersGame{e.Bowler, game}]; had && e.State == league.Bowled && e.Pins == was.Pins {
				games[game] = was
			}
		}
	}
}
