package bowling

import "slices"

// Join adds a bowler to the game in play. It reads the initials as
// ParseInitials does, and refuses two alike.
func (m Match) Join(entrant Entrant) (Match, error) {
	name, err := ParseInitials(entrant.Initials)
	switch {
	case err != nil:
		return m, err
	case len(m.bowlers) == MaxBowlers:
		return m, Refusal{Reason: TooManyBowlers, Limit: MaxBowlers}
	case slices.ContainsFunc(m.bowlers, func(b Bowler) bool { return b.Initials == name }):
		return m, Refusal{Reason: InitialsTaken, Text: name}
	case !within(entrant.Team, 0, MaxTeams), !within(entrant.Average, 0, PerfectGame):
		return m, Refusal{Reason: BadFormat}
	}
	entrant.Initials = name
	game := NewGame(m.format.Scoring)
	m.bowlers = append(slices.Clone(m.bowlers), Bowler{
		Entrant: entrant, Handicap: m.format.Handicap(entrant.Average),
		Game: game, earlier: slices.Repeat([]Game{game}, m.played),
	})
	return m, nil
}

// SetAway skips a bowler who has stepped away, or lets them back in to catch up.
func (m Match) SetAway(bowler int, away bool) (Match, error) {
	return m.with(bowler, func(b *Bowler) error {
		b.Away = away
		return nil
	})
}

// SetWithdrawn takes a bowler out of the match, or puts them back. Their pins
// stay on the board and count for their team.
func (m Match) SetWithdrawn(bowler int, withdrawn bool) (Match, error) {
	return m.with(bowler, func(b *Bowler) error {
		b.Withdrawn, b.Away = withdrawn, false
		return nil
	})
}
